// Stands in for "lit" in the two built scripts. The widgets declare no reactive property, and LitElement's
// machinery for those is a tenth of the size limit. Rendering is still Lit's.
import { render } from "lit/html.js";

export { html, noChange, nothing } from "lit/html.js";

interface Styles {
  readonly styleSheet: CSSStyleSheet;
}

export function css([text = ""]: TemplateStringsArray): Styles {
  const styleSheet = new CSSStyleSheet();
  styleSheet.replaceSync(text);
  return { styleSheet };
}

export abstract class LitElement extends HTMLElement {
  declare static styles: Styles | Styles[];

  #update: Promise<void> | undefined;

  abstract render(): unknown;

  connectedCallback(): void {
    if (this.shadowRoot) return;
    const { styles } = this.constructor as typeof LitElement;
    this.attachShadow({ mode: "open" }).adoptedStyleSheets = [styles].flat().map(({ styleSheet }) => styleSheet);
  }

  disconnectedCallback(): void {}

  requestUpdate(): void {
    this.#update ??= Promise.resolve().then(() => this.scheduleUpdate());
  }

  scheduleUpdate(): void {
    this.#update = undefined;
    if (this.shadowRoot) render(this.render(), this.shadowRoot);
  }

  get updateComplete(): Promise<unknown> {
    return this.getUpdateComplete();
  }

  async getUpdateComplete(): Promise<unknown> {
    return this.#update;
  }
}
