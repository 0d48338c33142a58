import type { Actor, Character } from "../engine/actor.ts";
import type { Ruling } from "../engine/lines.ts";
import { own, spaced, splitSpecialty } from "../engine/names.ts";
import { canonicalSkill, skillName } from "../engine/rules.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { count, listOf, numeral } from "../engine/wording.ts";
import { characterIn } from "./character-in.ts";
import {
  type Access,
  accessByClass,
  characterLevel,
  isLanguage,
  maximumRanks,
  mayBeClassSkill,
  RANK_RULES,
} from "./class-skills.ts";
import { type Budget, budgetOf, type ClassLevels, firstClassOf } from "./skill-points.ts";

/** One way in which a character's ranks break the rules, with the rule that they break. */
export interface IllegalRank extends Ruling {
  /** A skill's id, or "all" where the ranks together cost too much. */
  readonly skill: string;
}

interface Holding {
  readonly id: string;
  readonly ranks: number;
  /** One for each of the character's classes. */
  readonly accesses: readonly Access[];
}

function holdingsOf(ruleset: Ruleset, character: Character): Holding[] {
  const held = new Map<string, number>();
  for (const [given, ranks] of character.ranks) {
    // A sheet may list "Perform (lute)" and "Perform (dance)" where the edition has only one such skill.
    const skill = ruleset.skills.find(({ id }) => id === splitSpecialty(given)[0]);
    const id = skill && !skill.specialties && !isLanguage(given) ? skill.id : given;
    if (ranks > 0) held.set(id, Math.max(ranks, held.get(id) ?? 0));
  }
  return [...held].map(([id, ranks]) => ({ id, ranks, accesses: [...accessByClass(ruleset, id, character).values()] }));
}

const isBarred = ({ accesses }: Holding): boolean => accesses.every((access) => access === "barred");

function faultsIn(holding: Holding, ruleset: Ruleset, character: Character): IllegalRank[] {
  const { id, ranks, accesses } = holding;
  const name = skillName(ruleset.rules, id);
  if (isBarred(holding)) {
    const { exclusiveTo = [], cite } = ruleset.skill(id);
    const classes = `${listOf(exclusiveTo)} ${exclusiveTo.length > 1 ? "classes" : "class"}`;
    return [{ skill: id, reason: `${name} is exclusive to the ${classes}.`, cite }];
  }
  const reasons: string[] = [];
  const classSkill = accesses.some(mayBeClassSkill);
  const maximum = maximumRanks(id, character, classSkill) ?? Infinity;
  if (ranks > maximum) {
    const kind = classSkill ? "any skill" : "a cross-class skill";
    const limit = `at level ${characterLevel(character)} the limit for ${kind} is ${numeral(maximum)}`;
    reasons.push(`${name} has ${count(ranks, "rank")}, and ${limit}.`);
  }
  const onlyWhole = (access: Access): boolean =>
    access === "class" || access === "barred" || (access === "added" && accesses.length === 1);
  if (!Number.isInteger(ranks) && accesses.every(onlyWhole)) {
    reasons.push(`${name} has a half rank, but none of these classes buys it as a cross-class skill.`);
  }
  return reasons.map((reason) => ({ skill: id, reason, cite: RANK_RULES }));
}

interface Spending extends Budget {
  /** The points for reading and writing, which are not in `needed`. */
  readonly literacy: number;
  readonly firstClass: string;
}

/** Undefined without an Intelligence score, or with a class from another book. */
function spendingOn(holdings: readonly Holding[], ruleset: Ruleset, character: Character): Spending | undefined {
  const classes: ClassLevels[] = [];
  for (const [id, levels] of character.classes) {
    const table = own(ruleset.rules.classTables, id);
    if (!table) return undefined;
    classes.push({ id, table, levels });
  }
  if (character.actor.abilities?.int === undefined) return undefined;

  const purchases = holdings
    .filter((holding) => !isBarred(holding))
    .map(({ ranks, accesses }) => ({
      ranks,
      cheapIn: accesses.map(mayBeClassSkill),
      exclusive: accesses.includes("barred"),
    }));
  // Forgery is closed to the illiterate, and a level in any literate class teaches letters for free.
  const forges = holdings.some(({ id }) => id === canonicalSkill(ruleset.rules, "forgery"));
  const literacy = forges ? Math.min(...classes.map(({ table }) => table.literacyPoints ?? 0)) : 0;
  return { ...budgetOf(classes, purchases, character), literacy, firstClass: firstClassOf(classes)?.id ?? "" };
}

function overspending(holdings: readonly Holding[], ruleset: Ruleset, character: Character): string | undefined {
  const spending = spendingOn(holdings, ruleset, character);
  if (!spending) return undefined;
  const { available, needed, unpaidExclusive, literacy, firstClass } = spending;
  if (unpaidExclusive > 0) {
    return `The exclusive skills have ${count(unpaidExclusive, "rank")} more than the classes that may buy them can pay for.`;
  }
  if (needed + literacy <= available) return undefined;
  const what = literacy ? "These ranks, with the literacy that Forgery needs," : "These ranks";
  const order =
    character.classes.size > 1
      ? `, with ${spaced(firstClass)} as the first class. List first the class that was taken at 1st level`
      : "";
  return `${what} cost at least ${needed + literacy} skill points, and these levels give ${available}${order}.`;
}

/** A race from another book may have Hit Dice of its own, which bring points, class skills and higher limits. */
function canJudge({ rules }: Ruleset, { race, classes }: Character): boolean {
  return classes.size > 0 && (race === undefined || own(rules.races, race) !== undefined);
}

/** The points that an actor's levels give, and the most that can be left. Undefined where the actor does not settle them. */
export function skillPoints(ruleset: Ruleset, actor: Actor): { available: number; left: number } | undefined {
  const character = characterIn(ruleset, actor);
  if (!canJudge(ruleset, character)) return undefined;
  const spending = spendingOn(holdingsOf(ruleset, character), ruleset, character);
  return spending && { available: spending.available, left: spending.available - spending.needed - spending.literacy };
}

/**
 * What no legal history of the character could explain about its ranks. An omitted fact, or one from another book,
 * counts in its favor, so an empty list is no proof that the ranks are legal.
 */
export function illegalRanks(ruleset: Ruleset, actor: Actor = {}): IllegalRank[] {
  const character = characterIn(ruleset, actor);
  if (!canJudge(ruleset, character)) return [];
  const holdings = holdingsOf(ruleset, character);
  const reason = overspending(holdings, ruleset, character);
  return [
    ...holdings.flatMap((holding) => faultsIn(holding, ruleset, character)),
    ...(reason ? [{ skill: "all", reason, cite: RANK_RULES }] : []),
  ];
}
