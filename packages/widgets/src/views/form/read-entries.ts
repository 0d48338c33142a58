// Entries as the core's values.
import type { Actor, Input, InputValue } from "@skillwright/core";
import {
  ACTOR_FIELDS,
  isActingField,
  isActorField,
  type Rules,
  readActorField,
  readValue,
} from "@skillwright/core/internal";
import { type Entries, type Entry, type Errors, isBlank, noteError, textOf } from "./entries.ts";

export type InputValues = Readonly<Record<string, InputValue>>;

/** A flag is on when its attribute is bare. */
export function inputValue(name: string, input: Input, entry: Entry): unknown {
  if (typeof entry.value !== "string") return entry.value;
  if (input.kind === "flag" && isBlank(entry)) return true;
  return readValue(name, input, entry.value, entry.units);
}

/** With `rules`, names are matched as players write them, such as "UMD". */
function actorValue(name: keyof Actor, entry: Entry, rules: Rules | undefined): unknown {
  if (typeof entry.value !== "string") return entry.value;
  if (isBlank(entry)) return ACTOR_FIELDS[name].kind === "flag" ? true : undefined;
  return readActorField(name, entry.value, entry.units, rules);
}

/** The field of whoever acts that an entry belongs to: "ranks.jump" is a part of `ranks`. */
export function actorFieldOf(entryName: string): keyof Actor | undefined {
  const [field = ""] = entryName.split(".");
  return isActingField(field) ? field : undefined;
}

/** An emptied box takes its part out of the table, and the last one the table too: a missing score is not a score of 0. */
function withPart(field: keyof Actor, table: object | undefined, part: string, entry: Entry): object | undefined {
  const others = Object.fromEntries(Object.entries(table ?? {}).filter(([key]) => key !== part));
  if (!isBlank(entry)) return Object.assign(others, readActorField(field, `${part} ${textOf(entry)}`));
  return Object.keys(others).length > 0 ? others : undefined;
}

/** Lays the entries over an actor. What cannot be read is left out, and noted in `errors`. */
export function readActor(rules: Rules, entries: Entries, errors: Errors, base: Actor = {}): Actor {
  const actor = new Map<string, unknown>(Object.entries(base));
  for (const [name, entry] of entries) {
    const [field = ""] = name.split(".");
    if (!isActorField(field)) continue;
    const part = name.slice(field.length + 1);
    noteError(entries, errors, name, () => {
      const value = part ? withPart(field, actor.get(field) as object, part, entry) : actorValue(field, entry, rules);
      if (value === undefined) actor.delete(field);
      else actor.set(field, value);
    });
  }
  return Object.fromEntries(actor);
}

/** An entry as a property gives it: an actor's field as the core's value, and anything else as it is. */
export const actorProperty = (name: string, entry: Entry | undefined, rules: Rules | undefined): unknown =>
  entry && isActingField(name) ? actorValue(name, entry, rules) : entry?.value;
