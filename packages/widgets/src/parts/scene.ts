import { type Attempt, describeInputs, InputError, type Task } from "@skillwright/core";
import type { SceneRoll } from "@skillwright/core/scenes";
import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import { PageError } from "../base/choose.ts";
import { explainError } from "../base/problems.ts";
import { styles } from "../base/styles.ts";
import type { View } from "../base/view.ts";
import { notesList, tableBreakdown } from "./breakdown.ts";
import { answer, card, panel } from "./card.ts";
import { type Field, field } from "./field.ts";
import { moreOptions } from "./more-options.ts";
import { type Bar, bars } from "./odds-chart.ts";
import { panelBody } from "./panel-styles.ts";

export const sceneStyles: CSSResultGroup = [
  styles,
  css`
    ol { display: grid; gap: .3em; padding-left: 1.8em; }
    ol:empty, .log:has(ol:empty) { display: contents; }
    .log { display: grid; gap: .5em; }
    .ticks { display: flex; flex-wrap: wrap; gap: 0 1.2em; }
    .ticks .field { display: block; }
    .foe { display: grid; grid-template-columns: 1fr 6em 44px; gap: .4em; align-items: center; }
  `,
];

/** A scene, worked out. */
export interface Solution {
  readonly headline: string;
  readonly detail: string;
  readonly bars: readonly Bar[];
  /** The core's odds, for events. */
  readonly odds: object;
  readonly notes: readonly string[];
  readonly checks: readonly { readonly label: string; readonly attempt: Attempt }[];
  /** The ways to roll it, by the words on their buttons. */
  readonly rolls: Readonly<Record<string, () => SceneRoll>>;
}

export interface Scene {
  readonly title: string;
  readonly fields: unknown;
  /** The task's inputs that the scene sets, and the reader therefore cannot. */
  readonly sets?: readonly string[];
  /** One character acts, and can be built under the further options. */
  readonly isSolo?: boolean;
  /** All that `solve` depends on, besides the task. */
  readonly given: unknown;
  solve(): Solution;
}

interface State {
  key?: string | undefined;
  task?: Task;
  solution?: Solution | undefined;
  shown: number;
  /** An event reads this after the next drawing, so it reports the new odds. */
  readonly detail: { odds?: object | undefined; result?: SceneRoll | undefined };
}

const states = new WeakMap<Element, State>();

/** A large scene is slow to solve, so its solution, and its roll, last until something that it depends on changes. */
function refresh(view: View, state: State, { given, solve }: Scene): void {
  const key = view.errors.size > 0 ? undefined : JSON.stringify(given);
  if (key === state.key && view.task === state.task && state.solution) return;
  let solution: Solution | undefined;
  try {
    solution = key ? solve() : undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    view.errors.set("scene", explainError(error, undefined));
  }
  Object.assign(state, { key, task: view.task, solution });
  Object.assign(state.detail, { odds: solution?.odds, result: undefined });
}

function rolling(view: View, state: State): TemplateResult {
  const { solution, detail } = state;
  const steps = detail.result?.steps ?? [];
  const show = (count: number): void => {
    state.shown = count;
    view.redraw();
  };
  const start = ([words, roll]: [string, () => SceneRoll]): [string, () => void] => [
    words,
    () => {
      detail.result = roll();
      show(1);
      view.enter({}, "roll");
    },
  ];
  const isUnderWay = state.shown < steps.length;
  const [first, second] = isUnderWay
    ? ([
        ["Next step", () => show(state.shown + 1)],
        ["Show all", () => show(steps.length)],
      ] as const)
    : Object.entries(solution?.rolls ?? {}).map(start);
  const finish = (event: Event): void => {
    // This button may go, and the focus must not go with it.
    ((event.target as Element).previousElementSibling as HTMLElement).focus();
    second?.[1]();
  };
  return html`
    <div class="dice" part="dice">
      <button class="roll ${second ? "" : "wide"}" part="button" ?disabled=${!first} @click=${first?.[1]}>${first?.[0] ?? "Roll"}</button>
      ${second ? html`<button part="button" @click=${finish}>${second[0]}</button>` : ""}
    </div>
    <div class="log" part="steps" role="log" aria-label="The roll">
      <ol>${steps.slice(0, state.shown).map(({ text }) => html`<li>${view.say(text)}</li>`)}</ol>
      ${detail.result && !isUnderWay ? html`<b part="ending">${view.say(detail.result.text)}</b>` : ""}
    </div>`;
}

function why(view: View, { notes, checks }: Solution): TemplateResult {
  const ofChecks = new Set(checks.flatMap(({ attempt }) => attempt.notes));
  const ofScene = notes.filter((note) => !ofChecks.has(note));
  return panelBody(view, [notesList({ ...view, ignored: [] }, ofScene), tableBreakdown(view, checks)]);
}

/** What the four scenes share: the answer, the chart, the form, a roll that unfolds step by step, and the breakdown. */
export function drawScene(base: View, describe: (view: View) => Scene): TemplateResult {
  if (base.conceal) throw new PageError("A scene cannot be concealed. Remove conceal.");
  const state = states.get(base.element) ?? { shown: 0, detail: {} };
  states.set(base.element, state);
  const view: View = { ...base, enter: (changes, event) => base.enter(changes, event, state.detail) };
  const scene = describe(view);
  refresh(view, state, scene);
  const { solution } = state;
  const inputs = describeInputs(view.task, view.inputs).filter(
    ({ name }) => !scene.sets?.includes(name) && !view.drawn.has(name),
  );
  const asField = (input: Field & { readonly open?: boolean }): TemplateResult =>
    field(view, {
      ...input,
      ...(input.open && { kind: "text" }),
      ...(input.name === "opponentNpc" && { default: true }),
    });
  const main = inputs.filter((input) => input.main).map(asField);
  const options = (): TemplateResult =>
    scene.isSolo
      ? moreOptions(view, inputs)
      : panelBody(view, html`<div class="fields">${inputs.filter((input) => !input.main).map(asField)}</div>`);
  return card(
    view,
    scene.title,
    html`
      <div class="result">
        ${answer(view, solution?.headline, solution?.detail)}
        ${solution ? bars(view, solution.bars) : ""}
      </div>
      <div class="fields">${scene.fields}${main}</div>
      ${rolling(view, state)}
      ${panel(view, "options", "More options", options)}
      ${panel(view, "breakdown", "Breakdown and sources", () => solution && why(view, solution))}`,
  );
}
