import { readCharacter } from "../character/character.ts";
import type { Actor, Character } from "../engine/actor.ts";
import { BEST_SPECIALTY } from "../engine/general-inputs.ts";
import { isRelevant, readInputs, type Values } from "../engine/inputs.ts";
import { addUp, type Breakdown, type Line, type Ruling } from "../engine/lines.ts";
import type { Setup, Situation } from "../engine/situation.ts";
import { type Need, settle, type Task } from "../engine/task.ts";
import { defineTerm, evaluateTerms } from "../engine/terms.ts";
import { assumptionsOf } from "./assumptions.ts";
import { firstRuling, whyBlocked } from "./blocked.ts";
import { taskBurdenLines } from "./built-lines.ts";
import { type Contest, contestOf } from "./contest.ts";
import { rolledIn } from "./influence-reach.ts";
import { impliedInputs, whyForbidden, whySpared } from "./influence-rulings.ts";
import { type Opponent, opposingTask } from "./opponent.ts";
import { ownLines, standingIn } from "./standing.ts";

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
  readonly automatic: Ruling | undefined;
  readonly notes: readonly string[];
  readonly assumptions: readonly string[];
}

const SITUATIONAL = [defineTerm({ input: "situationalModifier", label: "Situation" }, "The DM")];

function actorLines(task: Task, situation: Situation, note: (text: string) => void): Line[] {
  const { skill } = task;
  const lines = ownLines(rolledIn(task, situation), situation, note);
  if (task.armorPenalty && !skill.armorPenalty) {
    lines.push(...taskBurdenLines(situation, task.armorPenalty, skill.ability));
  }
  return evaluateTerms(task.bonus, task.inputs, situation, note, lines);
}

/** Checks the inputs and the actor, and finds how the actor stands in the task's skill. */
function situationOf(task: Task, given: Values, character: Character, note: (text: string) => void): Situation {
  const asGiven = readInputs(task.id, task.inputs, given);
  const implied = impliedInputs(task, given, character);
  const { values, rows } = Object.keys(implied).length
    ? readInputs(task.id, task.inputs, { ...given, ...implied })
    : asGiven;
  if (task.opposed) values.opponentNpc = given.opponentNpc ?? !character.actor.npc;
  for (const [name, value] of Object.entries(given)) {
    const isIgnored = value !== undefined && !isRelevant(task.inputs, name, values) && value !== values[name];
    if (isIgnored) note(`"${task.inputs[name]?.label}" does not apply here.`);
  }
  const named = values.specialty?.toString();
  const specialty = named === BEST_SPECIALTY ? task.specialty?.(values) || named : named;
  if (!task.classCheck) return { inputs: values, rows, ...standingIn(task.skill, character, specialty, note) };
  const standing = standingIn(task.skill, character, undefined, note);
  return { inputs: values, rows, ...standing, printed: character.totals.get(task.classCheck) };
}

/** An opponent's own part of a contest, before the task adds to it. */
interface Resistance {
  readonly bonus: Breakdown;
  readonly inputs: Values;
  readonly notes: readonly string[];
  readonly assumptions: readonly string[];
}

function resistanceOf(task: Task, opponent: Opponent): Resistance {
  const theirs = opposingTask(task, opponent);
  const character = readCharacter(opponent.actor, task.skill.rules);
  const { name = "The opponent", npc } = opponent.actor;
  const notes = [...character.notes];
  const note = (text: string): void => void notes.push(text);
  const situation = situationOf(theirs, {}, character, note);
  const bonus = addUp(actorLines(theirs, situation, note));
  const setup = { dc: 0, ownDc: 0, bonus: bonus.total, ownBonus: bonus.total, ...situation };
  // What becomes of a contest that one side cannot enter is the DM's to say, so it is rolled, with a warning.
  const ban = whyForbidden(rolledIn(theirs, setup), setup);
  if (ban) note(ban.reason);
  const lines = bonus.lines.map((line) => ({ ...line, label: `${name}: ${line.label}` }));
  return {
    bonus: { ...bonus, lines },
    inputs: { opponentBonus: bonus.total, ...(npc !== undefined && { opponentNpc: npc }) },
    notes: notes.map((text) => `${name}: ${text}`),
    assumptions: ban ? [`that ${name} can still use ${theirs.skill.name}`] : [],
  };
}

/** Undefined where nobody resists. */
function opponentLines(task: Task, situation: Situation, resistance: Resistance | undefined): Line[] | undefined {
  const { opposed, inputs, cite } = task;
  if (!opposed || !isRelevant(inputs, "opponentBonus", situation.inputs)) return undefined;
  const own =
    resistance?.bonus.lines ?? evaluateTerms([defineTerm({ input: "opponentBonus" }, cite)], inputs, situation);
  return evaluateTerms(opposed.terms, inputs, situation, undefined, [...own]);
}

/** The DM's adjustment raises the DC, or else the opponent's total. With neither, it comes off the actor's bonus. */
function figuresOf(task: Task, situation: Situation, resistance: Resistance | undefined, note: (text: string) => void) {
  const harder = situation.inputs.situationalModifier ? evaluateTerms(SITUATIONAL, task.inputs, situation) : [];
  const dcLines = evaluateTerms(task.dc, task.inputs, situation, note);
  const dc = dcLines.length > 0 ? addUp([...dcLines, ...harder]) : undefined;
  const opposing = opponentLines(task, situation, resistance);
  const opponent = opposing && addUp(dc ? opposing : [...opposing, ...harder]);
  const hindrance = dc || opponent ? [] : harder.map((line) => ({ ...line, value: -line.value }));
  const bonus = addUp([...actorLines(task, situation, note), ...hindrance]);
  const ownBonus = addUp(bonus.lines.filter(({ type }) => type !== "circumstance")).total;
  return { dc, opponent, bonus, ownDc: addUp(dcLines).total, ownBonus };
}

export function prepare(task: Task, given: Values, actor: Actor, against?: Opponent): Prepared {
  const character = readCharacter(actor, task.skill.rules);
  const notes = new Set<string>();
  const note = (text: string): void => void notes.add(text);
  const resistance = against === undefined ? undefined : resistanceOf(task, against);
  const situation = situationOf(task, resistance ? { ...given, ...resistance.inputs } : given, character, note);
  const { dc, opponent, bonus, ownDc, ownBonus } = figuresOf(task, situation, resistance, note);
  const resisted = opponent && resistance;
  const setup: Setup = { dc: dc?.total ?? 0, ownDc, bonus: bonus.total, ownBonus, ...situation };
  const waived: Need[] = [];
  const blocked = whyBlocked(task, setup, note, waived);

  const held = task.notes.filter(({ when }) => !when || when(setup));
  for (const { reason } of held) note(settle(reason, setup));
  character.notes.forEach(note);
  resisted?.notes.forEach(note);
  return {
    task,
    setup,
    bonus,
    dc,
    contest: contestOf(task, setup, opponent),
    fixedDie: task.fixedDie?.(setup),
    blocked,
    automatic: blocked
      ? undefined
      : (whySpared(rolledIn(task, setup), character) ?? firstRuling(task.automatic, setup)),
    notes: [...notes],
    assumptions: blocked ? [] : [...assumptionsOf(task, setup, waived, held), ...(resisted?.assumptions ?? [])],
  };
}
