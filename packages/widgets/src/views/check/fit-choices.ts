import { InputError, type Task } from "@skillwright/core";
import { ACTOR_FIELDS, isActingField, own, toName } from "@skillwright/core/internal";
import { type Entries, type Entry, isBlank, textOf } from "../form/entries.ts";
import type { Option } from "../form/field.ts";
import { inputValue } from "../form/read-entries.ts";
import { nearestByWords } from "./nearest.ts";

interface Offer {
  readonly label: string;
  readonly rows: readonly Option[];
  readonly usual: string | undefined;
}

/** The list that this task has under that name, if it lacks the entry's choice. */
function listWithout(task: Task, name: string, entry: Entry): Offer | undefined {
  const input = own(task.inputs, name);
  if (input?.kind === "choice") {
    try {
      inputValue(name, input, entry);
      return undefined;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { label: input.label, rows: input.rows, usual: input.default };
    }
  }
  const field = isActingField(name) && entry.origin === "reader" ? ACTOR_FIELDS[name] : undefined;
  if (field?.kind !== "armor") return undefined;
  const ids = field.choices(task.skill.rules);
  if (ids.includes(textOf(entry))) return undefined;
  return { label: field.label, rows: ids.map((id) => ({ id, label: toName(id) })), usual: undefined };
}

/** Puts the nearest choice in place of each that this ruleset lacks, and says so. `mayFit` tells which are no mistake. */
export function fitChoices(
  task: Task,
  entries: Entries,
  mayFit: (entry: Entry) => boolean,
): { entries: Entries; notices: string[] } {
  const fitted = new Map(entries);
  const notices: string[] = [];
  for (const [name, entry] of entries) {
    const offer = mayFit(entry) && !isBlank(entry) && listWithout(task, name, entry);
    if (!offer) continue;
    const candidates = offer.rows.map(({ id, label }) => ({ id, words: label }));
    const value = nearestByWords(textOf(entry), candidates) ?? offer.usual;
    const shown = offer.rows.find(({ id }) => id === value)?.label ?? "none";
    fitted.set(name, { ...entry, value });
    notices.push(
      `${offer.label}: ${task.skill.rules.name} has no "${toName(textOf(entry))}", so this uses "${shown}".`,
    );
  }
  return { entries: fitted, notices };
}
