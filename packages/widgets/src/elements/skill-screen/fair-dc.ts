// "What DC is fair?": the chance, by DC, that the best member, anyone or everyone succeeds.
import { type Attempt, check } from "@skillwright/core";
import { percent } from "@skillwright/core/internal";
import { html, type TemplateResult } from "lit";
import { plainTask } from "../../check/choose-task.ts";
import { noteError } from "../../form/entries.ts";
import { memberCheck } from "../../party/member-check.ts";
import { canTry, type PartyCheck } from "./party-check.ts";
import type { ScreenView } from "./view.ts";

const DC_STEP = 5;
const DC_COUNT = 6;

const product = (factors: readonly number[]): number => factors.reduce((all, factor) => all * factor, 1);

/** Each from the members' own chances. They throw a die each, so those are independent. */
const GROUPS: Readonly<Record<string, (chances: readonly number[]) => number>> = {
  Best: (chances) => Math.max(...chances),
  Anyone: (chances) => 1 - product(chances.map((chance) => 1 - chance)),
  Everyone: product,
};

/** The same check, moved to another DC as the DM's adjustment would move it. */
function chanceAt(attempt: Attempt | undefined, wanted: number): number {
  if (!attempt?.dc) return 0;
  const { task, inputs, actor, dc } = attempt;
  const moved = task.inputs.dc ? "dc" : "situationalModifier";
  return check(task, { ...inputs, [moved]: Number(inputs[moved]) + wanted - dc.total }, actor).odds().success ?? 0;
}

/** A contest has no DC to move, and nor has a task such as earning a wage, so the skill's plain check stands in. */
function attemptsWithDc({ task, tries }: PartyCheck): (Attempt | undefined)[] {
  const hasDc = !task.opposed && tries.some(({ attempt }) => attempt?.dc);
  const plain = hasDc ? undefined : plainTask(task.skill);
  if (!plain) return tries.map(({ attempt }) => attempt);
  return tries.map(({ member }) => memberCheck({ task: plain, inputs: {} }, member).attempt);
}

/** From a DC that the average member can hardly miss. */
function dcsFor(attempts: readonly Attempt[]): number[] {
  const average = attempts.reduce((total, { bonus }) => total + bonus.total, 0) / attempts.length;
  const firstStep = Math.max(1, Math.round(average / DC_STEP));
  return Array.from({ length: DC_COUNT }, (_, index) => (firstStep + index) * DC_STEP);
}

const chanceCell = (chance: number): TemplateResult => html`
  <td>
    <svg aria-hidden="true"><rect class="good" y="${100 - chance * 100}%" width="100%" height="${chance * 100}%"></rect></svg>
    <span>${percent(chance)}</span>
  </td>`;

function dcHeading(view: ScreenView, { task, inputs }: PartyCheck, dc: number): TemplateResult {
  if (task.general !== "check") return html`<th scope="col">${dc}</th>`;
  const isSet = inputs.dc === dc;
  return html`
    <th scope="col">
      <button part="button" aria-label="DC ${dc}" aria-pressed=${isSet} @click=${() => view.enter({ dc: isSet ? undefined : dc })}>${dc}</button>
    </th>`;
}

export function fairDcChart(view: ScreenView): unknown {
  const { check: asked } = view;
  const attempts = asked ? attemptsWithDc(asked) : [];
  const able = attempts.filter(canTry);
  if (!asked || able.length === 0) return "";
  const dcs = dcsFor(able);
  // A DC in the thousands is further off than an adjustment may reach, and has no chart.
  const chancesByDc = noteError(view.entries, new Map(), undefined, () =>
    dcs.map((dc) => attempts.map((attempt) => chanceAt(attempt, dc))),
  );
  if (!chancesByDc) return "";
  return html`
    <table class="fair" part="chart">
      <caption>What DC is fair${able[0]?.task === asked.task ? "" : ` for a plain ${asked.task.skill.name} check`}?</caption>
      <thead><tr><th scope="col">DC</th>${dcs.map((dc) => dcHeading(view, asked, dc))}</tr></thead>
      <tbody>${Object.entries(GROUPS).map(
        ([name, chanceOf]) => html`<tr><th scope="row">${name}</th>${chancesByDc.map(chanceOf).map(chanceCell)}</tr>`,
      )}</tbody>
    </table>`;
}
