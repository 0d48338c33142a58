import { readCharacter } from "../character/character.ts";
import type { Actor } from "../engine/actor.ts";
import { isRelevant, readInputs, type Values } from "../engine/inputs.ts";
import { addUp, type Breakdown, type Line, type Ruling } from "../engine/lines.ts";
import { holdsIn, settle } from "../engine/rule.ts";
import type { Setup, Situation } from "../engine/situation.ts";
import type { Task } from "../engine/task.ts";
import { defineTerm, evaluateTerms } from "../engine/terms.ts";
import { bonusLines, situationOf } from "./acting.ts";
import { assumptionsOf } from "./assumptions.ts";
import { firstRuling, permissionFor } from "./blocked.ts";
import { type Contest, contestOf } from "./contest.ts";
import { differenceLines } from "./influence-lines.ts";
import { rolledIn } from "./influence-reach.ts";
import { whySpared } from "./influence-rulings.ts";
import type { Opponent } from "./opponent.ts";
import { resistanceOf } from "./resistance.ts";

/** A task worked out for one actor in one situation, from the actor's side, before any die. */
export interface Prepared {
  readonly task: Task;
  /** What the task's functions are shown. */
  readonly setup: Setup;
  readonly bonus: Breakdown;
  readonly dc: Breakdown | undefined;
  readonly contest: Contest;
  readonly fixedDie: number | undefined;
  readonly blocked: Ruling | undefined;
  /** The task, or each merged skill's form of it that is not blocked. */
  readonly ways: readonly Task[];
  readonly outOfReach: Ruling | undefined;
  readonly opponentBlocked: Ruling | undefined;
  readonly automatic: Ruling | undefined;
  readonly notes: readonly string[];
  readonly assumptions: readonly string[];
}

type Note = (text: string) => void;

export const THE_DM = "The DM";
const SITUATIONAL = [defineTerm({ input: "situationalModifier", label: "Situation" }, THE_DM)];

/** A stated DC holds the inputs that it was stated for, so only what differs from those moves it. */
function ownDcLines({ id, dc, inputs, statedDc }: Task, situation: Situation, note: Note): Line[] {
  const lines = evaluateTerms(dc, inputs, situation, note);
  if (!statedDc) return lines;
  const { values, rows } = readInputs(id, inputs, statedDc.inputs);
  const held = evaluateTerms(dc, inputs, { ...situation, inputs: values, rows });
  return [...statedDc.lines, ...differenceLines(held, lines)];
}

/** Undefined where nobody resists. */
function opponentLines({ opposed, inputs, cite }: Task, situation: Situation): Line[] | undefined {
  if (!opposed || !isRelevant(inputs, "opponentBonus", situation.inputs)) return undefined;
  return evaluateTerms([defineTerm({ input: "opponentBonus" }, cite), ...opposed.terms], inputs, situation);
}

/** The DM's adjustment raises the DC, or else the opponent's total. With neither, it comes off the actor's bonus. */
function figuresOf(task: Task, situation: Situation, note: Note) {
  const harder = situation.inputs.situationalModifier ? evaluateTerms(SITUATIONAL, task.inputs, situation) : [];
  const dcLines = ownDcLines(task, situation, note);
  const dc = dcLines.length > 0 ? addUp([...dcLines, ...harder]) : undefined;
  const opposing = opponentLines(task, situation);
  const opponent = opposing && addUp(dc ? opposing : [...opposing, ...harder]);
  const hindrance = dc || opponent ? [] : harder.map((line) => ({ ...line, value: -line.value }));
  const bonus = addUp([...bonusLines(task, situation, note), ...hindrance]);
  const ownBonus = addUp(bonus.lines.filter(({ type }) => type !== "circumstance")).total;
  return { dc, opponent, bonus, ownDc: addUp(dcLines).total, ownBonus };
}

export function prepare(task: Task, given: Values, actor: Actor, against?: Opponent): Prepared {
  const character = readCharacter(actor, task.skill.rules);
  const notes = new Set<string>();
  const note: Note = (text) => void notes.add(text);
  const resistance = against === undefined ? undefined : resistanceOf(task, given, against);
  const situation = resistance
    ? { itemized: resistance.itemized, ...situationOf(task, { ...given, ...resistance.inputs }, character, note) }
    : situationOf(task, given, character, note);
  const { dc, opponent, bonus, ownDc, ownBonus } = figuresOf(task, situation, note);
  const setup: Setup = { dc: dc?.total ?? 0, ownDc, bonus: bonus.total, ownBonus, ...situation };
  const permission = permissionFor(task, setup);
  const { blocked } = permission;
  const outOfReach = task.unconcealed && !blocked ? permissionFor(task.unconcealed, setup).blocked : undefined;
  const opponentBlocked = resistance?.blocked;
  // An opponent who cannot resist loses, but a DC beside the contest must still be met.
  const walkover = opponentBlocked && !(dc && opponent) ? opponentBlocked : undefined;
  const isUnresisted = opponentBlocked && !walkover;

  const held = task.notes.filter(holdsIn(setup));
  permission.notes.forEach(note);
  for (const { reason } of held) note(settle(reason, setup));
  character.notes.forEach(note);
  resistance?.notes.forEach(note);
  if (isUnresisted) note(opponentBlocked.reason);
  const guesses = [...permission.assumptions, ...assumptionsOf(task, setup, held), ...(resistance?.assumptions ?? [])];
  return {
    task,
    setup,
    bonus,
    dc,
    contest: contestOf(task, setup, isUnresisted ? undefined : opponent),
    fixedDie: task.fixedDie?.(setup),
    blocked,
    ways: permission.ways,
    outOfReach,
    opponentBlocked,
    automatic:
      blocked || outOfReach
        ? undefined
        : (whySpared(rolledIn(task, setup), character) ?? firstRuling(task.automatic, setup) ?? walkover),
    notes: [...notes],
    assumptions: blocked ? [] : [...new Set(guesses)],
  };
}
