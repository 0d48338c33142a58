// What a task's entry says under run-in headings: what is rolled and against whom, the time, and the retry.
import type { Actor, Task } from "@skillwright/core";
import { ABILITY_NAMES, ANYONE, canonicalSkill, capitalized, prepare, skillName } from "@skillwright/core/internal";
import { relevanceOf } from "./modifiers.ts";
import { lowerFirst, type Row } from "./table.ts";

const UNTRAINED: Actor = {};

/** The ability that an actor may roll in place of the skill, if any. */
function abilityFor(task: Task, actor: Actor): string | undefined {
  if (!task.ability || !task.skill.ability) return undefined;
  const { setup, blocked } = prepare(task, {}, actor);
  const ability = blocked ? undefined : task.ability(setup);
  return ability && ABILITY_NAMES[ability];
}

function againstText({ opposed, inputs, skill: { rules } }: Task): string | undefined {
  if (!opposed) return undefined;
  const { skill, ties } = opposed;
  const who = `the ${lowerFirst(opposed.who)}`;
  const isSkill = rules.skillIds.includes(canonicalSkill(rules, skill));
  const roll = isSkill ? `${skillName(rules, skill)} check` : skill;
  const relevance = relevanceOf(opposed, inputs).map((text) => `, if ${lowerFirst(text)}`);
  const against = `${capitalized(who)}'s ${roll}${relevance.join("")}`;
  if (rules.playersRoll) return `${against}. An NPC does not roll, and counts the die as 10.`;
  if (!ties) return `${against}.`;
  return `${against}. A tie goes to ${ties === "actor" ? "you" : who}.`;
}

export function factsOf(task: Task): Row[] {
  const { skill, time, retry, secret, inPrint } = task;
  const inPlaceOfSkill = abilityFor(task, ANYONE);
  const untrained = !inPlaceOfSkill && abilityFor(task, UNTRAINED);
  const facts = {
    Roll: inPlaceOfSkill && `${inPlaceOfSkill}, with none of the ranks or modifiers of ${skill.name}.`,
    Against: againstText(task),
    Time: `${typeof time === "function" ? inPrint?.time : time.text}.`,
    "Try again": typeof retry === "function" ? inPrint?.retry : retry.text,
    Untrained: untrained && `You may try, with a plain ${untrained} check.`,
    Secret: secret && "The DM rolls out of the player's sight.",
  };
  return Object.entries(facts).flatMap(([heading, text]) => (text ? { heading, cells: [text] } : []));
}
