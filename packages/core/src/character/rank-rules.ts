import type { Actor } from "../engine/actor.ts";
import { splitSpecialty, toId } from "../engine/names.ts";
import { requireType } from "../engine/require.ts";
import { canonicalSkill, skillName } from "../engine/rules.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { unknownName } from "../engine/unknown-name.ts";
import { characterIn } from "./character-in.ts";
import { type Access, accessByClass, isLanguage, maximumRanks, RANK_RULES } from "./class-skills.ts";

/** What ranks in one skill cost one actor, and the most that they may have. */
export interface RankRules {
  /** A class skill for at least one of the actor's classes. */
  readonly classSkill: boolean;
  /** Skill points for one rank, in the cheapest class. Undefined where the skill is exclusive to other classes. */
  readonly cost: number | undefined;
  /** The cost at a level of each class. A class that cannot buy the skill is left out. */
  readonly costByClass: Readonly<Record<string, number>>;
  /** The most ranks allowed. Undefined where no class was given, and for languages. */
  readonly maximum: number | undefined;
  readonly cite: string;
  /** What was assumed, and what the actor has that this ruleset does not know. */
  readonly notes: readonly string[];
}

const COSTS = { class: 1, added: 1, unknown: 1, domain: 2, "cross-class": 2 } as const;

function assumption(name: string, accesses: readonly Access[]): string[] {
  if (accesses.length === 0) return [`No class was given, so this assumes that ${name} is a class skill.`];
  if (accesses.includes("class") || accesses.includes("added")) return [];
  if (accesses.includes("unknown")) return [`Assumes that ${name} is a class skill, as nothing given rules it out.`];
  return accesses.includes("domain")
    ? [`If a domain or a discipline makes ${name} a class skill, list it in classSkills.`]
    : [];
}

/** What a rank in a skill costs an actor, and how many the actor may have. */
export function rankRules(ruleset: Ruleset, skillId: string, actor: Actor = {}): RankRules {
  const character = characterIn(ruleset, actor);
  const { rules } = ruleset;
  const id = canonicalSkill(rules, toId(requireType<string>("skill", skillId, "")));
  const [base] = splitSpecialty(id);
  if (!rules.skillIds.includes(base)) {
    throw unknownName("skill", skillId, [...rules.skillIds, ...Object.keys(rules.aliases)]);
  }
  const byClass = accessByClass(ruleset, id, character);
  const costs = [...byClass].flatMap(([classId, access]): [string, number][] =>
    access === "barred" ? [] : [[classId, COSTS[access]]],
  );
  const classSkill = byClass.size === 0 || costs.some(([, cost]) => cost === 1);
  const barred = !classSkill && costs.length === 0;
  const cheapest = classSkill ? COSTS.class : COSTS["cross-class"];
  return {
    classSkill,
    cost: barred ? undefined : cheapest,
    costByClass: Object.fromEntries(costs),
    maximum: barred ? 0 : maximumRanks(id, character, classSkill),
    cite: barred ? ruleset.skill(base).cite : RANK_RULES,
    notes: [
      ...assumption(skillName(rules, id), [...byClass.values()]),
      ...(isLanguage(id) ? ["Points buy languages here in place of ranks, so the limit on ranks does not apply."] : []),
      ...character.notes,
    ],
  };
}
