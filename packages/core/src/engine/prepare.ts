import type { Actor } from "./actor.ts";
import { abilityCheckLines, taskBurdenLines } from "./built-lines.ts";
import { tieRankOf } from "./contest.ts";
import { BEST_SPECIALTY } from "./general-inputs.ts";
import { isRelevant, readInputs, type Values } from "./inputs.ts";
import { addUp, type Breakdown, type Line, type Ruling } from "./lines.ts";
import { joined } from "./merge.ts";
import { GENERAL_RULES, type Naturals } from "./rules.ts";
import type { Blank, Setup, Situation } from "./situation.ts";
import { skillLines, standingIn } from "./standing.ts";
import { type Rule, settle, type Task } from "./task.ts";
import { defineTerm, evaluateTerms } from "./terms.ts";

/** A task worked out for one actor in one situation, from the actor's side, before any die. */
export interface Prepared {
  readonly task: Task;
  /** What the task's functions are shown. It is refilled for each throw. */
  readonly setup: Blank;
  readonly bonus: Breakdown;
  readonly dc: Breakdown | undefined;
  readonly opponent: Breakdown | undefined;
  /** Set, to the rule's citation, where one side of an opposed check does not roll and counts as 10. */
  readonly stillCite: string | undefined;
  /** That side is the actor. */
  readonly swapped: boolean;
  readonly naturals: Naturals | undefined;
  /** Above 0 where the actor wins on equal totals, and 0 where they reroll. */
  readonly tieRank: number;
  readonly fixedDie: number | undefined;
  readonly blocked: Ruling | undefined;
  readonly automatic: Ruling | undefined;
  readonly notes: readonly string[];
}

const SITUATIONAL = [defineTerm({ input: "situationalModifier", label: "Situation" }, "The DM")];

export function firstRuling(rules: readonly Rule[], setup: Setup): Ruling | undefined {
  const rule = rules.find(({ when }) => !when || when(setup));
  return rule && { reason: settle(rule.reason, setup), cite: rule.cite ?? GENERAL_RULES };
}

function actorLines(task: Task, situation: Situation, note: (text: string) => void): Line[] {
  const { skill } = task;
  const ability = task.ability?.(situation);
  const lines = ability ? abilityCheckLines(situation, ability) : skillLines(skill, situation, note);
  const { armor, shield, carriedPounds } = situation.character;
  if (task.armorPenalty && !skill.armorPenalty && (armor || shield || carriedPounds)) {
    lines.push(...taskBurdenLines(situation, task.armorPenalty, skill.ability));
  }
  return evaluateTerms(task.bonus, task.inputs, situation, note, lines);
}

function whyBlocked(task: Task, setup: Setup, note: (text: string) => void): Ruling | undefined {
  const { skill } = task;
  const { character } = setup;
  let unmet: Ruling | undefined;
  for (const need of task.needs) {
    const ruling = firstRuling([need], setup);
    const { classes, feat } = need;
    const met = classes?.some(character.level) || (feat && character.hasFeat(feat));
    if (!ruling || met) continue;
    if (classes && character.classes.size === 0)
      note(`${ruling.reason} No class was given, so this assumes one that can.`);
    else if (feat && !character.actor.feats) note(`${ruling.reason} No feats were given, so this assumes the feat.`);
    else unmet ??= ruling;
  }
  if (skill.trainedOnly && !setup.trained && !task.untrained)
    unmet ??= { reason: `${skill.name} needs training: at least 1 full rank.`, cite: skill.cite };
  return unmet ?? firstRuling(task.blocked, setup);
}

export function prepare(task: Task, given: Values, actor: Actor): Prepared {
  const { skill, opposed, inputs: declared } = task;
  const character = skill.rules.readCharacter(actor, skill.rules);
  const notes: string[] = [];
  const note = (text: string): void => void (notes.includes(text) || notes.push(text));
  const [inputs, rows] = readInputs(task.id, declared, given);
  if (opposed) inputs.opponentNpc = given.opponentNpc ?? !actor.npc;
  for (const name in given) {
    const value = given[name];
    if (value !== undefined && !isRelevant(declared, name, inputs) && value !== inputs[name])
      note(`"${declared[name]?.label}" does not apply here.`);
  }
  const specialty = (inputs.specialty === BEST_SPECIALTY && task.specialty?.(inputs)) || inputs.specialty;
  const setup = standingIn(skill, character, specialty as string | undefined, note) as Blank;
  setup.inputs = inputs;
  setup.rows = rows;

  const harder = inputs.situationalModifier ? evaluateTerms(SITUATIONAL, declared, setup) : [];
  const dcLines = evaluateTerms(task.dc, declared, setup, note);
  const dc = dcLines[0] && addUp(joined(dcLines, harder));
  const opponent =
    opposed && isRelevant(declared, "opponentBonus", inputs)
      ? addUp([
          ...evaluateTerms([defineTerm({ input: "opponentBonus" }, task.cite), ...opposed.terms], declared, setup),
          ...(dc ? [] : harder),
        ])
      : undefined;
  // With nothing to raise, a harder situation comes off the result.
  const hindrance = dc || opponent ? [] : harder.map((line) => ({ ...line, value: -line.value }));
  const bonus = addUp(joined(actorLines(task, setup, note), hindrance));
  setup.dc = dc?.total ?? 0;
  setup.bonus = bonus.total;

  const blocked = whyBlocked(task, setup, note);
  for (const rule of task.notes) if (!rule.when || rule.when(setup)) note(settle(rule.reason, setup));
  character.notes.forEach(note);
  const { playersRoll, naturals } = skill.rules;
  const npc = Boolean(actor.npc);
  const playerRolls = opponent && npc !== inputs.opponentNpc ? playersRoll : undefined;
  const stillCite = playerRolls ?? (opponent && opposed?.takes10?.(setup) ? task.cite : undefined);
  const swapped = npc && playerRolls !== undefined;
  // Against a side that counts as 10, the roller need only meet the DC.
  const ties = swapped ? "opponent" : stillCite ? "actor" : opposed?.ties;
  return {
    task,
    setup,
    bonus,
    dc,
    opponent,
    stillCite,
    swapped,
    naturals,
    tieRank: tieRankOf(ties, "actor", bonus.total) - tieRankOf(ties, "opponent", opponent?.total ?? 0),
    fixedDie: task.fixedDie?.(setup),
    blocked,
    automatic: blocked ? undefined : firstRuling(task.automatic, setup),
    notes,
  };
}
