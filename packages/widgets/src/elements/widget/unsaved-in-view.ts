import type { WidgetElement } from "./widget-element.ts";

/**
 * On a phone, a long card's notices are far above its buttons. So when the reader's change to a character is first not
 * saved, the notice comes to them. A roll that the log could not keep is not worth leaving its result for.
 */
export function keepUnsavedInView(element: WidgetElement): void {
  let wasUnsaved = false;
  element.addController({
    hostUpdated() {
      const { reader, stored } = element.view?.context ?? {};
      const isUnsaved = (["party", "opponents"] as const).some(
        (list) => reader?.changed.includes(list) && !stored?.[list].isSaved,
      );
      if (isUnsaved && !wasUnsaved) element.renderRoot.querySelector(".trouble")?.scrollIntoView({ block: "center" });
      wasUnsaved = isUnsaved;
    },
  });
}
