import type { Actor } from "../engine/actor.ts";
import { quote } from "../engine/input-error.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import type { IsName } from "../reading/entries.ts";
import { namesIn, skillIdsOf } from "../reading/match-name.ts";
import { oneLine } from "../reading/pieces.ts";
import type { Finding } from "./findings.ts";

/** One paste while it is being read. */
export interface Reading {
  readonly ruleset: Ruleset;
  /** A pattern for any skill name that the ruleset knows. */
  readonly skillNames: string;
  readonly startsWithSkill: RegExp;
  readonly namesSkill: RegExp;
  readonly spellsSkill: IsName;
  readonly actor: { -readonly [Field in keyof Actor]: Actor[Field] };
  readonly totals: Map<string, number>;
  readonly ranks: Map<string, number>;
  readonly feats: Set<string>;
  readonly findings: Finding[];
  readonly warnings: Set<string>;
  readonly notes: Set<string>;
}

/** An actor's lists may hold no more. */
export const LONGEST_LIST = 1000;

/** No entry or row is longer, so what is longer is not looked into. */
export const LONGEST_ENTRY = 300;
export const LONGEST_ROW = 600;

/** Words that sentences have, and that names of skills and feats lack. */
export const PROSE = /\b(an?|ha[sd]|have|are|is|was|can|gains?|gets?|includes?|such|bonus|penalty|checks?|The|This)\s/;

export const ANOTHER = "seems to begin another creature or form, and was not read";

export function warn({ warnings }: Reading, text: string, fault = "could not be read"): void {
  warnings.add(`${quote(oneLine(text))} ${fault}.`);
}

/** A pattern for any of the ids as printed: "half-elf" also finds "half elf" and "halfelf". */
export const anyOf = (ids: readonly string[]): string =>
  `(?:${ids.map((id) => id.replace(/[^\p{L}\d]/gu, "[\\s-]?")).join("|")})`;

export function startReading(ruleset: Ruleset): Reading {
  const skillNames = anyOf(skillIdsOf(ruleset.rules));
  const { skills } = namesIn(ruleset.rules);
  return {
    ruleset,
    skillNames,
    startsWithSkill: new RegExp(`^${skillNames}\\b(?!-[a-z])`, "i"),
    namesSkill: new RegExp(`\\b${skillNames}\\b`, "i"),
    spellsSkill: (words) => skills.spelled(words) !== undefined,
    actor: {},
    totals: new Map(),
    ranks: new Map(),
    feats: new Set(),
    findings: [],
    warnings: new Set(),
    notes: new Set(),
  };
}
