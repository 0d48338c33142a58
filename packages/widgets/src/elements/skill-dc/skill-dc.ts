import { TaskStatus } from "@lit/task";
import { type CSSResultGroup, html } from "lit";
import { splitChoice } from "../../base/choice.ts";
import { either } from "../../base/errors.ts";
import { foundKind } from "../../base/found.ts";
import { CHECK_NAMES } from "../../base/names.ts";
import { INPUT_NAMES } from "../../generated/skills.ts";
import { loadModule } from "../../loading/library.ts";
import { loadTask } from "../../loading/load-task.ts";
import { stores } from "../../loading/page-stores.ts";
import { failure } from "../../templates/parts/status.ts";
import { linkStyles, popoverStyles } from "../../templates/styles/popover.ts";
import { isOn, textOf } from "../../views/form/entries.ts";
import { PopoverController } from "../popover/popover-controller.ts";
import type { Widget } from "../widget/widget.ts";
import { WidgetElement } from "../widget/widget-element.ts";
import type { Card } from "./card.ts";

/** A check that reads as part of its sentence, and opens a popover with the chances and a roll. */
export class SkillDc extends WidgetElement {
  static override styles: CSSResultGroup = [popoverStyles, linkStyles];
  /** @internal */
  static override entryNames: readonly string[] = [...CHECK_NAMES, "dc"];
  /** @internal */
  static override inputNames: readonly string[] = INPUT_NAMES;
  /** @internal Set by a build that has the card in it. The autoloader fetches it when it is first needed. */
  static bundled: Card | undefined;

  readonly #popover = new PopoverController(this);
  readonly #card = loadTask(
    this,
    () => (this.#needsCard && !this.#bundled ? [] : undefined),
    async () => (await loadModule<{ card: Card }>("sentence-card")).card,
  );

  constructor() {
    super();
    this.loadTasks.add(this.#card);
  }

  get #bundled(): Card | undefined {
    return (this.constructor as typeof SkillDc).bundled;
  }

  get #showsChance(): boolean {
    return foundKind(this) === "tables" && stores().party.value.members.length > 0;
  }

  /** A long page has many links, so one that was found, or whose card must be fetched, is light until a reader nears it. */
  get #hasCard(): boolean {
    return this.#popover.isWanted || (this.#bundled !== undefined && !foundKind(this));
  }

  get #needsCard(): boolean {
    return this.#hasCard || this.#showsChance;
  }

  get #loadedCard(): Card | undefined {
    return this.#needsCard ? (this.#bundled ?? this.#card.value) : undefined;
  }

  /** @internal */
  protected get widget(): Widget | undefined {
    return this.#loadedCard?.widget;
  }

  /** @internal Works out the card, as if a reader had pointed at the link. */
  wake(): void {
    this.#popover.want();
  }

  #ownWords(): string {
    const { entries } = this.given.page;
    const dc = isOn(entries.get("conceal")) ? "" : textOf(entries.get("dc"));
    return `${dc ? `DC ${dc} ` : ""}${either(splitChoice(textOf(entries.get("skill")))) || "Climb"} check`;
  }

  #content(): unknown {
    if (!this.#hasCard) return "";
    return this.#card.status === TaskStatus.ERROR ? failure(this.#card.error as Error) : super.render();
  }

  protected override render(): unknown {
    const ownWords = this.#ownWords();
    // A cell's bare number would tell a screen reader nothing.
    const words = foundKind(this) === "tables" ? ownWords : this.textContent.trim() || ownWords;
    const chance = this.#showsChance && this.view ? this.#loadedCard?.chanceIn(this.view) : undefined;
    return this.#popover.render({
      words: html`<slot>${ownWords}</slot>`,
      label: chance ? `Roll: ${words}. ${chance.title}` : `Roll: ${words}`,
      note: chance && html`<small title=${chance.title}>${chance.figure}${chance.who ? ` ${chance.who}` : ""}</small>`,
      content: this.#content(),
    });
  }
}
