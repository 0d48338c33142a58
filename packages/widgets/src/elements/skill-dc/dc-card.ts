import { type Attempt, check, InputError, type Result, type Task } from "@skillwright/core";
import { html, type TemplateResult } from "lit";
import { percent, signed } from "../../base/format.ts";
import { optional } from "../../base/library.ts";
import type { Member } from "../../base/party-hooks.ts";
import { readEntries } from "../../base/reading.ts";
import type { View } from "../../base/view.ts";
import { tableBreakdown } from "../../parts/breakdown.ts";
import { bonusField } from "../../parts/calculator.ts";
import { answer, card, panel } from "../../parts/card.ts";
import { diceRow } from "../../parts/dice-row.ts";
import { headline } from "../../parts/headline.ts";

const isPlain = ({ id }: Task): boolean => id.endsWith(".check");

/** Where the task works out a DC of its own, the page's DC counts as the DM's adjustment to it. */
function applyPageDc(view: View): void {
  const { task, entries, errors, attempt } = view;
  const given = entries.get("dc");
  const plain = view.skill.tasks.find(isPlain);
  if (!given || !attempt || !plain || task.inputs.dc) return;
  const { dc } = readEntries(plain, new Map([["dc", given]]), {}, errors).inputs;
  if (task.opposed || !attempt.dc) errors.set("dc", `"${task.name}" has no set DC. Remove dc or task.`);
  else if (dc !== undefined) {
    const value = Number(attempt.inputs.situationalModifier) + Number(dc) - attempt.dc.total;
    entries.set("situationalModifier", { value });
  }
  Object.assign(view, { attempt: undefined }, readEntries(task, entries, view.dice, errors));
}

/** The limits on the skill's other tasks, since a plain check cannot tell which of them the page means. */
function unapplied({ skill, task }: View): string {
  const reasons = ({ needs }: Task): unknown[] => needs.map(({ reason }) => reason);
  const others = isPlain(task) ? [...new Set(skill.tasks.flatMap(reasons))] : [];
  return others.filter((reason) => typeof reason === "string" && !reasons(task).includes(reason)).join(" ");
}

interface Row {
  readonly label: string;
  readonly attempt?: Attempt;
  readonly content: TemplateResult;
}

function memberRow(view: View, member: Member): Row {
  const { task } = view;
  const { actor } = member;
  const label = actor.name || "Unnamed";
  const inputs = { ...optional.party?.inputsOf(member, task), ...view.inputs };
  const row = (note: string, cells: unknown = html`<td colspan="2"></td>`): TemplateResult =>
    html`<tr part="row"><th scope="row"><b>${label}</b><small role="status">${view.say(note)}</small></th>${cells}</tr>`;
  try {
    const attempt = check(task, inputs, actor);
    // A roll is kept under all that it depends on, so it goes when any of that changes.
    const key = JSON.stringify([member, inputs, task.id, task.skill.rules.name]);
    const result = view.entries.get(key)?.value as Result | undefined;
    const odds = attempt.odds();
    const roll = (): void => {
      const value = attempt.roll();
      view.enter({ [key]: { value } }, "roll", { actor, inputs, odds, result: value });
    };
    const isSettled = attempt.blocked ?? (!view.conceal && attempt.automatic);
    const note = result || isSettled ? headline({ ...view, result }, attempt).join(" ") : signed(attempt.bonus.total);
    const cells = html`
      <td>${view.conceal || odds.success === undefined ? "" : percent(odds.success)}</td>
      <td>${isSettled ? "" : html`<button class="roll" part="button" aria-label="Roll for ${label}" @click=${roll}>Roll</button>`}</td>`;
    return { label, attempt, content: row(note, cells) };
  } catch (error) {
    // One member whom this ruleset cannot read must not hide the others.
    if (!(error instanceof InputError)) throw error;
    return { label, content: row(error.message) };
  }
}

/** Each party member's chance and a roll, or one bonus field where there is no party. */
export function dcCard(view: View): TemplateResult {
  applyPageDc(view);
  const { attempt, task, conceal } = view;
  const rows = attempt ? (optional.party?.members() ?? []).map((member) => memberRow(view, member)) : [];
  const attempts = (rows.length > 0 ? rows : [{ label: "", attempt }]).flatMap(({ label, attempt }) =>
    attempt ? { label, attempt } : [],
  );
  const specialty = view.inputs.specialty ? ` (${`${view.inputs.specialty}`.replaceAll("-", " ")})` : "";
  const name = isPlain(task) ? view.skill.name + specialty : task.name;
  const limits = unapplied(view);
  const alone = (): TemplateResult => {
    const bonus = bonusField(view);
    const [title, detail] = attempt ? headline(view, attempt) : [];
    return html`
      <div class="result">${answer(view, title, detail)}</div>
      <div class="fields">${bonus}</div>
      ${diceRow(view, undefined)}`;
  };
  return card(
    view,
    attempt?.dc && !conceal ? `${name}, DC\u00a0${attempt.dc.total}` : name,
    html`
      ${rows.length > 0 ? html`<table part="answer" aria-label="The party">${rows.map(({ content }) => content)}</table>` : alone()}
      ${attempt?.secret ? html`<small><b>The DM rolls this in secret.</b></small>` : ""}
      ${limits && html`<small><b>Not applied:</b> ${limits}</small>`}
      ${panel(view, "breakdown", "Breakdown and sources", () => tableBreakdown(view, attempts))}`,
  );
}
