import { type CSSResultGroup, css, html } from "lit";
import { type Presets, PresetWidget } from "../../base/preset-widget.ts";
import { styles } from "../../base/styles.ts";
import type { Design } from "../../base/view.ts";
import { tableStyles } from "../../parts/table-styles.ts";
import { dcCard } from "./dc-card.ts";

// A popover covers the page, so it needs a ground of its own: light under dark text, and dark under light.
const inlineStyles = css`
  :host { display: inline; margin: 0; }
  .words { text-decoration: underline dotted; text-underline-offset: .2em; cursor: pointer; }
  .die { min-height: 0; padding: 0 0 0 .2em; border: 0; background: none; anchor-name: --die; }
  .die svg { display: inline; width: 1em; height: 1em; vertical-align: -.15em; fill: none; stroke: currentColor; }
  .die:focus-visible { outline: 2px solid; }
  [popover] {
    width: min(23rem, 100vw - 16px);
    max-height: 80vh;
    margin: auto auto 8px;
    padding: 0;
    border: 0;
    border-radius: var(--skill-radius, 4px);
    box-shadow: 0 4px 24px #0007;
    font-size: 1rem;
    font-variant: normal;
  }
  @supports (color: lch(from currentColor l 0 0)) {
    [popover] { color: var(--skill-color, inherit); background: lch(from currentColor clamp(12, (55 - l) * 99, 99) 0 0); }
  }
  @supports (position-area: top) {
    @media (min-width: 600px) {
      [popover] { margin: 8px; position-anchor: --die; position-area: bottom; position-try: flip-block; }
    }
  }
  th, td { vertical-align: middle; }
  @media print { .die { display: none; } }
`;

/** A check that reads as part of its sentence, and opens a popover with the chances and a roll. */
export class SkillDc extends PresetWidget {
  static override styles: CSSResultGroup = [styles, tableStyles, inlineStyles];
  static override design: Design = { example: { bonus: 0 }, options: ["dc"], draw: dcCard };

  #wasOpened = false;

  protected presets(isGiven: (name: string) => boolean): Presets {
    return { skill: !isGiven("dc") && "climb", task: "check" };
  }

  protected override render(): unknown {
    const onWords = (event: Event): void => {
      if ((event.target as Element).closest("a[href]")) return;
      const button = (event.currentTarget as Element).nextElementSibling as HTMLElement;
      button.focus();
      button.click();
    };
    const onOpen = (): void => {
      this.#wasOpened = true;
      this.requestUpdate();
    };
    // A long page has many found phrases, so each fetches and works out nothing until it is opened.
    const card = this.#wasOpened || !this.hasAttribute("data-skill-found") ? super.render() : "";
    const dc = this.getAttribute("dc");
    const ownWords = `${dc ? `DC ${dc} ` : ""}${this.getAttribute("skill") ?? "Climb"} check`;
    const label = `Roll: ${this.textContent.trim() || ownWords}`;
    // The button stands beside the words, which may hold a link. No white space may come between the parts.
    return [
      html`<span class="words" part="text" @click=${onWords}><slot>${ownWords}</slot></span>`,
      html`<button class="die" part="opener" popovertarget="popover" aria-label=${label} @click=${onOpen}><svg viewBox="0 0 16 16" aria-hidden="true"><path d="M8 1l6 3.5v7L8 15l-6-3.5v-7zM8 4l4 6.5H4z"></path></svg></button>`,
      html`<div id="popover" part="popover" popover role="dialog" aria-label=${label}>${card}</div>`,
    ];
  }
}
