// Which entries a check is read from: the example's, then the page's, then the reader's.
import type { Actor, Skill, Task } from "@skillwright/core";
import { ABILITY_SKILL, own } from "@skillwright/core/internal";
import { namesActor } from "../chips/member-actor.ts";
import { type Changes, type Entries, exampleEntries } from "../form/entries.ts";
import type { PartyView } from "../party/party-controller.ts";
import { mustAsk } from "./read-check.ts";
import type { NamedSkill } from "./view.ts";

/** What an element supplies where its page is silent. */
export interface Examples {
  readonly skill: Skill;
  readonly namedSkill: NamedSkill;
  /** Attributes such as `skill` or `task`. */
  readonly presets: Changes;
  /** Who acts, where neither the page nor the reader's own character says. */
  readonly exampleActor: Actor;
  /** The situation to open on, where the page gives no task, input or actor. */
  exampleInputs(task: Task): Changes;
}

interface Given {
  readonly pageEntries: Entries;
  readonly readerEntries: Entries;
}

/** A figure that has to be asked for, such as a price, belongs to the example's choices and goes with them. */
function exampleSituation(examples: Examples, task: Task, readerEntries: Entries): Changes {
  const { inputs, main } = task;
  const hasChosen = main.some((name) => inputs[name]?.kind === "choice" && readerEntries.has(name));
  const values = Object.entries(examples.exampleInputs(task));
  return Object.fromEntries(values.filter(([name]) => !(hasChosen && mustAsk(inputs[name]))));
}

/** A member takes the place of the page's actor. */
export function layerEntries(examples: Examples, task: Task, given: Given, { chosen, missing }: PartyView): Entries {
  const { skill, presets, exampleActor } = examples;
  const { specialty, ability } = examples.namedSkill;
  const { readerEntries } = given;
  const page = [...given.pageEntries];
  const givesActor = page.some(([name]) => namesActor(name));
  const givesSituation = page.some(
    ([name]) => name === "task" || name === "member" || skill.tasks.some(({ inputs }) => own(inputs, name)),
  );
  const opensOnExample = !(givesActor || givesSituation) || readerEntries.has("skill");
  const entries = new Map([
    ...exampleEntries(givesActor || chosen || missing ? {} : exampleActor),
    ...exampleEntries(opensOnExample ? exampleSituation(examples, task, readerEntries) : {}),
    ...exampleEntries({ ...presets, ...(specialty && { specialty }), ...(ability && { ability }) }),
    ...page.filter(([name]) => !(chosen && namesActor(name))),
    ...readerEntries,
  ]);
  // The example's bonus, or the reader's, was for a skill.
  if (skill.id === ABILITY_SKILL && entries.get("bonus")?.origin !== "page") entries.delete("bonus");
  return entries;
}
