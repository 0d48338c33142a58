// A check as attributes: its situation, who acts and the dice.
import type { Input, Task } from "@skillwright/core";
import { ACTOR_FIELDS, own, verbOf } from "@skillwright/core/internal";
import { DICE_NAMES } from "../base/names.ts";
import { type CheckFields, characterFields, situationFields } from "../views/check/options.ts";
import type { CheckView } from "../views/check/view.ts";
import { type Entry, isBlank, textOf } from "../views/form/entries.ts";
import type { Field } from "../views/form/field.ts";
import { actorFieldOf } from "../views/form/read-entries.ts";
import { namesActor } from "../views/people/member-actor.ts";
import { filledByOpponent } from "../views/people/opponents.ts";
import { actorCaveats, actorTexts, addedActor, CHIPS_LOCK, enteredActor } from "./actor.ts";
import {
  caveatIf,
  type Described,
  joined,
  type Lockable,
  ROLL_CAVEAT,
  type Texts,
  type Wishes,
} from "./description.ts";

/** The view of any widget about a check. */
export type FieldsView = CheckView & {
  readonly fields: CheckFields;
  /** The tasks whose inputs the form holds, where those are not just the one. */
  readonly tasks?: readonly Task[];
};

/** The verb, unless a merged skill has it twice. */
export function taskText(task: Task): string {
  const namesakes = task.skill.tasks.filter((each) => verbOf(each) === verbOf(task));
  return namesakes.length === 1 ? verbOf(task) : task.id;
}

const inputOf = ({ task, tasks = [task] }: FieldsView, name: string): Input | undefined =>
  tasks.map(({ inputs }) => own(inputs, name)).find(Boolean);

/** The skill, the task and the like, where someone gave them. A member whom the reader chose is the reader's own. */
function givenTexts({ entries, task, context }: CheckView): Texts {
  const isGiven = (name: string, { origin }: Entry): boolean =>
    name === "member" ? origin === "page" : origin !== "example";
  const names = context.page.entryNames.filter((name) => !actorFieldOf(name) && !DICE_NAMES.includes(name));
  return Object.fromEntries(
    names.flatMap((name) => {
      const entry = entries.get(name);
      if (!entry || !isGiven(name, entry)) return [];
      return [[name, name === "task" ? taskText(task) : textOf(entry)]];
    }),
  );
}

/**
 * Each is written from the core's value, which is in the attribute's own unit whatever the reader typed in.
 * An emptied field is an empty attribute, so that no example takes its place.
 */
function inputTexts(view: FieldsView): Texts {
  const { entries, values, namedSkill, opponent, task, attempt } = view;
  const ofSkillName = { specialty: namedSkill.specialty, ability: namedSkill.ability };
  const texts = [...entries].flatMap(([name, entry]) => {
    const input = inputOf(view, name);
    if (!input || (entry.origin === "example" && own(ofSkillName, name))) return [];
    const isEmptied = input.kind !== "flag" && isBlank(entry);
    return [[name, isEmptied ? "" : String(values[name] ?? "")]];
  });
  const filled = (opponent ? filledByOpponent(task) : []).flatMap((name) => {
    const value = attempt?.inputs[name];
    return value === undefined ? [] : [[name, String(value)]];
  });
  return Object.fromEntries([...texts, ...filled]);
}

function whoActs({ entries, skill, actor, party }: CheckView, { locks }: Wishes, hasExampleActor: boolean): Texts {
  const added = addedActor(skill.rules, entries);
  const origins = [...entries].filter(([name]) => namesActor(name)).map(([, { origin }]) => origin);
  const isUntouched = !added.bonuses && origins.every((origin) => origin === "example");
  const locksExample = origins.length > 0 && locks.some(namesActor);
  // The example comes by itself, and left unwritten it still gives way to a reader's own character.
  if (isUntouched && !locksExample) return actorTexts(added);
  const texts = actorTexts(party.chosen ? enteredActor(skill.rules, entries) : actor);
  const wouldGetExample = hasExampleActor && !Object.keys(texts).some(namesActor);
  return wouldGetExample ? { ...texts, bonus: "" } : texts;
}

/** A take and a reroll have no attribute. */
function dice({ entries }: CheckView, { keepsRoll }: Wishes): Described {
  const thrown = DICE_NAMES.filter((name) => !isBlank(entries.get(name)));
  if (thrown.some((name) => name !== "die" && name !== "opponentDie")) return { caveats: [ROLL_CAVEAT] };
  const kept = keepsRoll ? thrown : [];
  const texts = Object.fromEntries(kept.map((name) => [name, textOf(entries.get(name)).trim()]));
  const caveat = "With this roll in the snippet, the opponent's die stays the same whenever a reader rolls.";
  return joined({ texts, hasRoll: thrown.length > 0 }, caveatIf(texts.opponentDie, caveat));
}

function lockables(view: FieldsView): Lockable[] {
  const { fields, context } = view;
  const hasAttribute = ({ name }: Field): boolean =>
    context.page.entryNames.includes(actorFieldOf(name) ?? name) || inputOf(view, name) !== undefined;
  // A lock holds a whole attribute, as "ranks" does each skill's box.
  const onCard = ({ name, label }: Field): Lockable => ({
    name: actorFieldOf(name) ?? name,
    label: view.inUnits(label),
  });
  const inOptions = (field: Field): Lockable => {
    const whole = actorFieldOf(field.name);
    return { ...onCard(field), ...(whole && { label: ACTOR_FIELDS[whole].label }), isInOptions: true };
  };
  return [
    ...fields.onCard.filter(hasAttribute).map(onCard),
    ...[...situationFields(view, fields), ...(fields.hasCharacter ? characterFields(view, fields) : [])]
      .filter(hasAttribute)
      .map(inOptions),
    ...(fields.hasCharacter ? [{ ...CHIPS_LOCK, isInOptions: true }] : []),
  ];
}

export function describeCheck(view: FieldsView, wishes: Wishes, hasExampleActor: boolean): Described {
  const { skill, entries, party, opponent } = view;
  return joined(
    {
      texts: { ...givenTexts(view), ...inputTexts(view), ...whoActs(view, wishes, hasExampleActor) },
      lockable: lockables(view),
      hasLayouts: true,
    },
    dice(view, wishes),
    actorCaveats(skill.rules, entries, party.chosen),
    caveatIf(opponent, `${opponent?.actor.name} stays in this browser. The snippet holds only their figures.`),
  );
}
