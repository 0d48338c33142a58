import { own, toName } from "@skillwright/core/internal";
import { type CSSResultGroup, css, LitElement } from "lit";
import { readSkillName } from "../check/choose-task.ts";
import { SKILLS } from "../generated/skills.ts";
import { controlStyles } from "../styles/controls.ts";
import { PopoverController } from "./popover-controller.ts";
import { popoverStyles } from "./styles.ts";

const openerStyles = css`
  .opener { margin-left: .25em; font-size: min(1em, 20px); }
  .calculator { max-width: none; margin: 0; }
  .calculator::part(ruleset) { margin-right: 32px; }
`;

/** The die in a heading, which opens a skill's whole calculator. Only the linker makes one, so its tag is not promised. */
export class SkillOpener extends LitElement {
  static override styles: CSSResultGroup = [controlStyles, popoverStyles, openerStyles];

  readonly #popover: PopoverController = new PopoverController(this, () => this.parentElement ?? this);
  #calculator: HTMLElement | undefined;

  get #skill(): string {
    return this.getAttribute("skill") ?? "";
  }

  #makeCalculator(): HTMLElement {
    const { id, specialty } = readSkillName(this.#skill);
    const hasOwnTag = own(SKILLS, id) !== undefined;
    const calculator = document.createElement(hasOwnTag ? `${id}-calculator` : "skill-check");
    if (!hasOwnTag) calculator.setAttribute("skill", this.#skill);
    else if (specialty) calculator.setAttribute("specialty", specialty);
    calculator.setAttribute("layout", "card");
    calculator.className = "calculator";
    return calculator;
  }

  protected override render(): unknown {
    if (this.#popover.wasOpened) this.#calculator ??= this.#makeCalculator();
    const label = `${toName(readSkillName(this.#skill).id)} calculator`;
    return this.#popover.render({ words: "", label, content: this.#calculator });
  }
}
