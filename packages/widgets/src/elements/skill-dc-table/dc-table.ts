import { type Actor, describeInputs, type InputDescription, type Task } from "@skillwright/core";
import { html, nothing, type TemplateResult } from "lit";
import { PageError } from "../../base/choose.ts";
import { camelCase, numeral, percent, signed, sum } from "../../base/format.ts";
import { optional } from "../../base/library.ts";
import type { PartyColumns } from "../../base/party-hooks.ts";
import { readEntries } from "../../base/reading.ts";
import type { View } from "../../base/view.ts";
import { tableBreakdown } from "../../parts/breakdown.ts";
import { answer, card, panel } from "../../parts/card.ts";
import { dieBox, rollButton, throwDice } from "../../parts/dice-row.ts";
import { BONUS, field } from "../../parts/field.ts";
import { moreOptions } from "../../parts/more-options.ts";
import { type Row, type Section, sectionOf, withoutRepeats } from "./rows.ts";

/** What a hand-made table does differently. */
export interface TableTouches {
  /** The one task that the table is about. */
  readonly task?: string;
  readonly heading?: string;
  /** The words for a row that a roll makes, and one that it misses. */
  readonly marks?: readonly [made: string, missed: string];
  headline?(made: number, all: number): string;
  /** One more column, shown when there is a bonus. */
  readonly column?: { readonly heading: string; cell(row: Row): string };
}

const MOST_MAIN_FIELDS = 3;

function makes({ attempt, margin }: Row, die: number): boolean {
  const result = attempt.resolve({ die, opponentDie: 10 });
  return Boolean(result.success) && (result.margin ?? 0) >= margin;
}

const chanceOf = (row: Row): number =>
  Array.from({ length: 20 }, (_, index) => makes(row, index + 1)).filter(Boolean).length / 20;

function tasksOf({ skill, task, entries, namedSkill }: View, touches: TableTouches): readonly Task[] {
  if (entries.has("task")) return [task];
  const withDc = skill.tasks.filter((each) =>
    touches.task ? each.id === touches.task : !/\.(check|aid)$/.test(each.id) && (each.dc.length > 0 || each.succeeds),
  );
  const own = withDc.filter(({ id }) => id.startsWith(`${namedSkill}.`));
  return namedSkill !== skill.id && own.length > 0 ? own : withDc;
}

/** The inputs that a reader can turn, each once. Those that move the most DCs are the main ones. */
function sharedInputs(view: View, tasks: readonly Task[], sections: readonly Section[]): InputDescription[] {
  const varied = sections.map((section) => section.varied);
  const all = tasks.flatMap((task) => describeInputs(task, view.inputs));
  const reach = (name: string): number =>
    tasks.filter(
      ({ dc, main }) =>
        dc.some(({ input }) => input === name) || (main.includes(name) && dc.every(({ input }) => !input)),
    ).length;
  const alike = (a: InputDescription, b: InputDescription): boolean =>
    a.name !== b.name || a.kind !== "choice" || a.label === b.label;
  const inputs = all.filter(
    (input, index) =>
      !varied.includes(input.name) &&
      all.findIndex(({ name }) => name === input.name) === index &&
      all.every((other) => alike(input, other)),
  );
  const main = inputs
    .filter((input) => input.main && input.kind === "number" && reach(input.name) > 0)
    .sort((a, b) => reach(b.name) - reach(a.name));
  return inputs.map((input) => ({ ...input, main: main.slice(0, MOST_MAIN_FIELDS).includes(input) }));
}

function body(
  view: View,
  { task, varied, rows }: Section,
  grouped: boolean,
  skilled: boolean,
  touches: TableTouches,
  party: PartyColumns | undefined,
): TemplateResult {
  const { marks: [made, missed] = ["Made", "Missed"], column } = touches;
  const die = view.result?.die;
  return html`<tbody>
    ${grouped && varied ? html`<tr class="group"><th scope="rowgroup" colspan=${4 + (party?.headings.length ?? 0)}>${task.name}</th></tr>` : ""}
    ${rows.map((row) => {
      const { blocked } = row.attempt;
      const hit = die !== undefined && !blocked && makes(row, die);
      return html`
        <tr class="${hit ? "made" : ""} ${grouped && varied ? "sub" : ""}" part="row">
          <th scope="row">
            ${view.say(row.label)}
            ${blocked ? html`<small>${view.say(blocked.reason)}</small>` : die === undefined ? "" : html`<small>${hit ? `✓ ${made}` : missed}</small>`}
          </th>
          <td><b>${row.isCertain ? "None" : row.dc === undefined || (blocked && !skilled) ? "—" : numeral(row.dc)}</b></td>
          ${skilled ? html`<td>${blocked ? "—" : percent(chanceOf(row))}</td>${column ? html`<td>${view.say(column.cell(row))}</td>` : ""}` : ""}
          ${party?.cells(task, row.inputs, (attempt) => chanceOf({ ...row, attempt }))}
        </tr>`;
    })}
  </tbody>`;
}

/** A real table of a skill's DCs, which follows the inputs and, given a bonus, shows the chances. */
export function dcTable(given: View, touches: TableTouches = {}): TemplateResult {
  const { errors, entries, conceal, skill } = given;
  const { bonus: _, ...withoutBonus } = given.actor;
  const actor: Actor = entries.get("bonus")?.isExample ? withoutBonus : given.actor;
  const candidates = tasksOf(given, touches);
  const skilled = ["bonus", "totals", "ranks", "abilities"].some((name) => actor[name as keyof Actor] !== undefined);
  const readings = candidates.map((task) => readEntries(task, entries, given.dice, errors));
  const sound = errors.size === 0;
  // While a field is wrong, the defaults still tell which fields the table has.
  const roller = sound && skilled ? actor : { ...(sound && actor), bonus: 0 };
  const sections = withoutRepeats(
    readings.map((reading, index) => sectionOf(sound ? reading : { ...reading, inputs: {} }, roller, index === 0)),
  );
  const tasks = sections.map(({ task }) => task);
  const first = readings.find(({ task }) => task === tasks[0]);
  if (!first) throw new PageError(`${skill.name} has no table of DCs in ${skill.rules.name}. Try its calculator.`);
  const view: View = {
    ...given,
    ...first,
    actor,
    entries: new Map([...entries].filter(([, { isExample }]) => !isExample)),
    inputs: Object.assign({}, ...readings.map(({ inputs }) => inputs)),
    ignored: given.ignored.filter((name) => !tasks.some(({ inputs }) => camelCase(name) in inputs)),
  };
  const inputs = conceal ? [] : sharedInputs(view, tasks, sections);
  const party = optional.party?.columns(view);
  const fields = [
    inputs.filter(({ main }) => main).map((input) => field(view, input)),
    field(view, { ...BONUS, label: `${skill.name} bonus`, placeholder: "none" }),
    party?.toggle,
  ];

  const rows = sections.flatMap((section) => section.rows);
  const { attempt, result } = view;
  const madeBy = (die: number): Row[] => rows.filter((row) => makes(row, die));
  const dcs = rows.flatMap(({ dc }) => dc ?? []);
  const span = [...new Set([Math.min(...dcs), Math.max(...dcs)])].map(numeral).join(" to ");
  let title = conceal ? `Roll ${skill.name}` : dcs.length > 0 ? `DC ${span}` : "No DC applies";
  if (result) {
    const made = madeBy(result.die).length;
    title = conceal
      ? `Total: ${numeral(result.total)}`
      : (touches.headline?.(made, rows.length) ?? `Makes ${made} of ${rows.length}.`);
  }
  const detail = result
    ? `Rolled ${sum(result.die, result.total)}.`
    : skilled
      ? `At ${signed(attempt?.bonus.total ?? 0)}.`
      : party?.headings.length
        ? ""
        : "Give a bonus to see the chances.";
  const roll = attempt && (() => throwDice(view, attempt, (die) => ({ made: madeBy(die).map(({ label }) => label) })));
  return card(
    view,
    `${skill.name} DCs`,
    html`
      <div class="result">
        ${answer(view, sound && title, detail)}
        ${
          sound && !conceal
            ? html`<div class="scroll" tabindex=${party?.headings.length ? 0 : nothing}><table part="table" aria-label="${skill.name} DCs">
                <thead><tr>
                  <th scope="col">${touches.heading ?? "Task"}</th><th scope="col">DC</th>
                  ${skilled ? html`<th scope="col">Chance</th>${touches.column ? html`<th scope="col">${touches.column.heading}</th>` : ""}` : ""}
                  ${party?.headings}
                </tr></thead>
                ${sections.map((section) => body(view, section, sections.length > 1, skilled, touches, party))}
              </table></div>`
            : ""
        }
      </div>
      <div class="fields">${fields}</div>
      <div class="dice" part="dice">${rollButton(view, roll)}${dieBox(view, "die", "or type the die")}</div>
      ${rows.some((row) => row.attempt.secret) ? html`<small>The DM may roll this in secret.</small>` : ""}
      ${panel(view, "options", "More options", () => moreOptions(view, inputs))}
      ${panel(view, "breakdown", "Breakdown and sources", () => tableBreakdown(view, sound ? rows : []))}`,
  );
}
