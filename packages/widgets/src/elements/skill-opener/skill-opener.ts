import { own, splitSpecialty, toId, toName } from "@skillwright/core/internal";
import { type CSSResultGroup, css, LitElement } from "lit";
import { SKILLS } from "../../generated/skills.ts";
import { popoverStyles } from "../../templates/styles/popover.ts";
import { awaitDefinition } from "../await-definition.ts";
import { PopoverController } from "../popover/popover-controller.ts";

const openerStyles = css`
  .opener { margin-left: .25em; font-size: min(1em, 20px); }
  .calculator { max-width: none; margin: 0; }
  .calculator::part(ruleset) { margin-right: 32px; }
`;

/** The die in a heading, which opens a skill's whole calculator. Only the linker makes one, so its tag is not promised. */
export class SkillOpener extends LitElement {
  static override styles: CSSResultGroup = [popoverStyles, openerStyles];

  readonly #popover: PopoverController = new PopoverController(this, { words: () => this.parentElement ?? this });
  #calculator: HTMLElement | undefined;

  get #skill(): string {
    return this.getAttribute("skill") ?? "";
  }

  #makeCalculator(): HTMLElement {
    const [id, specialty] = splitSpecialty(toId(this.#skill));
    const hasOwnTag = own(SKILLS, id) !== undefined;
    const calculator = document.createElement(hasOwnTag ? `${id}-calculator` : "skill-check");
    if (!hasOwnTag) calculator.setAttribute("skill", this.#skill);
    else if (specialty) calculator.setAttribute("specialty", specialty);
    calculator.setAttribute("layout", "card");
    calculator.className = "calculator";
    // The autoloader does not see into a shadow root.
    awaitDefinition(calculator);
    return calculator;
  }

  protected override render(): unknown {
    if (this.#popover.isWanted) this.#calculator ??= this.#makeCalculator();
    const label = `${toName(splitSpecialty(toId(this.#skill))[0])} calculator`;
    return this.#popover.render({ words: "", label, content: this.#calculator });
  }
}
