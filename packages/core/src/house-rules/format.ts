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

const about = <S extends v.GenericSchema>(schema: S, description: string) => v.pipe(schema, v.description(description));
const optional = <S extends v.GenericSchema>(schema: S, description: string) => v.optional(about(schema, description));
const table = <S extends v.GenericSchema>(entry: S) => v.record(v.string(), entry, "names and values in { }");
const list = <S extends v.GenericSchema>(item: S) => v.array(item, "a list in [ ]");
const group = <Entries extends v.ObjectEntries>(entries: Entries) => v.strictObject(entries, "keys and values in { }");

const oneOf = <const Word extends string>(words: readonly Word[]) => v.picklist(words, choiceOf(words));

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
  v.picklist(ABILITIES, choiceOf(Object.keys(ABILITY_NAMES))),
  v.transform((word) => word.slice(0, 3) as Ability),
);

const keptCondition = oneOf(["always", "unchanged"]);
const inputValues = table(v.union([onOff, name, list(name)], "true, false, a row or a list of rows"));

const wholeTerm = group({
  label: optional(label, "What the breakdown calls this line."),
  value: optional(amount, "The number. With an input, it counts once for each step of that input."),
  input: optional(name, "The input that this term counts."),
  per: optional(whole(1, 1_000_000), "How much of a number input makes one step."),
  when: optional(
    v.union([keptCondition, inputValues], '"always", "unchanged", or inputs and their values in { }'),
    'When it applies: "always", "unchanged" for the old condition, or the values that inputs must have.',
  ),
  feat: optional(name, "Only with this feat."),
  race: optional(name, "Only for this race."),
  class: optional(name, "Only with a level in this class."),
  synergy: optional(name, "Only with 5 ranks in this skill."),
  type: optional(name, "The kind of bonus, such as competence. Two of one kind do not stack."),
});
const terms = table(v.union([amount, wholeTerm, v.null()], `${amount.message}, a term in { }, or null to remove it`));

const wholeRow = group({ label: optional(label, "What the form shows."), value: count });
const rows = table(v.union([count, wholeRow, v.null()], "a whole number, a row in { }, or null to remove it"));
const rowsByInput = table(rows);

const input = group({
  kind: about(oneOf(["flag", "number", "choice"]), "A tick box, a number, or a table to choose from."),
  label: optional(label, "What the form shows."),
  hint: optional(sentence, "Help shown with the field."),
  default: optional(v.union([onOff, count, name], "true, false, a whole number or a row"), "Its starting value."),
  min: optional(count, "The lowest number. 0 when left out."),
  max: optional(count, "The highest number. 1000 when left out."),
  unit: optional(oneOf(["ft", "in", "lb", "gp", "miles", "rounds", "hours", "days"]), "What the number measures."),
  rows: optional(rows, "The choices, each with its number."),
  upToCharacter: optional(onOff, "The character can change it, as with a tool or a pace, so advice may suggest it."),
});

const taskKeys = {
  name: optional(label, 'What the task is called, such as "Open a lock".'),
  inputs: optional(table(input), "New fields for the form, by name."),
  dc: optional(v.union([amount, terms], `${amount.message}, or terms in { }`), "The DC, or its terms by name."),
  bonus: optional(terms, "What this task adds to the skill's bonus, by name."),
  opponent: optional(terms, "What is added to the opponent's total, by name."),
  rows: optional(rowsByInput, "Table rows, by input. On a number input, they become named choices."),
  results: optional(
    table(sentence),
    'Sentences under "success", "failure", "success by 5", "failure by 10" and so on.',
  ),
  time: optional(label, 'Such as "move action" or "10 minutes".'),
  retry: optional(oneOf(["free", "costly", "never"]), "Only a free retry allows taking 20."),
  secret: optional(onOff, "The DM rolls out of the player's sight."),
  notes: optional(list(sentence), "Sentences to show with the result."),
};
const task = group(taskKeys);
const newTask = group({ ...taskKeys, against: optional(name, "The skill that an opponent rolls, in place of a DC.") });

const skillKeys = {
  ability: optional(ability, "The key ability."),
  trainedOnly: optional(onOff, "Needs at least 1 rank."),
  armorPenalty: optional(v.union([onOff, whole(0, 2)], "true, false, or 2 for double"), "Whether armor hinders it."),
  bonus: optional(terms, "What counts toward the skill's own total, by name."),
  rows: optional(rowsByInput, "Table rows, by input, for each of the skill's tasks that has the input."),
};
const skill = group(skillKeys);

const bonus = v.union(
  [amount, group({ value: amount, when: keptCondition }), v.null()],
  `${amount.message}, or null to remove the bonus`,
);
const bonusesBySource = table(table(bonus));
const race = v.objectWithRest(
  { size: optional(oneOf(SIZES), "The race's size."), speed: optional(whole(5, 1000), "In feet.") },
  bonus,
  "skills and their bonuses in { }",
);

const characterClass = group({
  skillPoints: about(whole(0, 20), "For each level, before Intelligence."),
  classSkills: about(list(name), "Its class skills. One with no specialty stands for all of them."),
  armor: optional(list(oneOf(ARMOR_KINDS)), "What it is proficient with. Proficiency is assumed when left out."),
  spellsFrom: optional(whole(1, 100), "The class level from which it casts spells."),
  psionicsFrom: optional(whole(1, 100), "The class level from which it is psionic."),
});

const natural = <const Word extends string>(word: Word) =>
  v.union([oneOf([word]), whole(-100, 100)], `"${word}", or a whole number to add to the roll`);

export const houseRulesFile = group({
  $schema: optional(v.string("an address in double quotes"), "Where an editor finds this schema."),
  format: about(v.literal(FORMAT, String(FORMAT)), "The version of this file format."),
  name: about(name, "What changed lines cite."),
  extends: about(oneOf(BASE_IDS), "The ruleset that this file changes."),
  playersRoll: optional(onOff, "Players roll all the dice in opposed checks."),
  saveScoreBase: optional(
    whole(SAVE_SCORE_BASES.min, SAVE_SCORE_BASES.max),
    "What is added to a save bonus to make a save score.",
  ),
  natural1: optional(natural("fails"), "What a natural 1 does."),
  natural20: optional(natural("succeeds"), "What a natural 20 does."),
  merge: optional(table(list(name)), "Each merged skill, with the skills that it takes over."),
  rename: optional(table(name), "Each old skill name, with its new one."),
  remove: optional(list(name), "Skills and tasks to take out."),
  skills: optional(table(skill), "Changes to skills, by name."),
  tasks: optional(table(task), 'Changes to tasks, by id, such as "tumble.past".'),
  feats: optional(bonusesBySource, "Each feat, with the bonus that it gives to each skill or task."),
  races: optional(table(race), "Each race, with the bonus that it gives to each skill or task."),
  synergies: optional(
    bonusesBySource,
    "Each skill, with the bonus that 5 ranks in it give to each other skill or task.",
  ),
  newSkills: optional(table(skill), "Skills to add, by name. Each needs an ability."),
  newTasks: optional(table(newTask), 'Tasks to add, by skill and verb, such as "climb.rappel".'),
  newFeats: optional(bonusesBySource, "Feats to add, with their bonuses."),
  newRaces: optional(table(race), "Races to add, with their size, speed and bonuses."),
  newClasses: optional(table(characterClass), "Classes to add, with their skill points and class skills."),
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

/** The parts that recur, which the JSON Schema writes out once. Its names for them are public. */
export const SHARED_PARTS = { amount, count, terms, rows, input, gift: bonus };
