import { requireWholeRuleset } from "../character/character-in.ts";
import { InputError } from "../engine/input-error.ts";
import { requireEntries } from "../engine/require.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { accountForSilence } from "./account.ts";
import { cleanText } from "./cleaning/clean-text.ts";
import { sectionsOfData } from "./data/read-data.ts";
import { flattenGrids } from "./grids/flatten-grids.ts";
import { readSections } from "./read-sections.ts";
import { type Reading, startReading } from "./reading.ts";
import { resultOf } from "./result.ts";
import { sectionsOf } from "./sections/sections-of.ts";
import type { StatBlock, StatBlockOptions } from "./stat-block.ts";
import { splitAtTables } from "./tables/find-tables.ts";

export type { Answer, ConditionalBonus, Finding, Question, StatBlock, StatBlockOptions } from "./stat-block.ts";

const MOST_BYTES = 100_000;

// Every runtime has this, but the core is compiled without DOM or Node types.
declare const TextEncoder: new () => { encode(text: string): { length: number } };

function readText(text: string, reading: Reading): void {
  const plain = flattenGrids(cleanText(text), reading);
  readSections(sectionsOf(splitAtTables(plain, reading), reading), reading);
  accountForSilence(plain, reading);
}

/** Reads one pasted character or monster. Throws an InputError for text over 100 kB, and for nothing else in it. */
export function parseStatBlock(text: string, ruleset: Ruleset, options: StatBlockOptions = {}): StatBlock {
  if (typeof text !== "string" || text.length > MOST_BYTES || new TextEncoder().encode(text).length > MOST_BYTES) {
    throw new InputError("text", text, "one stat block, as text of at most 100 kB");
  }
  requireWholeRuleset(ruleset);
  requireEntries("options", options, ["answers"]);
  const reading = startReading(ruleset, new Map(requireEntries("answers", options.answers ?? {})));
  const ofData = sectionsOfData(text, reading);
  if (ofData) readSections(ofData, reading);
  else readText(text, reading);
  return resultOf(reading);
}
