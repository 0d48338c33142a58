import type { Actor } from "../engine/actor.ts";
import { InputError } from "../engine/input-error.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { cleanText, FOOTNOTE } from "./clean-text.ts";
import { firstColumn } from "./columns.ts";
import { readArmor } from "./read-armor.ts";
import { readAbilities, readSpeed } from "./read-body.ts";
import { readFeats } from "./read-feats.ts";
import { readHeading } from "./read-heading.ts";
import { readSkills, type Sheet, skillIdsOf } from "./read-skills.ts";
import { anyOf, oneLine, type Reading } from "./reading.ts";
import { STATISTIC, sectionsOf } from "./sections.ts";

export interface StatBlock {
  /** Empty when the text holds no stat block. */
  readonly actor: Actor;
  /** What was not read, or was read by a guess. Show these to whoever pasted the text. */
  readonly warnings: readonly string[];
  /** Footnotes, and figures that hold only sometimes, as printed. None of them is in the actor. */
  readonly notes: readonly string[];
}

const MOST_BYTES = 100_000;

// Every runtime has this, but the core is compiled without DOM or Node types.
declare const TextEncoder: new () => { encode(text: string): { length: number } };

/** Reads one pasted character or monster. Throws an InputError for text over 100 kB, and for nothing else in it. */
export function parseStatBlock(text: string, ruleset: Ruleset): StatBlock {
  if (typeof text !== "string" || text.length > MOST_BYTES || new TextEncoder().encode(text).length > MOST_BYTES) {
    throw new InputError("text", text, "one stat block, as text of at most 100 kB");
  }
  if (!ruleset?.classTables) throw new InputError("ruleset", ruleset, "a ruleset, such as srd30");
  const skillNames = anyOf(skillIdsOf(ruleset));
  const startsWithSkill = new RegExp(`^${skillNames}\\b`, "i");
  const reading: Reading = { ruleset, skillNames, startsWithSkill, actor: {}, warnings: new Set(), notes: new Set() };
  const { actor, warnings, notes } = reading;
  const sections = sectionsOf(firstColumn(cleanText(text), reading), reading);

  if (sections.some(({ kind }) => STATISTIC.test(kind))) {
    const sheet: Sheet = { totals: new Map(), ranks: new Map(), feats: new Set() };
    readHeading(sections, reading);
    readAbilities(sections, reading);
    for (const section of sections) {
      if (section.body.startsWith(FOOTNOTE)) notes.add(oneLine(section.body.slice(FOOTNOTE.length)));
      if (section.kind === "speed") readSpeed(section, reading);
      if (/skills/i.test(section.kind)) readSkills(section, sheet, reading);
      if (/feats/i.test(section.kind)) readFeats(section.body, sheet.feats, reading);
    }
    // Last, so that the skills line wins where the two differ.
    for (const section of sections) if (section.kind === "senses") readSkills(section, sheet, reading);
    readArmor(sections, reading);
    if (sheet.feats.size > 0) actor.feats = [...sheet.feats];
    for (const field of ["totals", "ranks"] as const) {
      if (sheet[field].size > 0) actor[field] = Object.fromEntries(sheet[field]);
    }
  }
  return { actor, warnings: [...warnings], notes: [...notes] };
}
