// Class features that touch skills, under whatever label they stand.
import { MODIFIER_RANGE } from "../../engine/inputs.ts";
import { fitsRange } from "../../engine/require.ts";
import { splitOutside } from "../../reading/brackets.ts";
import { matchSkills } from "../../reading/match-skills.ts";
import { oneLine } from "../../reading/pieces.ts";
import { anyOf, countTaken, LONGEST_LIST, type Reading, take, warn } from "../reading.ts";

/** These are rolled like skills. */
const FEATURES = ["bardic-knowledge", "wild-empathy"];
const FEATURE_NAME = new RegExp(`^${anyOf(FEATURES)}\\b`, "i");

export const namesFeature = (name: string): boolean => FEATURE_NAME.test(name);

/** Finds "bardic knowledge +11" and its like. One that the ruleset cannot use is a note. */
export function readFeatures(text: string, reading: Reading): void {
  for (const key of FEATURES) {
    const figure = String.raw`[\s:=(]{0,3}(?:1?d20 ?)?([+-] ?\d{1,3}|\d{1,3}(?!\s?[/a-z]))(?!\d)\)?`;
    const found = new RegExp(String.raw`\b${anyOf([key])}(?:\s\(\w{2,3}\))?(?:\scheck)?${figure}`, "i").exec(text);
    if (!found?.[1]) continue;
    const printed = oneLine(found[0].includes("(") ? found[0] : found[0].replace(")", ""));
    const value = Number(found[1].replace(" ", "")) + 0;
    const isRolled = reading.ruleset.rules.classChecks?.includes(key) && fitsRange(value, MODIFIER_RANGE);
    if (isRolled) take(reading, { field: "totals", key, value, text: printed });
    else reading.notes.add(printed);
  }
}

/** The skills are in brackets, or else run to the end of the sentence. */
const SKILL_MASTERY =
  /\bskill\smastery(?:\s?\(ex\))?\s?(?:[([]((?:[^()[\]]|\([^()]{0,40}\)){1,300})[)\]]|([:\t-](?:[^.;\n]|(?<=,)\n){0,300}))?/gi;

export function readSkillMastery(text: string, reading: Reading): void {
  const named = new RegExp(String.raw`\b${reading.skillNames}\b(?:\s?\([^()]*\))?`, "gi");
  const mentions = [...text.matchAll(SKILL_MASTERY)];
  let hasSkills = false;
  for (const [printed, bracketed, sentence = ""] of mentions) {
    const items = splitOutside(oneLine(bracketed ?? sentence.slice(1)), /,| and /g).map(([item]) => item);
    const skills = items.flatMap((item) => {
      const listed = matchSkills(item, reading.ruleset.rules);
      return listed.isKnown
        ? listed.ids
        : (item.match(named) ?? []).flatMap((name) => matchSkills(name, reading.ruleset.rules).ids);
    });
    hasSkills ||= skills.length > 0;
    for (const skill of skills.slice(0, LONGEST_LIST - countTaken(reading, "feats"))) {
      take(reading, { field: "feats", value: `skill-mastery:${skill}`, text: printed });
    }
  }
  if (mentions[0] && !hasSkills) warn(reading, mentions[0][0], "names no skills, so it was not read");
}
