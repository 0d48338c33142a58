// The one matcher of names. It finds what a player meant to write. A slip of the keys is for `nearestName`.

import { ABILITY_NAMES } from "../engine/actor.ts";
import { own } from "../engine/names.ts";
import { remembered } from "../engine/remembered.ts";
import type { Rules } from "../engine/rules.ts";

/** The parts of a ruleset's rules that hold names. */
export type NameTables = Pick<
  Rules,
  "skillIds" | "aliases" | "specialties" | "feats" | "races" | "classes" | "armor" | "shields" | "influences"
>;

/** With these, every name stays as it was typed. */
export const NO_NAMES: NameTables = {
  skillIds: [],
  aliases: {},
  specialties: [],
  feats: [],
  races: {},
  classes: [],
  armor: {},
  shields: {},
  influences: {},
};

export interface Names {
  /** The id that some words spell in full, whatever became of their case, spaces and hyphens. */
  spelled(words: string): string | undefined;
  /** The same, or else the id that they are a nickname of, or the only one that they are short for. */
  meant(words: string): string | undefined;
}

const SHORTEST_ABBREVIATION = 4;
const SHORTEST_FIRST_WORD = 5;

const wordsOf = (name: string): string[] => name.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
const squash = (name: string): string => wordsOf(name).join("");
const mainWordsOf = (name: string): string[] => wordsOf(name).filter((word) => !/^(of|and|the)$/.test(word));
const stemOf = (word: string): string => word.replace(/(ing|ion|al|s|e)$/, "");

/** "Move Sil.", "Open Locks" and "Sleight" are each short for a skill. */
function isShortFor(typed: readonly string[], full: readonly string[]): boolean {
  const [first = ""] = typed;
  if (typed.length === 1 && full.length > 1) return first.length >= SHORTEST_FIRST_WORD && first === full[0];
  if (typed.length !== full.length || typed.join("").length < SHORTEST_ABBREVIATION) return false;
  return full.every((word, index) => {
    const short = typed[index] ?? "";
    return word.startsWith(short) || stemOf(word) === stemOf(short);
  });
}

export function namesOf(
  ids: readonly string[],
  nicknames: Readonly<Record<string, string>> = {},
  shortened = ids,
): Names {
  const bySpelling = new Map(ids.map((id) => [squash(id), id]));
  const inWords = [...new Set(shortened)].map((id) => ({ id, full: mainWordsOf(id) }));
  return {
    spelled: (words) => bySpelling.get(squash(words)),
    meant(words) {
      const letters = squash(words);
      const sure = bySpelling.get(letters) ?? bySpelling.get(squash(own(nicknames, letters) ?? ""));
      if (sure) return sure;
      const typed = mainWordsOf(words);
      const fits = inWords.filter(({ full }) => isShortFor(typed, full));
      return fits.length === 1 ? fits[0]?.id : undefined;
    },
  };
}

/** "umd" for "use-magic-device", unless two ids share their initials. */
function initialsOf(ids: readonly string[]): Record<string, string> {
  const byInitials = new Map<string, string>();
  for (const id of ids.filter((each) => each.includes("-"))) {
    const initials = id.replace(/(\w)\w*-?/g, "$1");
    byInitials.set(initials, byInitials.has(initials) ? "" : id);
  }
  return Object.fromEntries(byInitials);
}

const SKILL_NICKNAMES = { k: "knowledge", kn: "knowledge", slightofhand: "sleight-of-hand", picklock: "open-lock" };

/** Only these are known by their first letters. "Shadow 2" and "Dragon 1" are creatures, and no prestige class. */
const SHORTENED_CLASSES =
  "barbarian bard cleric druid fighter monk paladin ranger rogue sorcerer wizard adept aristocrat commoner expert warrior".split(
    " ",
  );

/** Abbreviations, the specialist wizards, and psions by their discipline. */
const CLASS_NICKNAMES = {
  ...Object.fromEntries(SHORTENED_CLASSES.map((id) => [id.slice(0, 3), id])),
  adp: "adept",
  bbn: "barbarian",
  brb: "barbarian",
  brd: "bard",
  clr: "cleric",
  drd: "druid",
  ftr: "fighter",
  mnk: "monk",
  rgr: "ranger",
  rng: "ranger",
  sorceror: "sorcerer",
  sorceress: "sorcerer",
  asn: "assassin",
  blk: "blackguard",
  shd: "shadowdancer",
  psywar: "psychic-warrior",
  ...Object.fromEntries("egoist kineticist nomad seer shaper telepath".split(" ").map((name) => [name, "psion"])),
  ...Object.fromEntries(
    "abjurer conjurer diviner enchanter evoker illusionist necromancer transmuter abj cjr div enc evo ill nec tra"
      .split(" ")
      .map((specialist) => [specialist, "wizard"]),
  ),
};

/** The book's races under their longer names. Other subraces are races of their own. */
const RACE_NICKNAMES = {
  highelf: "elf",
  elfhigh: "elf",
  elven: "elf",
  hilldwarf: "dwarf",
  dwarfhill: "dwarf",
  dwarven: "dwarf",
  rockgnome: "gnome",
  gnomerock: "gnome",
  lightfoot: "halfling",
  lightfoothalfling: "halfling",
  halflinglightfoot: "halfling",
  halfelven: "half-elf",
};

export const ABILITIES = namesOf(
  Object.keys(ABILITY_NAMES),
  Object.fromEntries(Object.entries(ABILITY_NAMES).map(([id, name]) => [name.toLowerCase(), id])),
);

/** A skill's id and the ids that it also answers to, with no specialties. */
export const skillIdsOf = ({ skillIds, aliases }: NameTables): string[] =>
  [...skillIds, ...Object.keys(aliases)].filter((id) => !id.includes(":"));

type NamesByKind = Readonly<Record<"skills" | "feats" | "races" | "classes" | "influences", Names>>;

export const namesIn = remembered((rules: NameTables): NamesByKind => {
  const skillIds = skillIdsOf(rules);
  return {
    skills: namesOf(skillIds, { ...initialsOf(skillIds), ...SKILL_NICKNAMES }),
    feats: namesOf(rules.feats),
    races: namesOf(Object.keys(rules.races), RACE_NICKNAMES),
    classes: namesOf(
      rules.classes,
      CLASS_NICKNAMES,
      SHORTENED_CLASSES.filter((id) => rules.classes.includes(id)),
    ),
    influences: namesOf(Object.keys(rules.influences)),
  };
});
