// The class that a character began in, which gives four times the points. It is the first key of `classes`.
import type { Actor, Ruleset } from "@skillwright/core";
import { own, toId, toName } from "@skillwright/core/internal";
import type { Field } from "../form/field.ts";
import { entering } from "../form/reader.ts";

/** Those of their classes that anyone can begin in. */
export const startingClasses = ({ rules: { classTables } }: Ruleset, { classes = {} }: Actor): string[] =>
  Object.keys(classes).filter((name) => !own(classTables, toId(name))?.prestige);

const beginningIn = (first: unknown, { classes = {} }: Actor): NonNullable<Actor["classes"]> =>
  Object.fromEntries([...Object.entries(classes).filter(([name]) => name === first), ...Object.entries(classes)]);

/** The party keeps only which class stands first, so a prestige class must not stand there. */
export function withFirstClassFirst(ruleset: Ruleset, actor: Actor): Actor {
  const [first] = startingClasses(ruleset, actor);
  return first === undefined ? actor : { ...actor, classes: beginningIn(first, actor) };
}

/** None, unless there is a choice. */
export function firstClassField(ruleset: Ruleset, actor: Actor): Field[] {
  const rows = startingClasses(ruleset, actor).map((id) => ({ id, label: toName(id) }));
  if (rows.length < 2) return [];
  const choosing = (first: unknown) => entering({ classes: beginningIn(first, actor) });
  return [
    { name: "firstClass", kind: "choice", label: "Class at 1st level", rows, value: rows[0]?.id, entering: choosing },
  ];
}
