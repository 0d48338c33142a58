// The party on the other side of a creature's skill.
import { describeInputs, type Skill, type Task } from "@skillwright/core";
import { contestsAgainst } from "@skillwright/core/internal";
import { nameOf } from "../../party/member.ts";
import { headerList } from "../check/picking.ts";
import { type Check, checkWithOdds, readInputs } from "../check/read-check.ts";
import type { CheckView } from "../check/view.ts";
import { type Errors, noteError, textOf } from "../form/entries.ts";
import { type Field, inputField } from "../form/field.ts";
import { entering } from "../form/reader.ts";
import type { Facing } from "../people/opponents.ts";
import { againstNpc } from "../rolls/member-check.ts";
import { type PartyRoll, partyRoll } from "../rolls/party-roll.ts";

/** The entry that holds the id of the party's task. That task's inputs are parts of it, as "contest.pace" is. */
const CONTEST = "contest";
const NO_CONTEST = "none";

export interface Contest {
  /** What the party does. */
  readonly task: Task;
  /** The try of a character of whom nothing is known, which tells who rolls. Absent while a field is wrong. */
  readonly anyones: Check | undefined;
  /** Undefined with no party, and while a field is wrong. */
  readonly roll: PartyRoll | undefined;
  readonly fields: readonly Field[];
  readonly errors: ReadonlyMap<string, string>;
}

const inContest = (name: string): string => `${CONTEST}.${name}`;

function contestIn(task: Task, view: CheckView): Contest {
  const { context, party, actor, skill, result } = view;
  const prefix = inContest("");
  const entries = new Map(
    [...view.entries].flatMap(([name, entry]) => (name.startsWith(prefix) ? [[name.slice(prefix.length), entry]] : [])),
  );
  const errors: Errors = new Map();
  const opponent: Facing = { id: "creature", actor, ruleset: { skill: () => skill } };
  const inputs = againstNpc(task, readInputs(task, entries, errors), opponent);
  const anyones =
    errors.size > 0
      ? undefined
      : noteError(entries, errors, undefined, () => checkWithOdds(task, inputs, {}, opponent));
  const ways = [{ task, inputs }];
  const entrants = party.members.map((member) => ({ key: member.id, label: nameOf(member), member, ways }));
  const key = JSON.stringify([task.id, skill.rules.name]);
  // Advice is worked out before any die, so its figures would not match a row that is held against the creature's roll.
  const advice = !anyones?.opponent && { help: { trying: context.reader.trying } };
  const check = { key, entrants, opponent, standingDie: result?.die, target: "shown", ...advice } as const;
  return {
    task,
    anyones,
    roll: anyones && entrants.length > 0 ? partyRoll(check, context.reader.rolled) : undefined,
    fields: describeInputs(task, inputs)
      .filter(({ name, main }) => main && name !== "opponentBonus")
      .map((input) => ({
        ...inputField(input),
        name: inContest(input.name),
        isNarrow: true,
        value: inputs[input.name],
      })),
    errors: new Map([...errors].map(([name, message]) => [inContest(name), message])),
  };
}

/** The contest on show, and the list to pick another from. With no party, one matters only where the players roll. */
export function contestOf(view: CheckView, opposingSkills: readonly Skill[]): { contest?: Contest; list?: Field } {
  const hasOtherSide = view.party.members.length > 0 || view.skill.rules.playersRoll;
  const isSound = view.attempt || view.errors.has("die");
  const tasks = hasOtherSide && isSound ? contestsAgainst(view.skill, view.namedSkill.id, opposingSkills) : [];
  if (tasks.length === 0) return {};
  const wanted = textOf(view.entries.get(CONTEST));
  const task = wanted === NO_CONTEST ? undefined : (tasks.find(({ id }) => id === wanted) ?? tasks[0]);
  const rows = [
    ...tasks.map(({ id, name }) => ({ id, name: `The party: ${name}` })),
    { id: NO_CONTEST, name: "Not against the party" },
  ];
  const list = headerList(CONTEST, "Contest", rows, task?.id ?? NO_CONTEST, (id) => entering({ [CONTEST]: id }));
  return { list, ...(task && { contest: contestIn(task, view) }) };
}
