import { isWorn } from "../../character/find-influence.ts";
import { ABILITY_NAMES, type Ability } from "../../engine/actor.ts";
import { type Reading, taken } from "../reading.ts";
import { isAbility, type Section, sectionsOfKind } from "../sections/section.ts";
import { leadingTerms } from "./figure.ts";
import { bodyOf, takeFirst, type Value } from "./first-value.ts";

export const modifierOf = (score: number): number => Math.floor((score - 10) / 2);

/** "16", "16 +3", "+3 (16)" and "14 + 2 = 16". */
function scoreIn(body: string, { ruleset }: Reading): Value | undefined {
  // An actor's scores hold what it always wears, as the second of "16 (18 with gloves)" does.
  const [, worn, item] = /^\d+ ?\((\d+) w(?:ith |\/ ?)(\w+)/.exec(body.toLowerCase()) ?? [];
  if (Object.values(ruleset.rules.influences).some((each) => isWorn(each) && each.id.startsWith(`${item}-`)))
    return { value: Number(worn) };
  const plain = body
    .replace(/^([+-]\d+) ?[(/[] ?(\d+)[)\]]?/, "$2 $1")
    .replace(/^\([a-z]+\):? ?|^- |^-(?=\d\d|[6-9])/i, "");
  const terms = leadingTerms(plain);
  const [first, ...rest] = terms;
  if (!first) return undefined;
  // In "16 = +3" and "16 +3 = 14 + 2", the sum gives no score.
  const total = terms.find(({ role, isSigned }) => role === "total" && !isSigned);
  if (total && (total === first || rest.length > 1)) return total;
  if (first.isSigned) return undefined;
  // In "14 + 2 (belt)" the second figure is only like the modifier.
  const namesPart = /^\d+ ?\+ ?\d+ ?\(?(?!mod)[a-z]{3}/.test(plain);
  const isSure =
    !namesPart && rest.every(({ value }) => value === first.value || value === modifierOf(first.value) || value === 0);
  return { value: first.value, doubt: isSure ? undefined : `was taken as a score of ${first.value}` };
}

export function readScores(sections: readonly Section[], reading: Reading): void {
  const hasNeighbour = (index: number): boolean => [-1, 1].some((step) => isAbility(sections[index + step]?.kind));
  // Scores stand together. One that stands apart, as in a sum or a prerequisite, counts only for want of those.
  const together = sections.filter(({ kind }, index) => isAbility(kind) && hasNeighbour(index));
  const abilities = Object.keys(ABILITY_NAMES) as Ability[];
  for (const key of abilities) {
    const [given = []] = [together, sections].map((each) => sectionsOfKind(each, key)).filter(({ length }) => length);
    takeFirst(reading, { field: "abilities", key }, given, (body) => scoreIn(body, reading));
    // A second score, as in a rage. A signed figure is only the modifier.
    for (const section of given.slice(0, 1)) {
      const [printed, score, other] = /^(\d+) ?(?:\(|\/)(\d+)(?:[^)]*\))?/.exec(bodyOf(section)) ?? [];
      if (printed && Number(other) !== modifierOf(Number(score))) reading.notes.add(`${section.label} ${printed}`);
    }
  }
  const missing = abilities.filter((key) => taken(reading, "abilities", key) === undefined);
  if (missing.length > 0 && sections.some(({ kind }) => isAbility(kind))) {
    const names = missing.map((key) => ABILITY_NAMES[key]).join(", ");
    reading.warnings.add(`No score was read for ${names}: unlisted skills take 10.`);
  }
}
