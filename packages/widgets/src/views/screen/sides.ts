// Who tries a check that the DM has asked, and against whom.
import type { Actor, CheckReading, Person, Ruleset, Task } from "@skillwright/core";
import { ACTOR_FIELDS, answeringTask, capitalized, isActorField, listOf, own } from "@skillwright/core/internal";
import { type Member, nameOf } from "../../party/member.ts";
import { plainTask } from "../check/choose-task.ts";
import type { InputValues } from "../form/read-entries.ts";

/** Everyone as they stand. */
export interface Table {
  readonly party: readonly Member[];
  readonly opponents: readonly Member[];
  /** The opponent whose switch is on. */
  readonly picked: Member | undefined;
}

export interface Sides {
  readonly task: Task;
  readonly inputs: InputValues;
  /** Each has a row. */
  readonly actors: readonly Member[];
  /** The stored characters on the other side. A check is against the first, and a scene against them all. */
  readonly foes: readonly Member[];
  /** The DM's words for someone on the other side who is not stored. */
  readonly stranger: string | undefined;
  /** What was typed and has no part in the check. */
  readonly leftOut: readonly string[];
}

const asPeople = (members: readonly Member[], side: Person["side"]): Person[] =>
  members.map((member) => ({ id: member.id, name: nameOf(member), side }));

export const peopleAt = ({ party, opponents }: Table): Person[] => [
  ...asPeople(party, "party"),
  ...asPeople(opponents, "opponents"),
];

interface Named {
  readonly party: readonly Member[];
  readonly opponents: readonly Member[];
  readonly stranger: string | undefined;
}

function lookUp(names: CheckReading["who"], table: Table): Named {
  const on = (side: Person["side"]): Member[] =>
    table[side].filter(({ id }) =>
      names.some((each) => typeof each === "object" && each.side === side && each.id === id),
    );
  return { party: on("party"), opponents: on("opponents"), stranger: names.find((each) => typeof each === "string") };
}

const orElse = <Item>(some: readonly Item[], others: readonly Item[]): readonly Item[] =>
  some.length > 0 ? some : others;

const storedOrPicked = ({ opponents, stranger }: Named, { picked }: Table): readonly Member[] =>
  orElse(opponents, picked && !stranger ? [picked] : []);

const labelsOf = (actor: Actor): string[] =>
  Object.keys(actor)
    .filter(isActorField)
    .map((name) => ACTOR_FIELDS[name].label);

/** The name that an input has in the answering task. What any check of the skill takes is the actor's own affair. */
function nameInAnswer(name: string, task: Task, answer: Task): string | undefined {
  const ofOpponent = /^opponent(?!Bonus|Npc)(.)(.*)/.exec(name);
  const isShared = !own(plainTask(task.skill)?.inputs ?? {}, name) && !name.startsWith("opponent");
  const names = ofOpponent
    ? [`${ofOpponent[1]?.toLowerCase()}${ofOpponent[2]}`]
    : [`opponent${capitalized(name)}`, ...(isShared ? [name] : [])];
  return names.find((each) => own(answer.inputs, each));
}

/** The same contest from the players' side, so that each has a row and a die. */
function asAnswered(
  { task, inputs, actor: { bonus, ...rest } }: CheckReading,
  answer: Task,
): Pick<Sides, "task" | "inputs" | "leftOut"> {
  const given = Object.entries(inputs).map(([name, value]) => ({ name, value, to: nameInAnswer(name, task, answer) }));
  const carried = Object.fromEntries(given.flatMap(({ to, value }) => (to ? [[to, value]] : [])));
  return {
    task: answer,
    inputs: { ...carried, ...(bonus !== undefined && { opponentBonus: bonus }) },
    leftOut: [...given.flatMap(({ name, to }) => (to ? [] : (task.inputs[name]?.label ?? name))), ...labelsOf(rest)],
  };
}

export function sidesOf(reading: CheckReading, table: Table, ruleset: Ruleset): Sides {
  const { task, inputs, actor } = reading;
  const [who, against] = [lookUp(reading.who, table), lookUp(reading.against, table)];
  const isDoneToTheParty = reading.who.length === 0 && against.party.length > 0 && task.opposed !== undefined;
  if (!isDoneToTheParty && (who.party.length > 0 || reading.who.length === 0)) {
    const actors = [...orElse(who.party, table.party), ...who.opponents];
    const foes = orElse(against.party, storedOrPicked(against, table));
    return { task, inputs, actors, foes, stranger: against.stranger, leftOut: labelsOf(actor) };
  }

  const npcs = storedOrPicked(who, table);
  const answer =
    task.otherSide?.answeredBy && against.opponents.length === 0 ? answeringTask(task, ruleset) : undefined;
  if (answer?.opposed)
    return {
      ...asAnswered(reading, answer),
      actors: orElse(against.party, table.party),
      foes: npcs,
      stranger: who.stranger,
    };

  // Someone who is not stored is whatever the DM typed of them.
  const stranger = {
    id: "stranger",
    actor: { ...actor, name: capitalized(who.stranger ?? "the opponent"), npc: true },
  };
  const foes = [...against.party, ...against.opponents];
  return {
    task,
    inputs,
    actors: orElse(npcs, [stranger]),
    foes,
    stranger: against.stranger,
    leftOut: npcs.length > 0 ? labelsOf(actor) : [],
  };
}

export const leftOutNote = ({ leftOut }: Sides): string[] =>
  leftOut.length > 0
    ? [`Left out, as everyone uses their own sheet and chips: ${leftOut.join(", ").toLowerCase()}.`]
    : [];

export const severalFoesNote = ({ foes }: Sides): string[] =>
  foes.length > 1
    ? [
        `This is against ${nameOf(foes[0] as Member)} alone, and not ${listOf(foes.slice(1).map(nameOf), "disjunction")}.`,
      ]
    : [];
