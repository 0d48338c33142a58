// The English that every request shares. Nothing here belongs to one skill: tasks declare their own words.
import { ABILITY_NAMES } from "../engine/actor.ts";
import { own } from "../engine/names.ts";

const setOf = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

export const ARTICLES = setOf("a an the some my our his her their its your this that");
export const NEGATIONS = setOf(`no not non without never neither nor cannot cant dont doesnt didnt isnt arent wasnt
  hasnt havent wont lacking sans`);
/** They part two things, as in "armor with masterwork tools", unless a label has them too. */
export const SEPARATORS = setOf("with while but");
/** Whoever resists a task. */
export const OPPONENTS = "opponent guard enemy foe target";
export const VERSUS = setOf("vs v versus against opposed");
/** What follows one of these is not the speaker's. */
export const SOMEONE_ELSES = setOf("his her their its");
/** What follows one of these describes the actor. */
export const ABOUT_THE_ACTOR = setOf("while whilst when as im am wearing");
/** What follows one of these describes whoever was named last. */
export const ABOUT_SOMEONE = setOf("in with under");

/** They say nothing, even in a task's name. */
const EMPTY_WORDS = setOf(`${[...ARTICLES, ...ABOUT_THE_ACTOR].join(" ")} to of for on in at by with and or but if so
  i id ill ive me we us you he she him it they them someone somebody something is are was were be been being has have
  had having do does did can could may would should will how what whats which who there then just please pls lets let
  want wants wanna like need needs try tries attempt attempts attempting roll rolls rolling check checks d20 1d20
  chance chances odds rule rules character pc party vs v versus against myself ok hey also got all after much
  thats theres hes shes such`);

/** They may tell two tasks apart, as in "jump down", but are not missed when they do not. */
const LIGHT_WORDS = setOf(`up down over across through thru past into onto from off out along around beside next near
  behind about away inside use uses using make makes get gets go goes going give take takes taking trying took dc skill`);

/** Each is read as one empty word. "Skill" alone can name a row, and "how fast can I climb" does not say to hurry. */
const EMPTY_PHRASES: readonly string[] = [
  "skill check",
  "what happens",
  ..."long far fast quickly often many hard difficult easy".split(" ").map((measure) => `how ${measure}`),
];

export type Weight = "empty" | "light" | "full";

export function weightOf(word: string): Weight {
  if (EMPTY_WORDS.has(word) || EMPTY_PHRASES.includes(word)) return "empty";
  return LIGHT_WORDS.has(word) ? "light" : "full";
}

const ABILITY_SPELLINGS = Object.fromEntries(
  Object.entries(ABILITY_NAMES).map(([id, name]) => [id, name.toLowerCase()]),
);

const SPELLINGS: Readonly<Record<string, string>> = {
  armour: "armor",
  armoured: "armor",
  favourable: "favorable",
  unfavourable: "unfavorable",
  favoured: "favored",
  rumour: "rumor",
  rumours: "rumor",
  ...ABILITY_SPELLINGS,
  mw: "masterwork",
  mwk: "masterwork",
  lvl: "level",
  avg: "average",
  thru: "through",
  thieves: "thief",
  icy: "ice",
  lying: "lie",
  lied: "lie",
  tying: "tie",
  using: "use",
  snuck: "sneak",
  swam: "swim",
  heard: "hear",
  seen: "see",
  fell: "fall",
  hid: "hide",
  took: "take",
  taken: "take",
  "tell if": "detect",
  "tell whether": "detect",
};

/** Each is read as one word. */
export const PHRASES: readonly string[] = [
  ...EMPTY_PHRASES,
  ...Object.keys(SPELLINGS).filter((key) => key.includes(" ")),
];

/** One form for "climbs", "climbed" and "climbing". It need not be a word. */
export const stemOf = (word: string): string =>
  (own(SPELLINGS, word) ?? word)
    .replace(/(?<=.{3})ies$/, "y")
    .replace(/(?<=.{2}[^s])s$/, "")
    .replace(/(?<=.{3})(ing|ed)$|(?<=.{4})l?y$/, "")
    .replace(/(?<=.{3})e$/, "")
    .replace(/(?<=(\p{L}))\1$/u, "");

const ZERO_TO_FIFTEEN =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen".split(" ");
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth".split(" ");

export const NUMBER_WORDS: ReadonlyMap<string, number> = new Map([
  ...ZERO_TO_FIFTEEN.map((word, index) => [word, index] as const),
  ...TENS.map((word, index) => [word, 20 + 10 * index] as const),
  ...ORDINALS.map((word, index) => [word, index + 1] as const),
]);
