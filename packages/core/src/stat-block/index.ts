import { requireWholeRuleset } from "../character/character-in.ts";
import type { Actor } from "../engine/actor.ts";
import { InputError } from "../engine/input-error.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { oneLine } from "../reading/pieces.ts";
import { accountFor, accountForSilence } from "./account.ts";
import { cleanText, FOOTNOTE } from "./clean-text.ts";
import { firstColumn } from "./columns.ts";
import type { Finding } from "./findings.ts";
import type { Section } from "./labels.ts";
import { readArmor } from "./read-armor.ts";
import { readAbilities, readSpeed } from "./read-body.ts";
import { readFeats } from "./read-feats.ts";
import { readFeatures } from "./read-features.ts";
import { readHeading } from "./read-heading.ts";
import { readMagicItems } from "./read-magic-items.ts";
import { readPossessions } from "./read-possessions.ts";
import { readSkills } from "./read-skills.ts";
import { type Reading, startReading } from "./reading.ts";
import { STATISTIC, sectionsOf } from "./sections.ts";
import { splitAtTables } from "./tables/find-tables.ts";
import { flattenOtherGrids } from "./tables/other-grids.ts";
import { readTable } from "./tables/read-table.ts";
import { withTabs } from "./tables/separators.ts";

/** What `parseStatBlock` made of a pasted character or monster. */
export interface StatBlock {
  /** Empty when the text holds no stat block. */
  readonly actor: Actor;
  /** What was not read, or was read by a guess. Show these to whoever pasted the text. */
  readonly warnings: readonly string[];
  /** Footnotes, and figures that hold only sometimes, as printed. None of them is in the actor. */
  readonly notes: readonly string[];
  /** @internal Each total, conditional figure, class feature and possession, with the text that it came from. */
  readonly findings: readonly Finding[];
}

const MOST_BYTES = 100_000;

// Every runtime has this, but the core is compiled without DOM or Node types.
declare const TextEncoder: new () => { encode(text: string): { length: number } };

/** Hands a section to its reader. Gives the text in it that may name a skill, and that no reader took. */
function readSection(section: Section, reading: Reading): string {
  const { kind, body, table } = section;
  if (body.startsWith(FOOTNOTE)) {
    reading.notes.add(oneLine(body.slice(FOOTNOTE.length)));
    return "";
  }
  if (/skills|senses/i.test(kind)) return readSkills(section, reading);
  if (table) readTable(table, reading);
  else if (/feats/i.test(kind)) readFeats(body, reading);
  else if (kind === "speed") readSpeed(section, reading);
  else if (kind === "gear") readPossessions(section, reading);
  return body;
}

function readSections(sections: readonly Section[], reading: Reading): void {
  const { actor, feats, totals, ranks } = reading;
  readHeading(sections, reading);
  readAbilities(sections, reading);
  // Senses come last, so that the skills line wins where the two differ.
  const inOrder = sections.toSorted((a, b) => Number(a.kind === "senses") - Number(b.kind === "senses"));
  const untaken = inOrder.map((section) => readSection(section, reading));
  readArmor(sections, reading);
  readMagicItems(reading);
  readFeatures(sections.map(({ body }) => body).join(""), reading);
  accountFor(untaken.join("\n\n"), reading);
  if (feats.size > 0) actor.feats = [...feats];
  if (totals.size > 0) actor.totals = Object.fromEntries(totals);
  if (ranks.size > 0) actor.ranks = Object.fromEntries(ranks);
}

/** Reads one pasted character or monster. Throws an InputError for text over 100 kB, and for nothing else in it. */
export function parseStatBlock(text: string, ruleset: Ruleset): StatBlock {
  if (typeof text !== "string" || text.length > MOST_BYTES || new TextEncoder().encode(text).length > MOST_BYTES) {
    throw new InputError("text", text, "one stat block, as text of at most 100 kB");
  }
  requireWholeRuleset(ruleset);
  const reading = startReading(ruleset);
  const plain = withTabs(cleanText(text), reading);
  const blocks = splitAtTables(flattenOtherGrids(firstColumn(plain, reading), reading), reading);
  const sections = sectionsOf(blocks, reading);
  if (sections.some(({ kind }) => STATISTIC.test(kind))) readSections(sections, reading);
  else accountFor(sections.map(({ label, body }) => label + body).join(""), reading);
  accountForSilence(plain, reading);
  const { actor, warnings, notes, findings } = reading;
  return { actor, warnings: [...warnings], notes: [...notes], findings };
}
