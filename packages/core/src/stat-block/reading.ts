// One paste while it is being read. `take` is the only way into the actor, so each of its values has a finding.
import type { Actor } from "../engine/actor.ts";
import { quote } from "../engine/input-error.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { sum } from "../engine/sum.ts";
import type { IsName } from "../reading/entries.ts";
import { namesIn, skillIdsOf } from "../reading/match-name.ts";
import { oneLine } from "../reading/pieces.ts";
import type { Answer, ConditionalBonus, Finding, Question } from "./stat-block.ts";

export interface Reading {
  readonly ruleset: Ruleset;
  readonly answers: ReadonlyMap<string, unknown>;
  /** A pattern for any skill name that the ruleset knows. */
  readonly skillNames: string;
  readonly startsWithSkill: RegExp;
  readonly namesSkill: RegExp;
  /** Whether some words are a skill's name, with or without a specialty. */
  readonly spellsSkill: IsName;
  /** By field, and then by key, by a list's id, or under "" for a field with one value. */
  readonly findings: Map<keyof Actor, Map<string, Finding>>;
  readonly conditionalBonuses: Map<string, ConditionalBonus>;
  readonly questions: Question[];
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

export const isListField = (field: keyof Actor): boolean => field === "feats" || field === "magicItems";

export function warn({ warnings }: Reading, text: string, fault = "could not be read"): void {
  warnings.add(`${quote(oneLine(text))} ${fault}.`);
}

export const warnOfRival = (reading: Reading, text: string, kept: Finding["value"]): void =>
  warn(reading, text, `differs from the ${kept} that was kept`);

export const taken = ({ findings }: Reading, field: keyof Actor, key = ""): Finding["value"] | undefined =>
  findings.get(field)?.get(key)?.value;

export const countTaken = ({ findings }: Reading, field: keyof Actor): number => findings.get(field)?.size ?? 0;

export const levelsOf = ({ findings }: Reading): number =>
  sum([...(findings.get("classes")?.values() ?? [])].map(({ value }) => Number(value)));

export const totalOf = (reading: Reading, skill: string): number | undefined =>
  taken(reading, "totals", skill) as number | undefined;

/** Puts a value in the actor, unless one is there already. `doubt` follows a quotation of the text in a warning. */
export function take(reading: Reading, found: Omit<Finding, "isDoubtful">, doubt?: string): void {
  const { field, key = "", value } = found;
  const ofField = reading.findings.get(field) ?? new Map<string, Finding>();
  const place = isListField(field) ? String(value) : key;
  if (ofField.has(place)) return;
  const text = oneLine(found.text.slice(0, LONGEST_ROW)).replace(/[,;]$/, "");
  reading.findings.set(field, ofField.set(place, { ...found, text, isDoubtful: doubt !== undefined }));
  if (doubt) warn(reading, text, doubt);
}

/** Records a question, and gives the answer to follow. Until the caller answers, that is its own, with `warning`. */
export function ask(reading: Reading, question: Question, warning: string): Answer | undefined {
  const given = question.choices.find(({ answer }) => answer === reading.answers.get(question.id));
  if (!given) reading.warnings.add(warning);
  reading.questions.push(given ? { ...question, answer: given.answer } : { ...question, warning });
  return given?.answer ?? question.answer;
}

/** A pattern for any of the ids as printed: "half-elf" also finds "half elf" and "halfelf". */
export const anyOf = (ids: readonly string[]): string =>
  `(?:${ids.map((id) => id.replace(/[^\p{L}\d]/gu, "[\\s-]?")).join("|")})`;

export function startReading(ruleset: Ruleset, answers: Reading["answers"]): Reading {
  const skillNames = anyOf(skillIdsOf(ruleset.rules));
  const { skills } = namesIn(ruleset.rules);
  return {
    ruleset,
    answers,
    skillNames,
    startsWithSkill: new RegExp(`^${skillNames}\\b(?!-[a-z])`, "i"),
    namesSkill: new RegExp(`\\b${skillNames}\\b`, "i"),
    spellsSkill: (words) => skills.spelled(words.replace(/[({:].*/, "")) !== undefined,
    findings: new Map(),
    conditionalBonuses: new Map(),
    questions: [],
    warnings: new Set(),
    notes: new Set(),
  };
}
