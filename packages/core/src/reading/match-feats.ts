import { SKILL_FEATS } from "../character/unknown-names.ts";
import { toId } from "../engine/names.ts";
import { splitOutside } from "./brackets.ts";
import { type NameTables, namesIn, namesOf } from "./match-name.ts";
import { matchSkills } from "./match-skills.ts";
import { oneLine } from "./pieces.ts";

const FEATS_FOR_A_SKILL = namesOf(SKILL_FEATS);

/** Says how often, how or when a feat was taken, and is no choice within it. */
const NO_CHOICE = /^\W*(x? ?\d+|b|bonus( feat)?|(level|lvl) \d+|\d+\w\w level)?\W*$/i;

/** "Skill Focus (Hide, Spot)", "Skill Focus: Hide" and "Skill Focus Hide". */
function featsForSkills(name: string, rules: NameTables): string[] | undefined {
  const [, words = "", detail = ""] = /^(\p{L}+[ -]?\p{L}+)[ :-]*(.*)/u.exec(name) ?? [];
  const feat = FEATS_FOR_A_SKILL.spelled(words) ?? FEATS_FOR_A_SKILL.spelled(name);
  if (!feat) return undefined;
  const [[choices = ""] = []] = splitOutside(detail, /(?<=\})/g);
  const skills = splitOutside(choices.replace(/^[([](.*)[)\]]$/, "$1"), /,/g).flatMap(
    ([skill]) => matchSkills(skill, rules).ids,
  );
  return skills.length > 0 ? skills.map((skill) => `${feat}:${skill}`) : [feat];
}

function matchFeat(name: string, rules: NameTables): { ids: string[]; isKnown: boolean } {
  const forSkills = featsForSkills(name, rules);
  if (forSkills) return { ids: forSkills, isKnown: true };
  const [, words = "", detail = ""] = /^([^([:]*)(.*)/.exec(name) ?? [];
  // The rules list only the feats that touch a skill, so a name that looks short for one may be another in full.
  const known = namesIn(rules).feats.spelled(words);
  const id = known ?? toId(words);
  // None of those feats offers a choice, so what follows one is a remark.
  const choices = known ? [""] : detail.split(",");
  return { ids: choices.map((choice) => (NO_CHOICE.test(choice) ? id : toId(`${id}:${choice}`))), isKnown: !!known };
}

/** The feats that one item of a list names. "And" parts two only beside a known one, as a name may hold it. */
export function matchFeats(item: string, rules: NameTables): string[] {
  const name = oneLine(item).replace(/^(and|&) /i, "");
  const joined = splitOutside(name, / (?:and|&) /gi).map(([each]) => matchFeat(each, rules));
  const feats = joined.some(({ isKnown }) => isKnown) ? joined : [matchFeat(name, rules)];
  return feats.flatMap(({ ids }) => ids).filter((id) => id && id !== "none");
}
