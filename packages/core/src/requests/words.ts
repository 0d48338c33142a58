// The English that every request shares. Nothing here belongs to one skill: tasks declare their own words.
import { ABILITY_NAMES } from "../engine/actor.ts";
import { own } from "../engine/names.ts";

export const setOf = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

export const ARTICLES = setOf("a an the some any each both my our his her their its your this that these those");
export const NEGATIONS = setOf(`no not non without never neither nor cannot cant dont doesnt didnt isnt arent wasnt
  hasnt havent wont lacking sans`);
/** They part two things, as in "armor with masterwork tools", unless a label has them too. */
export const SEPARATORS = setOf("with while but");
/** Whoever resists a task. */
export const OPPONENTS = "opponent guard sentry enemy foe target npc";
export const VERSUS = setOf("vs v versus against opposed");
/** What follows one of these is not the speaker's. */
export const SOMEONE_ELSES = setOf("his her their its");
export const SOMEONE_ELSE = setOf("he she they him her them hes shes");
/** What follows one of these describes the actor. */
export const ABOUT_THE_ACTOR = setOf("while whilst when as im am wearing");
/** What follows one of these describes whoever was named last. */
export const ABOUT_SOMEONE = setOf("in with under");
/** They may open a question, or stand between someone and what they do. */
export const AUXILIARIES = setOf("do does did can could may might would should will");
export const FORMS_OF_BE = setOf("is are was were");
/** They make someone or something the object of a contest, and not its scene. */
export const TOWARD = setOf(`past by from for to of off on at with through around ${[...VERSUS].join(" ")}`);
/** What follows one of these is only in the way. */
export const PASSING = setOf("over past across around under");

/** They say nothing, even in a task's name. */
const EMPTY_WORDS =
  setOf(`${[...ARTICLES, ...ABOUT_THE_ACTOR, ...AUXILIARIES, ...FORMS_OF_BE, ...SOMEONE_ELSE, ...VERSUS].join(" ")}
  to of for on in at by with and or but if so whether i id ill ive me we us you it be been being has have had having
  someone somebody something anyone anybody anything everyone everybody myself himself herself themselves ourselves
  how what whats which who where there here then now just please pls plz thanks lets let letting ok okay hey also got all
  want wants wanna gonna like need needs try tries attempt attempts attempting able possible manage manages succeed
  roll rolls rolling r check checks checking test d20 1d20 chance chances odds likely probability success rule rules
  character pc pcs player players party after much thats theres such`);

/** They may tell two tasks apart, as in "jump down", but are not missed when they do not. */
const LIGHT_WORDS = setOf(`up down over across through thru past into onto from off out along around beside next near
  behind under about away inside between among during toward towards use uses using make makes get gets go goes going give gives
  take takes taking trying took become becomes dc skill skills`);

/** Each is read as one empty word. "Skill" alone can name a row, and "how fast can I climb" does not say to hurry. */
const EMPTY_PHRASES: readonly string[] = [
  "skill check",
  "what happens",
  "best way",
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

/** "Tell if", "see whether" and their like. */
const WAYS_TO_DETECT = Object.fromEntries(
  ["tell", "see", "check", "know", "sense", "notice", "find out", "figure out", "work out"].flatMap((verb) =>
    ["if", "whether"].map((joint) => [`${verb} ${joint}`, "detect"]),
  ),
);

const SPELLINGS: Readonly<Record<string, string>> = {
  armour: "armor",
  armoured: "armor",
  favourable: "favorable",
  unfavourable: "unfavorable",
  favoured: "favored",
  rumour: "rumor",
  rumours: "rumor",
  recognise: "recognize",
  stabilise: "stabilize",
  demoralise: "demoralize",
  memorise: "memorize",
  ...ABILITY_SPELLINGS,
  mw: "masterwork",
  mwk: "masterwork",
  lvl: "level",
  avg: "average",
  info: "information",
  thru: "through",
  onto: "up",
  "under water": "underwater",
  thieves: "thief",
  enemies: "enemy",
  icy: "ice",
  // Its stem would be that of "a friend".
  friendly: "amiable",
  lying: "lie",
  lied: "lie",
  tying: "tie",
  tied: "tie",
  using: "use",
  snuck: "sneak",
  swam: "swim",
  heard: "hear",
  seen: "see",
  fell: "fall",
  hid: "hide",
  rode: "ride",
  stole: "steal",
  broke: "break",
  took: "take",
  taken: "take",
  ...WAYS_TO_DETECT,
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

const stemsOf = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/).map(stemOf));

/** Verbs of finding out. One may stand for another, so "check for traps" is a search. */
export const SEEKING = stemsOf(`detect find search look check notice spot see sense identify recognize examine inspect
  investigate seek scan discover locate`);
/** They mean little without their object, which therefore cannot be passed over: "hold my breath", "open the window". */
export const VAGUE_VERBS = stemsOf(`attack break cast change charge control create cross disarm draw fight follow give
  grab grapple guide hit hold keep land learn lift live move open pass pick push raise read rest run save secure set stay
  stop survive take tell throw turn use walk work`);
/** They are counted, but are nobody: "3 squares". */
export const MEASURES = stemsOf(`square space step pace story storey floor level rank point time turn second minute
  month year action damage hp hd`);
/** They say that a figure is on top of the bonus. */
export const MODIFIER_WORDS = stemsOf(`penalty circumstance circumstantial situational synergy competence morale luck
  insight misc extra additional another`);
