// An actor's fields that hold names, as they are typed into a form or an attribute.
import type { TableField } from "../character/actor-fields.ts";
import type { Actor, ExtraBonus } from "../engine/actor.ts";
import { InputError } from "../engine/input-error.ts";
import { toId } from "../engine/names.ts";
import { describeRange } from "../engine/require.ts";
import { type Entry, splitIntoEntries, unpaired } from "../reading/entries.ts";
import { type ArmorField, matchArmor, wornId } from "../reading/match-armor.ts";
import { matchFeats } from "../reading/match-feats.ts";
import { ABILITIES, type Names, type NameTables, namesIn } from "../reading/match-name.ts";
import { matchSkills } from "../reading/match-skills.ts";
import { hasLooseDash, numberOf, type Piece } from "../reading/pieces.ts";
import { readNumber } from "./read-number.ts";
import { itemsOf, readId, tidyList } from "./read-words.ts";
import { tidy } from "./tidy.ts";

/** "5th-level rogue" or "level 2 arcane archer". A second word with a number of its own is the next class. */
const NTH_LEVEL = /\b(?:(\d+)(?:st|nd|rd|th)[ -]level|level (\d+)) (\p{L}+(?:[ -](?!and\b)\p{L}+\b(?! ?\d))?)/giu;

/** The names that a field's keys come from. Those of every other field are skills. */
function keyNamesOf(field: keyof Actor, rules: NameTables): Names | undefined {
  if (field === "abilities") return ABILITIES;
  return field === "classes" ? namesIn(rules).classes : undefined;
}

function skillIdsIn(field: string, name: string, rules: NameTables): readonly string[] {
  const { ids } = matchSkills(name, rules);
  if (ids.length === 0) throw new InputError(field, name, "a skill's name, with no choice or condition");
  return ids;
}

/** A dash that stands apart is a minus only where the figure could be negative, and then it may be either. */
function readFigure(field: keyof Actor, { min }: TableField, { text, name }: Entry, figure: Piece): number {
  const size = Math.abs(numberOf(figure));
  const bare = name.replace(/[ :=]{1,5}$/, "");
  if (hasLooseDash(figure)) {
    if (min >= 0) return size;
    throw new InputError(field, text, `"${bare} +${size}" for a bonus, or "${bare} -${size}" for a penalty`);
  }
  if (field === "abilities" && /^[+-]/.test(figure.text)) {
    const score = Math.max(0, 10 + 2 * numberOf(figure));
    throw new InputError(field, text, `"${bare} ${score}" if that is the modifier, or "${bare} ${size}" for the score`);
  }
  return numberOf(figure);
}

/** Names and numbers in plain words: "jump 5, tumble 5", "Hide/Move Silently +8", "Rog2/Drd1". */
export function readTable(
  field: keyof Actor,
  table: TableField,
  text: string,
  rules: NameTables,
): Record<string, number> {
  const names = keyNamesOf(field, rules);
  const list = tidyList(field, text).replace(NTH_LEVEL, "$3 $1$2");
  const isName = (words: string): boolean => (names ?? namesIn(rules).skills).spelled(words) !== undefined;
  const values = new Map<string, number>();
  for (const entry of splitIntoEntries(list, isName).flatMap(unpaired)) {
    // A score's modifier in brackets says nothing new.
    const tail = entry.tail.filter(({ text }) => field !== "abilities" || !/^\([+-]\d+\)$/.test(text));
    const [figure] = tail;
    if (!/\p{L}/u.test(entry.name) || figure?.kind !== "figure" || tail.length > 1) {
      throw new InputError(field, entry.text, `a name and a number for each, as in "${table.example}"`);
    }
    const value = readFigure(field, table, entry, figure);
    if (!Number.isFinite(value)) throw new InputError(field, entry.text, describeRange(table));
    for (const key of names ? [names.meant(entry.name) ?? toId(entry.name)] : skillIdsIn(field, entry.name, rules)) {
      if (values.has(key)) throw new InputError(field, text, `each name once: ${entry.name} is there twice`);
      values.set(key, value);
    }
  }
  return Object.fromEntries(values);
}

export function readIds(field: keyof Actor, text: string, rules: NameTables): string[] {
  const items = itemsOf(field, text).map((item) => item.replace(/^and /i, ""));
  if (field === "feats") return items.flatMap((item) => matchFeats(item, rules));
  return items.flatMap((item) => (field === "classSkills" ? skillIdsIn(field, item, rules) : toId(item)));
}

export const readRace = (text: string, rules: NameTables): string =>
  namesIn(rules).races.meant(tidy(text)) ?? readId(text);

/** Words that are not understood leave the name as it was typed, for the check to refuse. */
export function readWorn(field: ArmorField, text: string, rules: NameTables): string {
  const named = matchArmor(field, `${tidy(text)} ${field}`, rules);
  return named?.otherWords.length === 0 ? wornId(named) : readId(text);
}

function readBonus(field: string, item: string, rules: NameTables): ExtraBonus[] {
  const [, name, value = "", type, label] =
    /^(\p{L}[^\d+]*?) ?([+-] ?\d+|\d+)(?: (\p{L}+))?(?: (.+))?$/u.exec(item) ?? [];
  if (!name || value.startsWith("- ")) {
    throw new InputError(field, item, 'a skill, a number, then any type and label, as in "hide +5 competence Cloak"');
  }
  return skillIdsIn(field, name, rules).map((skill) => ({
    skill,
    value: readNumber(field, value, undefined),
    ...(type && { type: toId(type) }),
    ...(label && { label }),
  }));
}

export const readBonuses = (field: string, text: string, rules: NameTables): ExtraBonus[] =>
  itemsOf(field, text).flatMap((item) => readBonus(field, item, rules));
