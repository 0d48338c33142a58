import { ABILITY_NAMES } from "../engine/actor.ts";
import { type Checks, type Figure, figureOf, type Influence } from "../engine/influence.ts";
import { own, spaced, toName } from "../engine/names.ts";
import { type Rules, skillName } from "../engine/rules.ts";
import { capitalized, listOf, signed } from "../engine/wording.ts";

/** What is known of an entry's parameter. With no `x`, the words speak of X and explain it. */
interface Known {
  readonly x?: number | undefined;
  readonly chosen?: string | undefined;
}

const abilityName = (id: string): string | undefined => own<string>(ABILITY_NAMES, id);

function figureText(figure: Figure, { x }: Known): string {
  if (typeof figure === "number" || x !== undefined) return signed(figureOf(figure, x ?? 0));
  return figure.replace("x", "X").replace("-", "−");
}

function checksText(checks: Checks, kind: "skill" | "ability", rules: Rules, { chosen }: Known): string {
  if (checks === "all") return `${kind} checks`;
  if (checks === "opposed") return `opposed ${kind} checks`;
  if (checks === "reaction") return `${kind} checks made as reactions`;
  if (checks === "chosen") return chosen ? skillName(rules, chosen) : "one skill";
  const ability = abilityName(checks);
  if (ability) return kind === "skill" ? `${ability} skills` : `${ability} checks`;
  const [skill = "", verb] = checks.split(".");
  return skillName(rules, skill) + (verb ? ` (${spaced(verb)})` : "");
}

/** One clause for each figure: "+5 competence on Swim and Climb". */
function figureClauses(entry: Influence, rules: Rules, known: Known): string[] {
  const targets = new Map<string, Set<string>>();
  const add = (figure: Figure, word: string, target: string, type = entry.type): void => {
    const isTyped = type && figureOf(figure, 1) > 0;
    const opening = `${figureText(figure, known)}${isTyped ? ` ${type}` : ""} ${word}`;
    targets.set(opening, (targets.get(opening) ?? new Set<string>()).add(target));
  };
  for (const [ability, figure] of Object.entries(entry.scores ?? {})) add(figure, "to", abilityName(ability) ?? "");
  for (const [checks, figure] of Object.entries(entry.skills ?? {}))
    add(figure, "on", checksText(checks, "skill", rules, known));
  for (const [checks, figure] of Object.entries(entry.abilityChecks ?? {}))
    add(figure, "on", checksText(checks, "ability", rules, known));
  if (entry.attackRolls) add(entry.attackRolls, "on", "attack rolls");
  for (const [save, figure] of Object.entries(entry.saves ?? {}))
    add(figure, "on", save === "all" ? "saves" : `${toName(save)} saves`, entry.saveType);
  if (entry.effectiveLevel) add(entry.effectiveLevel, "to", "effective level");
  return [...targets].map(([opening, names]) => `${opening} ${listOf(names)}`);
}

function bodyClauses(entry: Influence): (string | false | 0 | undefined)[] {
  const { setsScores = {}, size, landSpeed, everySpeed, climbSpeed, swimSpeed, checkPenalty } = entry;
  return [
    entry.leavesOne && "no score falls below 1",
    ...Object.entries(setsScores).map(([ability, score]) => `${abilityName(ability)} becomes ${score}`),
    size && `one size ${size > 0 ? "larger" : "smaller"}`,
    landSpeed && (landSpeed === "doubled" ? "land speed doubles" : `+${landSpeed} ft to land speed`),
    everySpeed && `+${everySpeed} ft to every speed, up to double`,
    entry.halfSpeed && (entry.halfSpeed === "land" ? "half land speed" : "half speed"),
    climbSpeed && `a climb speed of ${climbSpeed} ft`,
    swimSpeed && `a swim speed of ${swimSpeed} ft`,
    checkPenalty && `an armor check penalty of ${signed(checkPenalty)}`,
  ];
}

function meaningOfX({ parameter, byLevelOf, steps, rate }: Influence): string | undefined {
  const level = `${byLevelOf ?? "caster"} level`;
  if (steps) {
    const figures = Object.entries(steps).map(([from, x], index) => (index ? `${x} from ${level} ${from}` : `${x}`));
    return `X is ${listOf(figures, "disjunction")}`;
  }
  if (rate) return `X is the ${level}${rate.levels > 1 ? ` ÷ ${rate.levels}` : ""}, up to ${rate.most}`;
  if (!parameter || parameter.kind === "skill") return undefined;
  if (parameter.kind === "count") return "X is the count";
  if (parameter.values) return `X is ${listOf(parameter.values.map(String), "disjunction")}`;
  return `X is ${parameter.least} to ${parameter.most}`;
}

/** One sentence on what an entry does, worded from its data. */
export function influenceSummary(entry: Influence, rules: Rules, known: Known = {}): string {
  const { forbids, spares, feat, actsAs } = entry;
  const clauses = [
    ...figureClauses(entry, rules, known),
    ...bodyClauses(entry),
    entry.fullBaseAttack && "base attack equals level",
    entry.immuneToFear && "immune to fear",
    forbids && `rules out ${listOf(new Set(forbids.map(({ what }) => what)))}`,
    spares && `no check for ${listOf(spares.map((checks) => checksText(checks, "skill", rules, known)))}`,
    feat && `the ${toName(feat)} feat`,
    actsAs && `counts as a ${actsAs} for these`,
    known.x === undefined && meaningOfX(entry),
  ];
  return `${capitalized(clauses.filter(Boolean).join("; "))}.`;
}
