import { entryNamed, findInfluence, isWorn } from "../character/find-influence.ts";
import { nearestKnown, SKILL_FEATS } from "../character/unknown-names.ts";
import type { Actor } from "../engine/actor.ts";
import { InputError } from "../engine/input-error.ts";
import { splitSpecialty, toId } from "../engine/names.ts";
import { canonicalSkill, type Rules } from "../engine/rules.ts";
import { namesIn, namesOf, skillIdsOf } from "./match-name.ts";

type NameField =
  "totals" | "ranks" | "classSkills" | "bonuses" | "feats" | "classes" | "race" | "affectedBy" | "magicItems";

/** A name in an actor that counts for nothing in a ruleset. It may be a house rule's, or a slip of the keys. */
export interface UnknownName {
  readonly field: NameField;
  /** An id, or the part of one that is unknown: "jmup" for the feat "skill-focus:jmup". */
  readonly name: string;
  readonly nearest?: string;
}

type Unknown = readonly [name: string, nearest: string | undefined];

/** A specialty may be anything, so only one that looks like a slip is unknown. */
function unknownInSkill(id: string, rules: Rules): Unknown | undefined {
  const [base, specialty] = splitSpecialty(id);
  const known = skillIdsOf(rules);
  if (!known.includes(base)) return [base, namesIn(rules).skills.meant(base) ?? nearestKnown(base, known)];
  if (!specialty || rules.specialties.includes(canonicalSkill(rules, id))) return undefined;
  const siblings = rules.specialties.map(splitSpecialty).flatMap(([of, each]) => (of === base && each) || []);
  const nearest = nearestKnown(specialty, siblings);
  return nearest ? [id, `${base}:${nearest}`] : undefined;
}

/** The rules list only the feats that touch a skill, so only one that looks like a slip is unknown. */
function unknownInFeat(id: string, rules: Rules): Unknown | undefined {
  const [feat, skill] = splitSpecialty(id);
  if (SKILL_FEATS.includes(feat)) return skill ? unknownInSkill(skill, rules) : [feat, undefined];
  const nearest = !rules.feats.includes(feat) && nearestKnown(feat, [...rules.feats, ...SKILL_FEATS]);
  return nearest ? [feat, nearest] : undefined;
}

/** A parameter is no part of the name, so a fix keeps it. One that names a skill may have a slip of its own. */
function unknownInInfluence(field: "affectedBy" | "magicItems", id: string, rules: Rules): Unknown | undefined {
  try {
    const found = findInfluence(rules, field, id);
    if (found) return found.chosen ? unknownInSkill(found.chosen, rules) : undefined;
  } catch (error) {
    // The name is known, and a check says what is wrong with its parameter.
    if (error instanceof InputError) return undefined;
    throw error;
  }
  const [name] = splitSpecialty(id);
  // As in "rage:greater", which is not plain rage.
  if (entryNamed(rules.influences, name)) return [id, undefined];
  const offered = Object.values(rules.influences).filter((entry) => field === "affectedBy" || isWorn(entry));
  const known = offered.map((entry) => entry.id);
  return [name, nearestKnown(name, known) ?? namesOf(known).meant(name)];
}

function unknownIn(field: NameField, id: string, rules: Rules): Unknown | undefined {
  if (field === "affectedBy" || field === "magicItems") return unknownInInfluence(field, id, rules);
  if (field === "feats") return unknownInFeat(id, rules);
  if ((field === "totals" || field === "bonuses") && rules.classChecks?.includes(id)) return undefined;
  if (field !== "race" && field !== "classes") return id === "all" ? undefined : unknownInSkill(id, rules);
  const { races, classes } = namesIn(rules);
  const [known, names] = field === "race" ? [Object.keys(rules.races), races] : [rules.classes, classes];
  return known.includes(id) ? undefined : [id, names.meant(id) ?? nearestKnown(id, known)];
}

export function unknownNames({ rules }: { readonly rules: Rules }, actor: Actor): UnknownName[] {
  const namesByField: readonly (readonly [NameField, readonly string[] | undefined])[] = [
    ["totals", Object.keys(actor.totals ?? {})],
    ["ranks", Object.keys(actor.ranks ?? {})],
    ["race", actor.race ? [actor.race] : []],
    ["classes", Object.keys(actor.classes ?? {})],
    ["classSkills", actor.classSkills],
    ["feats", actor.feats],
    ["bonuses", actor.bonuses?.map(({ skill }) => skill)],
    ["affectedBy", actor.affectedBy],
    ["magicItems", actor.magicItems],
  ];
  return namesByField.flatMap(([field, names = []]) => {
    const unknown = names.map((name) => unknownIn(field, toId(name), rules)).filter((each) => each !== undefined);
    return Array.from(new Map(unknown), ([name, nearest]) => ({ field, name, ...(nearest && { nearest }) }));
  });
}

/** A copy of the actor with one name replaced in its field. Of two figures that then share a name, the better stays. */
export function replaceName(actor: Actor, { field, name }: UnknownName, replacement: string): Actor {
  const rename = (given: string): string => {
    const parts = `:${toId(given)}:`;
    return parts.includes(`:${name}:`) ? parts.replace(`:${name}:`, `:${toId(replacement)}:`).slice(1, -1) : given;
  };
  if (actor[field] === undefined) return actor;
  switch (field) {
    case "race":
      return { ...actor, race: rename(actor.race ?? "") };
    case "bonuses":
      return { ...actor, bonuses: (actor.bonuses ?? []).map((bonus) => ({ ...bonus, skill: rename(bonus.skill) })) };
    case "feats":
    case "classSkills":
    case "affectedBy":
    case "magicItems":
      return { ...actor, [field]: [...new Set(actor[field]?.map(rename))] };
    default: {
      const table = new Map<string, number>();
      for (const [key, value] of Object.entries(actor[field] ?? {})) {
        table.set(rename(key), Math.max(value, table.get(rename(key)) ?? value));
      }
      return { ...actor, [field]: Object.fromEntries(table) };
    }
  }
}
