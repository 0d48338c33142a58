// Figures that hold only sometimes, as what they add to a total.
import { MODIFIER_RANGE } from "../../engine/inputs.ts";
import { fitsRange } from "../../engine/require.ts";
import { mask, splitOutside } from "../../reading/brackets.ts";
import { matchSkills } from "../../reading/match-skills.ts";
import { isCondition, oneLine } from "../../reading/pieces.ts";
import { type Reading, totalOf, warn } from "../reading.ts";
import type { ConditionalBonus } from "../stat-block.ts";

const BONUS_WORDS = /\b(?:(?:racial|synergy|circumstance|competence|extra|more|bonus|penalty) ?)+/i;

const BURDEN = /armou?r|shield|load|encumb/i;

/** "When raging", "tracking by scent" or "underground", and not "cloak" or "from her kit". */
const isSituation = (words: string): boolean =>
  !/^(from|includ)/i.test(words) && (isCondition(words) || /^(\p{L}+ing\b|under|among|amid|w\/)/iu.test(words));

function record(bonus: ConditionalBonus, { conditionalBonuses }: Reading): void {
  const { skill, value, condition } = bonus;
  if (value !== 0 && fitsRange(value, MODIFIER_RANGE)) conditionalBonuses.set(`${skill} ${condition}`, bonus);
}

/** The books print the whole total for a condition. A figure that the text calls a bonus adds to it. */
function readRemark(text: string, skill: string, remark: string, reading: Reading): void {
  const [printed, ...more] = remark.match(/(?<![\w/])[+-]\d{1,3}(?![\d/]|d\d)/g) ?? [];
  if (!printed || more.length > 0) return;
  const words = oneLine(remark.replace(printed, "").replace(/^(or )?[ ,:]*|[ ,:]+$/g, ""));
  const condition = oneLine(words.replace(BONUS_WORDS, ""));
  const figure = Number(printed);
  const total = totalOf(reading, skill);
  if (!/\p{L}/u.test(mask(condition))) return;
  if (condition !== words) {
    if (isSituation(condition)) record({ skill, value: figure, condition, text }, reading);
    return;
  }
  // Below the total, a figure with no situation is one of its parts.
  if (total === undefined || (figure <= total && !isSituation(condition))) return;
  // No bonus gives a lower total, so there the figure is more likely the bonus itself. A burden does give one.
  const isTotal = figure > total || (figure >= 0 && BURDEN.test(condition));
  const value = isTotal ? figure - total : figure;
  if (figure <= total) warn(reading, text, `was taken to give a total of ${total + value} ${condition}`);
  record({ skill, value, condition, text }, reading);
}

/** Notes an entry that has remarks, and reads each figure in them: "+8 in moss, +6 in reeds" holds two. */
export function readRemarks(
  text: string,
  skills: readonly string[],
  remarks: readonly string[],
  reading: Reading,
): void {
  if (remarks.length > 0) reading.notes.add(text);
  for (const [remark] of remarks.flatMap((each) => splitOutside(each, /[,;]\s?(?:and |or )?(?=[+-]\d)/g))) {
    for (const skill of skills) readRemark(text, skill, remark, reading);
  }
}

/** Finds "+4 racial bonus on Hide checks in tall grass" and "+4 Hide in tall grass". */
export function readConditionalSentences(text: string, reading: Reading): void {
  const { skillNames, ruleset } = reading;
  const bonus = String.raw`(?:(?:[a-z]+\s)?(?:bonus|penalty)\s)?(?:(?:on|to)\s)?`;
  const skills = String.raw`${skillNames}(?:\sand\s${skillNames})?`;
  const pattern = String.raw`(?<![\w/])([+-]\d{1,2})\s${bonus}(${skills})(?:\schecks?)?(?:\smade)?\s([a-z][^.,;:()\n+]{1,80})`;
  for (const [printed, figure, names = "", words = ""] of text.matchAll(new RegExp(pattern, "gi"))) {
    const condition = oneLine(words);
    for (const skill of isSituation(condition) ? matchSkills(names, ruleset.rules).ids : []) {
      record({ skill, value: Number(figure), condition, text: oneLine(printed) }, reading);
    }
  }
}
