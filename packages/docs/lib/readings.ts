// How each skill's unclear rules are read. The readings folder has a file for each skill that needs one.
import { readdirSync, readFileSync } from "node:fs";
import type { Ruleset, Skill } from "@skillwright/core";
import { canonicalSkill } from "@skillwright/core/internal";

const FOLDER = new URL("../readings/", import.meta.url);

/** Each heading that a file may have, and the rulesets in which its bullets hold. */
const RULESETS_UNDER: Readonly<Record<string, readonly string[]>> = {
  "Both editions": ["srd30", "srd35", "known-lands", "known-lands-30"],
  "Both editions, outside Known Lands": ["srd30", "srd35"],
  "3.0": ["srd30", "known-lands-30"],
  "3.0, outside Known Lands": ["srd30"],
  "3.5": ["srd35", "known-lands"],
  "3.5, outside Known Lands": ["srd35"],
  "Known Lands": ["known-lands", "known-lands-30"],
};

const LEFT_TO_THE_DM = "Left to the DM: ";

interface Bullet {
  readonly skillId: string;
  readonly rulesetIds: readonly string[];
  readonly text: string;
}

function bulletsIn(file: string): Bullet[] {
  const [, ...sections] = readFileSync(new URL(file, FOLDER), "utf8").split(/^## /m);
  return sections.flatMap((section) => {
    const [heading = "", ...texts] = section.split(/^- /m).map((text) => text.replace(/\s+/g, " ").trim());
    const rulesetIds = RULESETS_UNDER[heading];
    if (!rulesetIds) throw new Error(`readings/${file}: "${heading}" is not a heading that lib/readings.ts lists.`);
    return texts.map((text) => ({ skillId: file.replace(/\.md$/, ""), rulesetIds, text }));
  });
}

export const BULLETS: readonly Bullet[] = readdirSync(FOLDER).sort().flatMap(bulletsIn);

export interface Readings {
  readonly readings: readonly string[];
  /** What the rules leave for the DM to decide, as the end of a sentence. */
  readonly leftToDm: string;
}

/** A merged skill has its own readings, and then those of the old skills behind it. */
export function readingsOf({ id, rules }: Ruleset, skill: Skill): Readings {
  const isOwn = ({ skillId }: Bullet): number => Number(skillId === skill.id);
  const bullets = BULLETS.filter(
    ({ skillId, rulesetIds }) => rulesetIds.includes(id) && canonicalSkill(rules, skillId) === skill.id,
  ).sort((a, b) => isOwn(b) - isOwn(a));
  const texts = [...new Set(bullets.map(({ text }) => text))];
  const isLeft = (text: string): boolean => text.startsWith(LEFT_TO_THE_DM);
  const left = texts.filter(isLeft).map((text) => text.slice(LEFT_TO_THE_DM.length).replace(/\.$/, ""));
  return { readings: texts.filter((text) => !isLeft(text)), leftToDm: left.join("; ") };
}
