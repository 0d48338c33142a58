// The skills of the grid: the reader's choice, or else the page's, or else the four that a DM rolls in secret.
import { InputError, type Ruleset, type Skill } from "@skillwright/core";
import type { Edit } from "../../storage/store.ts";
import type { StoredValues } from "../../stores/stores.ts";
import { plainTask } from "../check/choose-task.ts";
import type { Context } from "../form/context.ts";
import { type Errors, noteError, textOf } from "../form/entries.ts";

type Columns = StoredValues["columns"];

const USUAL_COLUMNS = ["spot", "listen", "search", "sense-motive"];

export const columnId = ({ id, specialty }: Skill): string => (specialty ? `${id}:${specialty}` : id);

/** Merged skills share one column. */
const distinct = (skills: readonly Skill[]): Skill[] =>
  [...new Map(skills.map((skill) => [columnId(skill), skill])).values()].filter(plainTask);

/** Empty for a skill that was chosen under other rules, and that these lack. */
function known(ruleset: Ruleset, id: string): Skill[] {
  try {
    return [ruleset.skill(id)];
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

export function columnsOf(ruleset: Ruleset, { page: { entries }, stored }: Context, errors: Errors): Skill[] {
  const names = textOf(entries.get("columns"))
    .split(",")
    .filter((name) => name.trim());
  const ofPage = noteError(entries, errors, "columns", () => names.map((name) => ruleset.skill(name))) ?? [];
  const [chosen, usual] = [stored.columns.value.items, USUAL_COLUMNS].map((ids) =>
    ids.flatMap((id) => known(ruleset, id)),
  );
  return distinct([chosen, ofPage, usual].find((skills) => skills?.length) ?? []);
}

/** Every skill that could be a column, by name. */
export const possibleColumns = (ruleset: Ruleset, columns: readonly Skill[]): Skill[] =>
  distinct([...ruleset.skills, ...columns]).sort((a, b) => a.name.localeCompare(b.name));

/** The reader's first choice starts from the columns on show. A later one changes only its own skill. */
export function switchingColumn(ruleset: Ruleset, shown: readonly Skill[], skill: Skill, isOn: boolean): Edit<Columns> {
  const isThis = (id: string): boolean => known(ruleset, id).some((each) => columnId(each) === columnId(skill));
  return ({ items }) => {
    const hasChoice = items.some((id) => known(ruleset, id).length > 0);
    const others = (hasChoice ? items : [...items, ...shown.map(columnId)]).filter((id) => !isThis(id));
    return { items: isOn ? [...others, columnId(skill)] : others };
  };
}
