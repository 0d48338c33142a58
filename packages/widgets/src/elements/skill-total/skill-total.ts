import { signed } from "@skillwright/core/internal";
import { type CSSResultGroup, html } from "lit";
import { popoverStyles, quietStyles } from "../../templates/styles/popover.ts";
import { textOf } from "../../views/form/entries.ts";
import { InlineWidget } from "../popover/inline-widget.ts";
import type { PopoverParts } from "../popover/popover-controller.ts";

/** Words that stand for a creature's total in a skill. A tap rolls it, against the party where it is a contest. */
export class SkillTotal extends InlineWidget {
  static override styles: CSSResultGroup = [popoverStyles, quietStyles];
  /** @internal */
  static override entryNames: readonly string[] = ["skill", "bonus", "name"];
  /** @internal */
  static override cardKey = "total-card";

  /** @internal */
  protected inSentence(): Omit<PopoverParts, "content"> {
    const { entries } = this.given.page;
    const [skill, bonus = "", name] = SkillTotal.entryNames.map((each) => textOf(entries.get(each)).trim());
    const ownWords = `${skill} ${/^\d+$/.test(bonus) ? signed(Number(bonus)) : bonus}`;
    return {
      words: html`<slot>${ownWords}</slot>`,
      label: `Roll: ${this.textContent.trim() || ownWords}${name ? `, for ${name}` : ""}`,
    };
  }
}
