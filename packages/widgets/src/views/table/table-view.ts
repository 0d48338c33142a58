import type { Task } from "@skillwright/core";
import { makesRow, numeral, signed, sumText, tabledTasks } from "@skillwright/core/internal";
import type { Told } from "../../stores/log.ts";
import { assumptionsOf } from "../check/answer.ts";
import { tasksUnder } from "../check/choose-task.ts";
import { bonusField } from "../check/fields.ts";
import type { CheckKind, LoadedSkill } from "../check/kind.ts";
import type { CheckFields } from "../check/options.ts";
import { pickedCheckView } from "../check/picking.ts";
import { rollIdOf, tellCheck } from "../check/tell-check.ts";
import type { CheckView } from "../check/view.ts";
import type { Answer, Headline } from "../form/answer.ts";
import type { Context } from "../form/context.ts";
import { type Field, inputField } from "../form/field.ts";
import { type Cells, cellsOf, shownMembers } from "./cells.ts";
import { type SectionsView, withSections } from "./sections.ts";
import { type Table, type TableWords, USUAL_WORDS } from "./table.ts";

export interface TableView extends SectionsView {
  readonly is: "table";
  readonly title: string;
  /** The tasks whose inputs the form holds. One may have no row, where an input has taken it away. */
  readonly tasks: readonly Task[];
  readonly answer: Answer;
  /** The labels of the rows that the die made. */
  readonly made: readonly string[];
  /** Worked out only for a card. Undefined while anything is wrong, and where the DCs are concealed. */
  cells(): Cells | undefined;
  readonly fields: CheckFields;
}

export const tableKind = ({ exampleInputs = {} }: Table): CheckKind => ({
  followsReader: false,
  exampleActor: {},
  exampleInputs: () => exampleInputs,
});

function tasksOf(table: Table, { entries, task, skill, namedSkill }: CheckView): readonly Task[] {
  if (entries.has("task")) return [task];
  return table.tasks?.(skill) ?? tasksUnder(namedSkill, tabledTasks(skill));
}

function rangeOfDcs({ rows, skill, conceal }: SectionsView): string {
  const dcs = rows.flatMap(({ dc }) => dc ?? []);
  if (conceal) return `Roll ${skill.name}`;
  if (dcs.length === 0) return "No DC applies";
  return `DC ${[...new Set([Math.min(...dcs), Math.max(...dcs)])].map(numeral).join(" to ")}`;
}

function headlineOf(view: SectionsView, tally: string): Headline | undefined {
  const { attempt, result } = view;
  if (!attempt) return undefined;
  if (result) {
    const title = view.conceal ? `Total: ${numeral(result.total)}` : tally;
    return { title, detail: `Rolled ${sumText(result.die, result.total)}.` };
  }
  const title = rangeOfDcs(view);
  if (view.hasChances) return { title, detail: `At ${signed(attempt.bonus.total)}.` };
  return { title, detail: shownMembers(view).length > 0 ? "" : "Give a bonus to see the chances." };
}

function fieldsOnCard(view: SectionsView): Field[] {
  const fields = [
    ...view.sharedInputs.filter(({ main }) => main).map(inputField),
    { ...bonusField(view), placeholder: "none" },
  ];
  if (view.party.members.length === 0 || view.conceal) return fields;
  const isShown = shownMembers(view).length > 0;
  return [...fields, { name: "partyColumns", kind: "flag", label: "Show the party", value: isShown }];
}

/** A table's roll has no one DC, so the log names the rows that it made. */
function rollsOf(view: SectionsView, made: readonly string[], words: TableWords): Told[] {
  const { attempt, result, conceal, rows } = view;
  const id = rollIdOf(view);
  if (!id || !attempt || !result) return [];
  const told = tellCheck(id, attempt, result, true);
  if (conceal) return [told];
  const breakdown = [...told.breakdown, ...made.map((row) => `${words.made}: ${row}`)];
  return [{ ...told, text: `${told.text} ${words.tally(made.length, rows.length)}`, breakdown }];
}

export function tableView(table: Table, loaded: LoadedSkill, context: Context): TableView {
  const { words = USUAL_WORDS, usualInputs = {} } = table;
  const check = pickedCheckView(tableKind(table), loaded, context);
  const tasks = tasksOf(table, check);
  const view = withSections(check, tasks, usualInputs);
  const { attempt, result, rows, conceal } = view;
  const made = rows.filter((row) => result && makesRow(row, result.die)).map(({ label }) => label);
  return {
    ...view,
    is: "table",
    title: `${view.skill.name} DCs`,
    tasks,
    answer: {
      headline: headlineOf(view, words.tally(made.length, rows.length)),
      assumptions: rows.flatMap((row) => assumptionsOf(row.attempt, conceal)),
      face: result && { die: result.die, key: context.reader.rollCount },
    },
    made,
    cells: () => (attempt && !conceal ? cellsOf(view, words) : undefined),
    fields: { onCard: fieldsOnCard(view), inputs: view.sharedInputs, hasCharacter: true },
    rolls: rollsOf(view, made, words),
  };
}
