import { oneLine } from "../reading/pieces.ts";
import { accountFor, accountForFeats } from "./account.ts";
import { readArmor } from "./fields/armor.ts";
import { readCombat } from "./fields/combat.ts";
import { readFeats } from "./fields/feats.ts";
import { readFeatures, readSkillMastery } from "./fields/features.ts";
import { readIdentity } from "./fields/identity.ts";
import { readMagicItems } from "./fields/magic-items.ts";
import { readScores } from "./fields/scores.ts";
import { readSpeed } from "./fields/speed.ts";
import { readUnlabelled } from "./fields/unlabelled.ts";
import type { Reading } from "./reading.ts";
import { isStatistic, type Section, textOf } from "./sections/section.ts";
import { readConditionalSentences } from "./skills/conditional.ts";
import { readSkills } from "./skills/read-list.ts";
import { readTable } from "./tables/read-table.ts";

/** Reads a section that is a list or a table. Gives the text in it that may name a skill, and that no reader took. */
function readList(section: Section, reading: Reading): string {
  switch (section.kind) {
    case "table":
      readTable(section.table, reading);
      return "";
    case "skills":
    case "moreSkills":
    case "senses":
      readSkills(section, reading);
      return "";
    case "feats":
    case "moreFeats":
      readFeats(section, reading);
      return section.body;
    case "footnote":
      reading.notes.add(oneLine(section.body));
      readConditionalSentences(section.body, reading);
      return "";
    default:
      return section.body;
  }
}

export function readSections(sections: readonly Section[], reading: Reading): void {
  const whole = sections.map(textOf).join("");
  if (!sections.some(isStatistic)) {
    // With no statistic, only a label shows that some words are a character's.
    if (sections.some(({ kind }) => kind === "race" || kind === "class")) readIdentity(sections, reading);
    accountFor(whole, reading);
    return;
  }
  readIdentity(sections, reading);
  readScores(sections, reading);
  readCombat(sections, reading);
  // Senses come last, so that the skills line wins where the two differ.
  const inOrder = sections.toSorted((a, b) => Number(a.kind === "senses") - Number(b.kind === "senses"));
  const untaken = inOrder.map((section) => readList(section, reading)).join("\n\n");
  readArmor(sections, reading);
  readSpeed(sections, reading);
  readUnlabelled(sections, reading);
  readMagicItems(sections, reading);
  readFeatures(whole, reading);
  readSkillMastery(whole, reading);
  readConditionalSentences(untaken, reading);
  accountFor(untaken, reading);
  accountForFeats(untaken, reading);
}
