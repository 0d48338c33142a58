import { adoptStyles, html, render } from "lit";
import { FEATURE_OF_TAG } from "../generated/tags.ts";
import { loadModule } from "../loading/library.ts";
import { onNextRetry } from "../loading/load-once.ts";
import { withinTimeLimit } from "../loading/load-task.ts";
import { failure, placeholder, retryButton } from "../templates/parts/status.ts";
import { standInStyles } from "../templates/styles/stand-in.ts";

/** Stands in for a widget while its code is on the way, and offers a retry if it does not come. */
export function awaitDefinition(element: Element): void {
  const feature = FEATURE_OF_TAG.get(element.localName);
  if (!feature || element.shadowRoot || customElements.get(element.localName)) return;
  // Lit takes this root over when the element is defined.
  const root = element.attachShadow({ mode: "open" });
  const standIn = root.appendChild(document.createElement("span"));

  // A widget in a sentence shows its words meanwhile.
  const isInline = feature === "sentences";
  if (!isInline) adoptStyles(root, [standInStyles]);
  const tryLoading = async (): Promise<void> => {
    render(isInline ? html`<slot></slot>` : placeholder, standIn);
    try {
      await withinTimeLimit(loadModule(feature));
    } catch (error) {
      const inline = html`<slot></slot> <small part="error">(${(error as Error).message} ${retryButton})</small>`;
      render(isInline ? inline : failure(error as Error), standIn);
      onNextRetry(tryLoading);
    }
  };
  tryLoading();
}
