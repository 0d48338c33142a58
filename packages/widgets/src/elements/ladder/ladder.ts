// What the linker puts into a ladder. Their words are in shadow roots, so the page's own text stays as it was.
// Only the linker makes them, so their tags are not promised.
import { css, html, LitElement } from "lit";

/** Its content is not drawn at all until it is open, so neither a screen reader nor the browser's search finds it. */
export class SkillCover extends LitElement {
  static override properties = { open: { type: Boolean } };
  static override styles = css`
    :host { display: contents; }
    span {
      padding: 0 .6em;
      border-radius: 3px;
      background: repeating-linear-gradient(135deg, #8883 0 4px, #8881 4px 8px);
      font-size: .9em;
      font-style: italic;
      white-space: nowrap;
    }
  `;

  declare open: boolean;

  protected override render(): unknown {
    return this.open ? html`<slot></slot>` : html`<span>not yet known</span>`;
  }
}

export class SkillUncover extends LitElement {
  static override properties = { open: { type: Boolean } };
  static override styles = css`
    :host { display: block; }
    button {
      min-height: 32px;
      padding: 0;
      border: 0;
      background: none;
      color: inherit;
      font: inherit;
      font-size: .85em;
      text-decoration: underline;
      cursor: pointer;
    }
    @media print { :host { display: none; } }
  `;

  declare open: boolean;

  protected override render(): unknown {
    return html`<button type="button">${this.open ? "Cover the results again" : "Uncover all results"}</button>`;
  }
}

/** Says that a step was reached, and by whom, so that the mark is more than a colour. */
export class SkillMark extends LitElement {
  static override properties = { by: {} };
  static override styles = css`
    small { margin-inline-start: .4em; font-size: .8em; font-style: normal; font-weight: bold; }
    @media print { :host { display: none; } }
  `;

  declare by: string;

  protected override render(): unknown {
    const label = this.by ? `Reached by ${this.by}` : "Reached";
    return html`<small role="img" aria-label=${label} title=${label}>✓${this.by ? `\u00a0${this.by}` : ""}</small>`;
  }
}
