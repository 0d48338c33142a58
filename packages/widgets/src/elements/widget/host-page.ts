// What a widget does about the page around it: its shortcuts, its navigation and the slips in its markup.

import type { ReactiveController, ReactiveElement } from "lit";
import { FOUND } from "../../base/found.ts";
import { HEADINGS } from "../../base/headings.ts";
import { camelCase } from "../../base/names.ts";
import { FEATURE_OF_TAG } from "../../generated/tags.ts";
import { pageParsed } from "../../loading/page-file.ts";

/** A page cannot see our fields through the shadow root, so it would take what is typed in them for its shortcuts. */
function keepTypedKey(event: Event): void {
  const { key, ctrlKey, metaKey, altKey, target } = event as KeyboardEvent;
  // On many keyboards AltGr types a character, and reports itself as Ctrl and Alt.
  const isShortcut = metaKey || ctrlKey !== altKey;
  if (isShortcut || key === "Escape" || key === "Tab") return;
  if ((target as Element).matches("input, textarea, select")) event.stopPropagation();
}

const NO_FALLBACK = `${HEADINGS}, p ~ p, [data-skill-widget]`;

/** A link that was found in the fallback's own text does not count. */
const isWidget = (element: Element): boolean => FEATURE_OF_TAG.has(element.localName) && !element.hasAttribute(FOUND);

const holdsRestOfPage = (widget: Element): boolean =>
  [...widget.querySelectorAll("*")].some((element) => element.matches(NO_FALLBACK) || isWidget(element));

export class HostPageController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #onNewPage: () => void;
  readonly #warnings = new Set<string>();
  #path = "";

  /** HTML takes `<jump-calculator />` for an opening tag, and puts all that follows inside it. */
  hasSwallowedContent = false;

  /** `onNewPage` is called when a site swaps one page for another in place, and keeps the widget's element. */
  constructor(host: ReactiveElement, onNewPage: () => void) {
    this.#host = host;
    this.#onNewPage = onNewPage;
    host.addController(this);
  }

  hostConnected(): void {
    for (const type of ["keydown", "keypress", "keyup"]) this.#host.renderRoot.addEventListener(type, keepTypedKey);
    this.#path = location.pathname;
    globalThis.navigation?.addEventListener("currententrychange", this.#followAddress);
    // The parser may still be adding the widget's content.
    if (document.readyState === "loading") pageParsed().then(() => this.#host.requestUpdate());
  }

  hostDisconnected(): void {
    globalThis.navigation?.removeEventListener("currententrychange", this.#followAddress);
  }

  hostUpdate(): void {
    const host = this.#host;
    const tag = host.localName;
    this.hasSwallowedContent = holdsRestOfPage(host);
    if (this.hasSwallowedContent)
      this.#warn(`<${tag}> holds the page's own content. HTML ignores the slash in <${tag} />, so add </${tag}>.`);
    for (const attribute of host.getAttributeNames()) {
      const name = /^data-(.+)/.exec(attribute)?.[1];
      if (name && camelCase(name) in host && !(camelCase(name) in HTMLElement.prototype))
        this.#warn(`<${tag}> ignores ${attribute}. On the tag itself, write ${name}.`);
    }
  }

  readonly #followAddress = (): void => {
    if (this.#path === location.pathname) return;
    this.#path = location.pathname;
    this.#onNewPage();
    this.#host.requestUpdate();
  };

  #warn(message: string): void {
    if (!this.#warnings.has(message)) console.warn(`Skillwright: ${message}`);
    this.#warnings.add(message);
  }
}
