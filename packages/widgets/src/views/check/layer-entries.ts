// Which entries a check is read from: the example's, then the page's, then the reader's.
import type { Skill, Task } from "@skillwright/core";
import { ABILITY_SKILL, own } from "@skillwright/core/internal";
import type { Given } from "../form/context.ts";
import { type Changes, type Entries, exampleEntries } from "../form/entries.ts";
import { namesActor } from "../people/member-actor.ts";
import type { PartyView } from "../people/party-view.ts";
import { type CheckKind, hasReaderPicked } from "./kind.ts";
import { mustAsk } from "./read-check.ts";
import type { NamedSkill } from "./view.ts";

/** What a check is about. */
export interface Subject {
  readonly kind: CheckKind;
  readonly skill: Skill;
  readonly namedSkill: NamedSkill;
  readonly opposingSkills: readonly Skill[];
}

/** A figure that has to be asked for, such as a price, belongs to the example's choices and goes with them. */
function exampleSituation(kind: CheckKind, task: Task, given: Given): Changes {
  const { inputs, main } = task;
  const hasChosen = main.some((name) => inputs[name]?.kind === "choice" && given.reader.entries.has(name));
  const values = Object.entries(kind.exampleInputs(task, given));
  return Object.fromEntries(values.filter(([name]) => !(hasChosen && mustAsk(inputs[name]))));
}

/** A member takes the place of the page's actor. */
export function layerEntries(subject: Subject, task: Task, given: Given, { chosen, missing }: PartyView): Entries {
  const { kind, skill } = subject;
  const { specialty, ability } = subject.namedSkill;
  const page = [...given.page.entries];
  const givesActor = page.some(([name]) => namesActor(name));
  const givesSituation = page.some(
    ([name]) => name === "task" || name === "member" || skill.tasks.some(({ inputs }) => own(inputs, name)),
  );
  const opensOnExample = !(givesActor || givesSituation) || hasReaderPicked(given);
  const traits = opensOnExample && kind.exampleTraits?.(task);
  const entries = new Map([
    ...exampleEntries(givesActor || chosen || missing ? {} : { ...kind.exampleActor, ...traits }),
    ...exampleEntries(opensOnExample ? exampleSituation(kind, task, given) : {}),
    ...exampleEntries({ ...kind.presets?.(given), ...(specialty && { specialty }), ...(ability && { ability }) }),
    ...page.filter(([name]) => !(chosen && namesActor(name))),
    ...given.reader.entries,
  ]);
  // The example's bonus, or the reader's, was for a skill.
  if (skill.id === ABILITY_SKILL && entries.get("bonus")?.origin !== "page") entries.delete("bonus");
  return entries;
}
