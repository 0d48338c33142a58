// The skills of the grid: the reader's choice, or else the page's, or else the four that a DM rolls in secret.
import { InputError, type Ruleset, type Skill } from "@skillwright/core";
import { html, type TemplateResult } from "lit";
import { plainTask } from "../../check/choose-task.ts";
import { type Entries, type Errors, noteError, textOf } from "../../form/entries.ts";
import { isText, StoredList } from "../../storage/stored-list.ts";
import { toggleButton } from "./controls.ts";

const USUAL_COLUMNS = ["spot", "listen", "search", "sense-motive"];

export const columnList: StoredList<string> = new StoredList<string>("skill-screen-columns", isText);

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

export function columnsOf(ruleset: Ruleset, entries: Entries, errors: Errors): Skill[] {
  const names = textOf(entries.get("columns"))
    .split(",")
    .filter((name) => name.trim());
  const ofPage = noteError(entries, errors, "columns", () => names.map((name) => ruleset.skill(name))) ?? [];
  const [chosen, usual] = [columnList.items, USUAL_COLUMNS].map((ids) => ids.flatMap((id) => known(ruleset, id)));
  return distinct([chosen, ofPage, usual].find((skills) => skills?.length) ?? []);
}

/** Every skill as a switch. The last column cannot be switched off. */
export function columnSwitches(ruleset: Ruleset, columns: readonly Skill[]): TemplateResult {
  const shownIds = columns.map(columnId);
  const skills = distinct([...ruleset.skills, ...columns]).sort((a, b) => a.name.localeCompare(b.name));
  const switchFor = (skill: Skill): TemplateResult => {
    const isShown = shownIds.includes(columnId(skill));
    const next = isShown ? shownIds.filter((id) => id !== columnId(skill)) : [...shownIds, columnId(skill)];
    return toggleButton(skill.name, isShown, next.length > 0 ? () => columnList.change(() => next) : undefined);
  };
  return html`<div class="chip-list">${skills.map(switchFor)}</div>`;
}
