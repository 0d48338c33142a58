import type { Character } from "../engine/actor.ts";
import type { ClassTable } from "../engine/classes.ts";
import { own, splitSpecialty } from "../engine/names.ts";
import { canonicalSkill } from "../engine/rules.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { sum } from "../engine/sum.ts";

/** The 3.0 text on buying ranks is not at hand, so both editions follow 3.5. */
export const RANK_RULES = "3.5 SRD, Skills Summary";

export const classTable = (skillPoints: number, skills: string): ClassTable => ({
  skillPoints,
  skills: skills.split(" "),
});

/** How the levels of one class can buy a skill. */
export type Access =
  | "class"
  /** Among the actor's own `classSkills`, which do not say what class they came from. */
  | "added"
  /** Turns on something not known: a class or skill from another book, an expert's picks, a specialty. */
  | "unknown"
  /** Cross-class, unless a domain or a discipline that the actor did not list adds it. */
  | "domain"
  | "cross-class"
  | "barred";

export const mayBeClassSkill = (access: Access): boolean => access !== "cross-class" && access !== "barred";

/** A ruleset, or as many of its skills as are at hand. */
type KnownSkills = Pick<Ruleset, "rules" | "skills">;

/** The access that each of a character's classes has to a skill, given by its canonical id. */
export function accessByClass(
  { rules, skills }: KnownSkills,
  skillId: string,
  character: Character,
): Map<string, Access> {
  const [base] = splitSpecialty(skillId);
  const exclusiveTo = skills.find(({ id }) => id === base)?.exclusiveTo;
  const canonical = (ids: readonly string[] = []): string[] => ids.map((id) => canonicalSkill(rules, id));
  const covers = (ids: readonly string[]): boolean => ids.includes(skillId) || ids.includes(base);
  const picksOmitted = !character.actor.classSkills;

  function accessOf(classId: string): Access {
    const table = own(rules.classTables, classId);
    const listed = canonical(table?.skills);
    if (covers(listed) || exclusiveTo?.includes(classId)) return "class";
    if (covers(character.classSkills)) return "added";
    const specialtyOmitted = [...listed, ...character.classSkills].some((id) => id.startsWith(`${skillId}:`));
    if (!table || !rules.skillIds.includes(base) || specialtyOmitted) return "unknown";
    if (picksOmitted && table.picksSkills) return "unknown";
    if (exclusiveTo) return "barred";
    return picksOmitted && covers(canonical(table.domainSkills)) ? "domain" : "cross-class";
  }

  return new Map([...character.classes.keys()].map((classId) => [classId, accessOf(classId)]));
}

export const characterLevel = ({ classes }: Character): number => sum([...classes.values()]);

/** Its points buy languages in place of ranks. */
export const isLanguage = (skillId: string): boolean => splitSpecialty(skillId)[0] === "speak-language";

/** Undefined where no limit is known. */
export function maximumRanks(skillId: string, character: Character, classSkill: boolean): number | undefined {
  if (character.classes.size === 0 || isLanguage(skillId)) return undefined;
  return (characterLevel(character) + 3) / (classSkill ? 1 : 2);
}
