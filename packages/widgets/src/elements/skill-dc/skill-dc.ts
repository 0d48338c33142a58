import { type CSSResultGroup, html } from "lit";
import { splitChoice } from "../../base/choice.ts";
import { either } from "../../base/errors.ts";
import { foundKind } from "../../base/found.ts";
import type { LadderRoll } from "../../base/ladder-roll.ts";
import { CHECK_NAMES } from "../../base/names.ts";
import { INPUT_NAMES } from "../../generated/skills.ts";
import { mayHaveParty } from "../../loading/party-signs.ts";
import { linkStyles, popoverStyles } from "../../templates/styles/popover.ts";
import { isOn, textOf } from "../../views/form/entries.ts";
import { rowsAround } from "../popover/clear-of-rows.ts";
import { InlineWidget } from "../popover/inline-widget.ts";
import type { PopoverParts } from "../popover/popover-controller.ts";
import type { SentenceCard } from "./card.ts";

/** A check that reads as part of its sentence, and opens a popover with the chances and a roll. */
export class SkillDc extends InlineWidget<SentenceCard> {
  static override styles: CSSResultGroup = [popoverStyles, linkStyles];
  /** @internal */
  static override entryNames: readonly string[] = [...CHECK_NAMES, "dc"];
  /** @internal */
  static override inputNames: readonly string[] = INPUT_NAMES;
  /** @internal */
  static override cardKey = "sentence-card";

  /** @internal A DC in a table has the party's chance beside it. */
  protected override get showsFigure(): boolean {
    return foundKind(this) === "tables" && mayHaveParty(this);
  }

  /** @internal */
  protected override rows(): Element | undefined {
    return rowsAround(this);
  }

  /** @internal Which of a ladder's DCs each roll on its card has reached. */
  stepsReached(dcs: readonly number[]): LadderRoll[] {
    return (this.view && this.card?.stepsReached(this.view, dcs)) ?? [];
  }

  #ownWords(): string {
    const { entries } = this.given.page;
    const dc = isOn(entries.get("conceal")) ? "" : textOf(entries.get("dc"));
    return `${dc ? `DC ${dc} ` : ""}${either(splitChoice(textOf(entries.get("skill")))) || "Climb"} check`;
  }

  /** @internal */
  protected inSentence(): Omit<PopoverParts, "content"> {
    const ownWords = this.#ownWords();
    // A cell's bare number would tell a screen reader nothing.
    const words = foundKind(this) === "tables" ? ownWords : this.textContent.trim() || ownWords;
    const chance = this.showsFigure && this.view ? this.card?.chanceIn(this.view) : undefined;
    return {
      words: html`<slot>${ownWords}</slot>`,
      label: chance ? `Roll: ${words}. ${chance.title}` : `Roll: ${words}`,
      note: chance && html`<small title=${chance.title}>${chance.figure}${chance.who ? ` ${chance.who}` : ""}</small>`,
    };
  }
}
