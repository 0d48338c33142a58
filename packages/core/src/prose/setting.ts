// What stands before a line or a table, and may name its skill.
import { type Check, IN_DOUBT, type Line } from "./page.ts";
import { isSameCheck, type LeadIn, leadInOf } from "./sentences.ts";
import type { Headed } from "./titles.ts";
import type { Vocabulary } from "./vocabulary.ts";
import { OTHER_ROLL } from "./words.ts";

export interface Heading {
  readonly level: number;
  readonly title: string;
  /** Undefined where it leaves the matter to the heading above it. */
  readonly check: Check | undefined;
  /** Set where it is just a skill's name. */
  readonly headed: Headed | undefined;
}

export interface Setting {
  readonly read: Vocabulary;
  /** Those that are in force, the nearest first. */
  readonly headings: readonly Heading[];
  /** The line just before, unless that is a heading. */
  readonly previous: Line | undefined;
  /** Whose stat block was the last to open, under the nearest heading. */
  readonly creature: string | undefined;
}

export const leadInAt = ({ read, previous }: Setting): LeadIn | undefined => previous && leadInOf(read(previous.text));

const baseOf = ({ skills, task }: Check): Check => ({
  skills: skills.map((skill) => skill.replace(/ \(.*/, "")),
  task,
});

/**
 * The check for DCs that name none. The line before them decides where it points at them, and else their section's
 * heading. `isLoose` lets a line that does not point serve under a heading that names no skill.
 */
export function checkAround(setting: Setting, isLoose: (leadIn: LeadIn) => boolean): Check {
  const leadIn = leadInAt(setting);
  const headed = setting.headings.find(({ check }) => check)?.check;
  // "Use this table for Diplomacy checks, or for Charisma checks" leaves it to the heading to say which.
  const namesHeaded =
    headed && setting.previous?.text.includes(headed.skills[0] ?? "") && !OTHER_ROLL.test(setting.previous.text);
  if (leadIn?.points && (leadIn.skills.length > 0 || !namesHeaded)) return leadIn;
  if (!leadIn || leadIn.skills.length === 0) return headed ?? IN_DOUBT;
  if (!headed?.skills.length) return isLoose(leadIn) ? leadIn : IN_DOUBT;
  // "Knowledge (arcana)" says more than a heading of "Knowledge".
  if (isSameCheck(baseOf(leadIn), headed)) return leadIn;
  return leadIn.isCalledFor && !isSameCheck(leadIn, baseOf(headed)) ? IN_DOUBT : headed;
}
