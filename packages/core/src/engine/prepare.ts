import type { Actor } from "./actor.ts";
import { abilityCheckLines, taskBurdenLines } from "./built-lines.ts";
import { BEST_SPECIALTY } from "./general-inputs.ts";
import { isRelevant, readInputs, type Values } from "./inputs.ts";
import { addUp, type Breakdown, type Line, type Ruling } from "./lines.ts";
import { GENERAL_RULES } from "./rules.ts";
import type { Roll, Setup, Situation } from "./situation.ts";
import { skillLines, standingIn } from "./skill-bonus.ts";
import { type Rule, settle, type Task } from "./task.ts";
import { defineTerm, evaluateTerms, withoutZeros } from "./terms.ts";

/** A task worked out for one actor in one situation, from the actor's side, before any die. */
export interface Prepared {
  readonly task: Task;
  readonly setup: Setup;
  /** What outcome functions are shown. It is refilled for each throw, which is far cheaper than copying the setup. */
  readonly roll: { -readonly [Key in keyof Roll]: Roll[Key] };
  readonly bonus: Breakdown;
  readonly dc: Breakdown | undefined;
  readonly opponent: Breakdown | undefined;
  /** The side of an opposed check that does not roll, and counts as 10. */
  readonly still: { readonly side: "actor" | "opponent"; readonly cite: string } | undefined;
  readonly fixedDie: number | undefined;
  readonly blocked: Ruling | undefined;
  readonly automatic: Ruling | undefined;
  readonly notes: readonly string[];
}

const SITUATIONAL = defineTerm({ input: "situationalModifier", label: "Situation" }, "The DM");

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
  return [...lines, ...withoutZeros(evaluateTerms(task.bonus, task.inputs, situation, note))];
}

function whoIsStill({ opposed, skill, cite }: Task, situation: Situation): Prepared["still"] {
  const { playersRoll } = skill.rules;
  const npc = situation.character.actor.npc ?? false;
  if (playersRoll && npc !== situation.inputs.opponentNpc)
    return { side: npc ? "actor" : "opponent", cite: playersRoll };
  return opposed?.takes10?.(situation) ? { side: "opponent", cite } : undefined;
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
  const untrained = skill.trainedOnly && !setup.trained && !task.untrained;
  return (
    unmet ??
    (untrained ? { reason: `${skill.name} needs training: at least 1 full rank.`, cite: skill.cite } : undefined) ??
    firstRuling(task.blocked, setup)
  );
}

export function prepare(task: Task, given: unknown, actor: Actor): Prepared {
  const { skill, opposed, inputs: declared } = task;
  const character = skill.rules.readCharacter(actor, skill.rules);
  const { values, rows } = readInputs(task.id, declared, given);
  const inputs = opposed ? { ...values, opponentNpc: (given as Values).opponentNpc ?? !actor.npc } : values;
  const notes = new Set<string>();
  const note = (text: string): void => void notes.add(text);
  for (const [name, value] of Object.entries(given as Values)) {
    if (value !== undefined && value !== inputs[name] && !isRelevant(declared, name, inputs))
      note(`"${declared[name]?.label}" does not apply here.`);
  }
  const specialty = (inputs.specialty === BEST_SPECIALTY && task.specialty?.(inputs)) || inputs.specialty;
  const standing = standingIn(skill, character, specialty as string | undefined, note);
  const situation: Situation = { inputs, rows, ...standing };

  const harder = withoutZeros(evaluateTerms([SITUATIONAL], declared, situation));
  const [base, ...adjustments] = evaluateTerms(task.dc, declared, situation, note);
  const dc = base && addUp([base, ...withoutZeros(adjustments), ...harder]);
  const opponent =
    opposed && isRelevant(declared, "opponentBonus", inputs)
      ? addUp([
          ...evaluateTerms([defineTerm({ input: "opponentBonus" }, task.cite)], declared, situation),
          ...withoutZeros(evaluateTerms(opposed.terms, declared, situation)),
          ...(dc ? [] : harder),
        ])
      : undefined;
  // With nothing to raise, a harder situation comes off the result.
  const hindrance = dc || opponent ? [] : harder.map((line) => ({ ...line, value: -line.value }));
  const bonus = addUp([...actorLines(task, situation, note), ...hindrance]);

  const setup: Setup = { dc: dc?.total ?? 0, bonus: bonus.total, ...situation };
  const blocked = whyBlocked(task, setup, note);
  for (const rule of task.notes) if (!rule.when || rule.when(setup)) note(settle(rule.reason, setup));
  return {
    task,
    setup,
    roll: { natural: undefined, total: 0, margin: 0, success: false, wins: false, lead: 0, ...setup },
    bonus,
    dc,
    opponent,
    still: opponent && whoIsStill(task, situation),
    fixedDie: task.fixedDie?.(situation),
    blocked,
    automatic: blocked ? undefined : firstRuling(task.automatic, setup),
    notes: [...new Set([...notes, ...character.notes])],
  };
}
