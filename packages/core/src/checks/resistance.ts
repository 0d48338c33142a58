// An opponent who is given as a character, worked out in the task that answers this one.
import { readCharacter } from "../character/character.ts";
import { missingScore } from "../character/score-change.ts";
import type { Character } from "../engine/actor.ts";
import { InputError } from "../engine/input-error.ts";
import { fitted, type InputValue, isRelevant, readInputs, type Values } from "../engine/inputs.ts";
import { addUp, type Line, type Ruling } from "../engine/lines.ts";
import type { OwnValue } from "../engine/other-side.ts";
import { requireEntries } from "../engine/require.ts";
import { holdsIn, settle } from "../engine/rule.ts";
import type { Task } from "../engine/task.ts";
import { defineTerm, type Term } from "../engine/terms.ts";
import { bonusLines, situationOf } from "./acting.ts";
import { assumptionsOf } from "./assumptions.ts";
import { permissionFor } from "./blocked.ts";
import { impliedInputs } from "./influence-rulings.ts";
import { describeOpponent, type Opponent, resistingTask } from "./opponent.ts";

/** All that an opponent brings to a task. */
export interface Resistance {
  /** Values for the task's inputs, to lay over the caller's. */
  readonly inputs: Values;
  /** The lines behind those that are sums. */
  readonly itemized: Readonly<Record<string, readonly Line[]>>;
  /** Why they cannot resist, and so lose. */
  readonly blocked: Ruling | undefined;
  readonly notes: readonly string[];
  readonly assumptions: readonly string[];
}

/** One fact that both tasks ask for: its name in the actor's task, and in the opponent's. */
type Shared = readonly [ours: string, theirs: string];

const isCounted = ({ opposed }: Task, name: string): boolean =>
  Boolean(opposed?.terms.some(({ input }) => input === name));

function sharedInputs(task: Task, answer: Task): Shared[] {
  const { shares = {} } = task.otherSide ?? {};
  return Object.keys(task.inputs)
    .filter((name) => name in shares || isCounted(task, name) || task.opposed?.onlyIf?.[name])
    .map((name): Shared => [name, shares[name] ?? name])
    .filter(([, theirs]) => theirs in answer.inputs);
}

/** The answering task's terms, but for those that the contest counts itself, as it does for a bare number. */
function theirOwnTerms(task: Task, answer: Task, shared: readonly Shared[]): Term[] {
  const { countedHere = [], terms = [] } = task.otherSide ?? {};
  const ids = [...countedHere, ...(task.opposed?.terms.map(({ id }) => id) ?? [])];
  const inputs = shared.filter(([ours]) => isCounted(task, ours)).map(([, theirs]) => theirs);
  return [
    ...answer.bonus.filter(({ id, input = "" }) => !ids.includes(id) && !inputs.includes(input)),
    ...terms.map((term) => defineTerm(term, task.cite)),
  ];
}

/** The opponent's check: their bonus, what forbids it, and the shared inputs that follow from what affects them. */
function theirCheck(task: Task, values: Values, opponent: Opponent, character: Character) {
  const answer = resistingTask(task, opponent);
  const shared = sharedInputs(task, answer);
  const given = Object.fromEntries(
    shared.map(([ours, theirs]) => [theirs, fitted(answer.inputs[theirs], values[ours])]),
  );
  const notes = [...character.notes];
  const note = (text: string): void => void notes.push(text);
  const situation = situationOf(answer, given, character, note);
  const { total, lines } = addUp(bonusLines(answer, situation, note, theirOwnTerms(task, answer, shared)));
  const setup = { dc: 0, ownDc: 0, bonus: total, ownBonus: total, ...situation };
  const permission = permissionFor(answer, setup);
  const guesses = answer.notes.filter(holdsIn(setup)).filter(({ assumes }) => settle(assumes, setup));
  const { ability } = answer.skill;
  const assumes = [
    ...permission.assumptions,
    ...(ability && situation.printed === undefined ? missingScore(character, ability) : []),
    ...assumptionsOf(answer, setup, guesses),
  ];
  const implied = impliedInputs(answer, given, character);
  return {
    bonus: { value: total, lines, assumes },
    blocked: permission.blocked,
    implied: shared.map(([ours, theirs]): [string, OwnValue] => [ours, { value: implied[theirs] }]),
    notes: [...notes, ...permission.notes, ...guesses.map(({ reason }) => settle(reason, setup))],
  };
}

/** What the task declares that it takes from them, for each input that the caller left out. */
function ownValues(task: Task, given: Values, character: Character, bonus: OwnValue): [string, OwnValue][] {
  const readers = {
    opponentBonus: () => bonus,
    opponentNpc: ({ actor }: Character) => ({ value: actor.npc }),
    ...task.otherSide?.fills,
    ...task.otherSide?.implies,
  };
  return Object.entries(readers).flatMap(
    ([name, read]: [string, (opponent: Character, given: Values) => OwnValue | undefined]) => {
      const own = name in task.inputs && given[name] === undefined && read(character, given);
      return own ? [[name, own]] : [];
    },
  );
}

export function resistanceOf(task: Task, given: Values, opponent: Opponent): Resistance {
  requireEntries("opponent", opponent, ["actor", "ruleset"]);
  requireEntries("opponent.actor", opponent.actor);
  if (!describeOpponent(task)) throw new InputError("opponent", opponent, `no opponent: ${task.id} takes none`);
  const { values } = readInputs(task.id, task.inputs, given);
  const character = readCharacter(opponent.actor, task.skill.rules);
  const theirs = theirCheck(task, values, opponent, character);
  const name = opponent.actor.name || "The opponent";
  const whom = opponent.actor.name || "the opponent";
  if (!isRelevant(task.inputs, "opponentBonus", values)) {
    return { inputs: {}, itemized: {}, blocked: undefined, notes: [`${name} has no part in this.`], assumptions: [] };
  }

  const inputs: Record<string, InputValue> = {};
  const itemized: Record<string, readonly Line[]> = {};
  const guesses: string[] = [];
  for (const [input, { value, lines, assumes = [] }] of [
    ...theirs.implied,
    ...ownValues(task, given, character, theirs.bonus),
  ]) {
    const fit = fitted(task.inputs[input], value);
    if (fit !== undefined) inputs[input] = fit;
    if (lines) itemized[input] = lines.map((line) => ({ ...line, label: `${name}: ${line.label}` }));
    guesses.push(...assumes);
  }
  const { blocked } = theirs;
  const hasChanged = task.otherSide?.madeEarlier && character.sheet;
  return {
    inputs,
    itemized,
    blocked: blocked && { ...blocked, reason: `${name} cannot resist. ${blocked.reason}` },
    notes: theirs.notes.map((text) => `${name}: ${text}`),
    assumptions: [
      ...(blocked ? [] : guesses.map((guess) => `${guess} for ${whom}`)),
      ...(hasChanged ? [`that what affects ${whom} now did so at the time`] : []),
    ],
  };
}
