// The file format. These definitions both validate a file and make its JSON Schema.
// Each message completes the sentence "Use …".

import * as v from "valibot";
import { ABILITY_NAMES, type Ability, SIZES } from "../engine/actor.ts";
import { ARMOR_KINDS } from "../engine/classes.ts";
import { describeRange } from "../engine/require.ts";
import { BASE_IDS } from "./base-ids.ts";
import { choiceOf } from "./phrases.ts";

export const FORMAT = 1;

/** The range of a term or a bonus. */
export const AMOUNTS = { min: -200, max: 200 };
/** The range of a row or an input. */
export const COUNTS = { min: -1_000_000, max: 1_000_000 };
export const SAVE_SCORE_BASES = { min: 0, max: 100 };

export type Table<T> = Readonly<Record<string, T>>;

const table = <S extends v.GenericSchema>(entry: S) => v.record(v.string(), entry, "names and values in { }");
const list = <S extends v.GenericSchema>(item: S) => v.array(item, "a list in [ ]");
const group = <Entries extends v.ObjectEntries>(entries: Entries) => v.strictObject(entries, "keys and values in { }");

const oneOf = <const Word extends string>(words: readonly Word[]) => v.picklist(words, () => choiceOf(words));

function text(longest: number) {
  const message = `text in double quotes, of 1 to ${longest} characters`;
  return v.pipe(v.string(message), v.regex(/\S/, message), v.maxLength(longest, message));
}

function whole(min: number, max: number) {
  const message = describeRange({ min, max });
  const inRange = v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
  const inQuotes = v.pipe(v.string(), v.regex(/^[+-]?\d+$/), v.transform(Number), inRange);
  return v.union([inRange, inQuotes], message);
}

const name = text(80);
const label = text(200);
const sentence = text(1000);
const onOff = v.boolean("true or false");
const amount = whole(AMOUNTS.min, AMOUNTS.max);
const count = whole(COUNTS.min, COUNTS.max);

const ABILITIES = Object.entries(ABILITY_NAMES).flatMap(([id, full]) => [id, full.toLowerCase()]);
const ability = v.pipe(
  v.picklist(ABILITIES, () => choiceOf(Object.keys(ABILITY_NAMES))),
  v.transform((word) => word.slice(0, 3) as Ability),
);

const keptCondition = oneOf(["always", "unchanged"]);
const inputValues = table(v.union([onOff, name, list(name)], "true, false, a row or a list of rows"));

const wholeTerm = group({
  label: v.optional(label),
  value: v.optional(amount),
  input: v.optional(name),
  per: v.optional(whole(1, 1_000_000)),
  when: v.optional(v.union([keptCondition, inputValues], '"always", "unchanged", or inputs and their values in { }')),
  feat: v.optional(name),
  race: v.optional(name),
  class: v.optional(name),
  synergy: v.optional(name),
  type: v.optional(name),
});
const terms = table(v.union([amount, wholeTerm, v.null()], `${amount.message}, a term in { }, or null to remove it`));

const wholeRow = group({ label: v.optional(label), value: count });
const rows = table(v.union([count, wholeRow, v.null()], "a whole number, a row in { }, or null to remove it"));
const rowsByInput = table(rows);

const input = group({
  kind: oneOf(["flag", "number", "choice"]),
  label: v.optional(label),
  hint: v.optional(sentence),
  default: v.optional(v.union([onOff, count, name], "true, false, a whole number or a row")),
  min: v.optional(count),
  max: v.optional(count),
  unit: v.optional(oneOf(["ft", "in", "lb", "gp", "miles", "rounds", "hours", "days"])),
  rows: v.optional(rows),
  upToCharacter: v.optional(onOff),
});

const taskKeys = {
  name: v.optional(label),
  inputs: v.optional(table(input)),
  dc: v.optional(v.union([amount, terms], `${amount.message}, or terms in { }`)),
  bonus: v.optional(terms),
  opponent: v.optional(terms),
  rows: v.optional(rowsByInput),
  results: v.optional(table(sentence)),
  time: v.optional(label),
  retry: v.optional(oneOf(["free", "costly", "never"])),
  secret: v.optional(onOff),
  notes: v.optional(list(sentence)),
};
const task = group(taskKeys);
const newTask = group({ ...taskKeys, against: v.optional(name) });

const skillKeys = {
  ability: v.optional(ability),
  trainedOnly: v.optional(onOff),
  armorPenalty: v.optional(v.union([onOff, whole(0, 2)], "true, false, or 2 for double")),
  bonus: v.optional(terms),
  rows: v.optional(rowsByInput),
};
const skill = group(skillKeys);

const bonus = v.union(
  [amount, group({ value: amount, when: keptCondition }), v.null()],
  `${amount.message}, or null to remove the bonus`,
);
const bonusesBySource = table(table(bonus));
const race = v.objectWithRest(
  { size: v.optional(oneOf(SIZES)), speed: v.optional(whole(5, 1000)) },
  bonus,
  "skills and their bonuses in { }",
);

const characterClass = group({
  skillPoints: whole(0, 20),
  classSkills: list(name),
  armor: v.optional(list(oneOf(ARMOR_KINDS))),
  spellsFrom: v.optional(whole(1, 100)),
  psionicsFrom: v.optional(whole(1, 100)),
});

const natural = <const Word extends string>(word: Word) =>
  v.union([oneOf([word]), whole(-100, 100)], `"${word}", or a whole number to add to the roll`);

export const houseRulesFile = group({
  $schema: v.optional(v.string("an address in double quotes")),
  format: v.literal(FORMAT, String(FORMAT)),
  name: name,
  extends: oneOf(BASE_IDS),
  playersRoll: v.optional(onOff),
  saveScoreBase: v.optional(whole(SAVE_SCORE_BASES.min, SAVE_SCORE_BASES.max)),
  natural1: v.optional(natural("fails")),
  natural20: v.optional(natural("succeeds")),
  merge: v.optional(table(list(name))),
  rename: v.optional(table(name)),
  remove: v.optional(list(name)),
  skills: v.optional(table(skill)),
  tasks: v.optional(table(task)),
  feats: v.optional(bonusesBySource),
  races: v.optional(table(race)),
  synergies: v.optional(bonusesBySource),
  newSkills: v.optional(table(skill)),
  newTasks: v.optional(table(newTask)),
  newFeats: v.optional(bonusesBySource),
  newRaces: v.optional(table(race)),
  newClasses: v.optional(table(characterClass)),
});

/** What is left of a file once the parts with mistakes are dropped. */
export type HouseRulesFile = Partial<v.InferOutput<typeof houseRulesFile>>;
export type TaskEntry = v.InferOutput<typeof newTask>;
export type SkillEntry = v.InferOutput<typeof skill>;
export type ClassEntry = v.InferOutput<typeof characterClass>;
export type InputEntry = v.InferOutput<typeof input>;
export type TermEntry = v.InferOutput<typeof wholeTerm>;
export type TermEntries = v.InferOutput<typeof terms>;
export type RowEntries = v.InferOutput<typeof rows>;
export type BonusEntry = v.InferOutput<typeof bonus>;

/** The parts with keys of their own, which `scripts/key-descriptions.js` describes for the JSON Schema. */
export const GROUPS = {
  file: houseRulesFile,
  skill,
  task,
  newTask,
  input,
  term: wholeTerm,
  row: wholeRow,
  race,
  characterClass,
};

/** The parts that recur, which the JSON Schema writes out once. Its names for them are public. */
export const SHARED_PARTS = { amount, count, terms, rows, input, gift: bonus };
