import { type Attempt, describeInputs, type InputDescription } from "@skillwright/core";
import { html, type TemplateResult } from "lit";
import { signed } from "../base/format.ts";
import { optional } from "../base/library.ts";
import { Pending } from "../base/on-demand.ts";
import type { View } from "../base/view.ts";
import { breakdown } from "./breakdown.ts";
import { answer, card, panel } from "./card.ts";
import { copyResult } from "./copy-result.ts";
import { diceRow } from "./dice-row.ts";
import { BONUS, field } from "./field.ts";
import { type Headline, headline } from "./headline.ts";
import { moreOptions } from "./more-options.ts";
import { oddsChart } from "./odds-chart.ts";

/** What a hand-made calculator does differently. Whatever it leaves undefined is drawn in the general way. */
export interface Touches {
  /** Puts the list of tasks among the further options. */
  readonly isFocused?: boolean;
  /** Asked only before a roll, of a check that is allowed and needed. */
  headline?(view: View, attempt: Attempt): Headline | undefined;
  figure?(view: View, attempt: Attempt): unknown;
  /** Main fields of its own, which follow the task's. */
  fields?(view: View): unknown;
}

export function bonusField(view: View): TemplateResult {
  const built =
    view.attempt?.roller === "actor" && view.actor.bonus === undefined ? view.attempt.bonus.total : undefined;
  return field(view, {
    ...BONUS,
    label: `${view.skill.name} bonus`,
    placeholder: built === undefined ? "none" : signed(built),
  });
}

/** Under `conceal`, only what adds to the reader's own bonus may show. */
export const visibleInputs = ({ task, inputs, conceal }: View): InputDescription[] =>
  describeInputs(task, inputs).filter(({ name }) => !conceal || task.bonus.some(({ input }) => input === name));

function taskField(view: View): TemplateResult {
  const rows = view.skill.tasks.map(({ id, name }) => ({ id, label: name }));
  const set = (value: unknown): void => {
    // What the reader chose for one task may mean something else in the next.
    const stale = [...view.entries].filter(
      ([name, { units }]) => units && (name in view.task.inputs || /^(die|opponentDie)$/.test(name)),
    );
    view.dice.taken = undefined;
    view.enter({ ...Object.fromEntries(stale.map(([name]) => [name, undefined])), task: { value } });
  };
  return field(view, { name: "task", kind: "choice", label: "Task", rows, value: view.task.id, set });
}

async function copy(view: View, button: HTMLElement): Promise<void> {
  try {
    await copyResult(view, button);
  } catch (error) {
    if (error instanceof Pending) await error.done.then(() => copy(view, button));
    else (button.nextElementSibling as Element).textContent = (error as Error).message;
  }
}

const rulesOfThumb = (view: View, { time, retry, secret }: Attempt): TemplateResult => html`
  <div class="foot">
    <small>
      ${secret ? html`<b>The DM rolls this in secret.</b><br>` : ""}
      <b>Time:</b> ${time.text}. <b>Try again:</b> ${view.say(retry.text)}
    </small>
    <button part="button" @click=${(event: Event) => copy(view, event.target as HTMLElement)}>Copy result</button>
    <small class="wide" role="status"></small>
  </div>`;

/** The general calculator: the answer, the few inputs that matter, the dice, and the rest behind disclosures. */
export function calculator(view: View, touches: Touches = {}): TemplateResult {
  const { attempt, task, conceal } = view;
  const pinned = view.isLocked("task");
  const name = pinned ? task.name : view.skill.name;
  const shown = attempt && !attempt.blocked && !conceal ? attempt : undefined;
  const own = shown && !shown.automatic && !view.result ? touches.headline?.(view, shown) : undefined;
  const [title, detail] = own ?? (attempt ? headline(view, attempt) : []);
  if (view.isBrief) return card(view, name, answer(view, title, detail));

  const inputs = visibleInputs(view);
  const mainOf = (kind: string): unknown =>
    inputs.filter((input) => input.main && input.kind === kind).map((input) => field(view, input));
  const fields = [
    pinned || touches.isFocused ? "" : taskField(view),
    mainOf("choice"),
    optional.party?.field(view),
    bonusField(view),
    mainOf("number"),
    touches.fields?.(view),
    mainOf("flag"),
  ];
  return card(
    view,
    name,
    html`
      <div class="result">
        ${answer(view, title, detail)}
        ${shown ? (touches.figure?.(view, shown) ?? oddsChart(view, shown)) : ""}
      </div>
      <div class="fields">${fields}</div>
      ${diceRow(view, view.result && title)}
      ${attempt ? rulesOfThumb(view, attempt) : ""}
      ${panel(view, "options", "More options", () => moreOptions(view, inputs, !pinned && touches.isFocused && taskField(view)))}
      ${panel(view, "breakdown", "Breakdown and sources", () => breakdown(view))}`,
  );
}
