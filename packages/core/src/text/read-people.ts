import { InputError } from "../engine/input-error.ts";
import { type Input, MODIFIER_RANGE } from "../engine/inputs.ts";
import { mask, splitOutside } from "../reading/brackets.ts";
import { oneLine } from "../reading/pieces.ts";
import { readMeasure, readValue } from "./read-input.ts";
import { tidy } from "./tidy.ts";
import type { Units } from "./units.ts";

/** Someone in a list such as "4 guards +3 at 30 ft, Cook +0". Each of the four is one entry. */
export interface ListedPerson {
  readonly name: string;
  readonly bonus?: number;
  /** The +5 of "Mira +9/+5". */
  readonly secondBonus?: number;
  readonly score?: number;
  readonly distanceFeet?: number;
  readonly move?: "past" | "through";
}

/** What a scene's list says of each person, beside the name. */
export interface PeopleList {
  /** A list to show in the error for one that cannot be read. */
  readonly example: string;
  /** Each must have a bonus. */
  readonly needsBonus?: boolean;
  /** Each must have a score in the ability of this name, as in "Mira 16", and no bonus. */
  readonly scoreIn?: string;
  /** Each may have a bonus in each of two skills. */
  readonly hasTwoBonuses?: boolean;
  /** The task's input for a distance, where each may have one. */
  readonly distance?: Input | undefined;
  /** Each may be gone "past" or "through". */
  readonly hasMoves?: boolean;
  readonly units?: Units | undefined;
}

const MOST_PEOPLE = 100;
const LONGEST_TEXT = 10_000;

const NUMBER_WORDS = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];

// Each pattern captures one fact, and takes its words out of the item.
const UNIT = "(?:ft|feet|foot|m|met(?:er|re)s?|')";
const DISTANCE = new RegExp(
  String.raw`(?:\bat |@ ?)(\d[^+-]*)|(?<![\d.,+-])(\d+(?:[.,]\d+)? ?${UNIT})(?!\p{L})\.?(?: away)?`,
  "iu",
);
const BONUS = /([+-] ?\d+(?:[.,]\d+)?)(?= |$)/;
const SECOND_BONUS = /(?<=[+-] ?\d{1,9}) ?\/ ?([+-]? ?\d+)(?= |$)/;
const SCORE = / \(?(\d{1,3})\)?$/;
const MOVE = /^(past|through) | (past|through)$/i;
const COUNT = /^(\d+) ?[x×]? (?=\p{L})| [x×] ?(\d+)$/u;
/** "Two Bears" is a name, and "two bears" are two. */
const COUNT_IN_WORDS = /^(\p{L}+) (?=\p{Ll})/u;

/** Brackets that hold facts are opened. Any others are a part of the name, as in "Guard (north)". */
const openBrackets = (item: string): string =>
  item.replace(/[([]([^()[\]]*)[)\]]/g, (whole, inside: string) => {
    const holdsFacts = DISTANCE.test(inside) || /[+-] ?\d|^(past|through|[x×] ?\d+)\b/i.test(inside);
    return holdsFacts ? ` ${inside.replace(/,(?!\d)|;/g, " ")} ` : whole;
  });

interface Facts {
  readonly name: string;
  readonly count: number;
  readonly bonus: string | undefined;
  readonly secondBonus: string | undefined;
  readonly score: string | undefined;
  readonly distance: string | undefined;
  readonly move: string | undefined;
}

function factsOf(item: string, { hasMoves, hasTwoBonuses, scoreIn }: PeopleList): Facts {
  let rest = oneLine(openBrackets(item));
  const take = (pattern: RegExp): string | undefined => {
    const found = pattern.exec(rest);
    if (found) rest = oneLine(rest.replace(pattern, " "));
    return found?.slice(1).find(Boolean);
  };
  const distance = take(DISTANCE);
  const secondBonus = hasTwoBonuses ? take(SECOND_BONUS) : undefined;
  const bonus = take(BONUS);
  const score = scoreIn ? take(SCORE) : undefined;
  const move = hasMoves ? take(MOVE)?.toLowerCase() : undefined;
  const inWords = NUMBER_WORDS.indexOf(COUNT_IN_WORDS.exec(rest)?.[1]?.toLowerCase() ?? "");
  if (inWords >= 0) take(COUNT_IN_WORDS);
  const count = inWords >= 0 ? inWords + 2 : Number(take(COUNT) ?? 1);
  return { name: rest.replace(/ ?:$/, ""), count, bonus, secondBonus, score, distance, move };
}

/** Those whom "and" joins. A name with no facts of its own shares the next one's: "Mira and Tor +7". */
function groupOf(item: string, list: PeopleList): Facts[] {
  const group = splitOutside(item.replace(/^(and|&) /i, ""), / (?:and|&) /gi).map(([each]) => factsOf(each, list));
  const { bonus, secondBonus, distance } = group.at(-1) ?? {};
  const isBare = (facts: Facts): boolean => facts.bonus === undefined && facts.distance === undefined;
  return group.map((facts) => (isBare(facts) ? { ...facts, bonus, secondBonus, distance } : facts));
}

function toPerson(field: string, item: string, facts: Facts, list: PeopleList): ListedPerson {
  const { name, count, bonus, secondBonus, score, distance, move } = facts;
  const isClear = name && count > 0 && !/(^| )[+-] ?\d|\+/.test(mask(name));
  if (list.scoreIn && (!isClear || !score || bonus))
    throw new InputError(field, item, `names with ${list.scoreIn} scores, such as "${list.example}"`);
  if (!isClear || (list.needsBonus && !bonus) || (distance && !list.distance)) {
    throw new InputError(field, item, `a list such as "${list.example}"`);
  }
  const feet = distance && list.distance && readValue("distanceFeet", list.distance, distance, list.units);
  return {
    name,
    ...(bonus && { bonus: readMeasure("bonus", MODIFIER_RANGE, bonus) }),
    ...(secondBonus && { secondBonus: readMeasure("bonus", MODIFIER_RANGE, secondBonus) }),
    ...(score && { score: Number(score) }),
    ...(typeof feet === "number" && { distanceFeet: feet }),
    ...(list.hasMoves && { move: move === "through" ? move : "past" }),
  };
}

/** Reads people in plain words: "Mira +7 and Tor -2", "4 guards +3 at 30 ft", "Orc, Ogre (through)". */
export function readPeopleList(field: string, text: string, list: PeopleList): ListedPerson[] {
  if (text.length > LONGEST_TEXT) throw new InputError(field, text, `at most ${LONGEST_TEXT} characters`);
  // A comma between digits is a decimal comma, unless a count follows a bonus.
  const separator = /;|(?<!\d),|,(?!\d)|(?<=[+-]\d{1,3}),/g;
  const items = splitOutside(tidy(text.replaceAll("\n", ";")), separator).flatMap(([item]) => item.trim() || []);
  const people: ListedPerson[] = [];
  for (const item of items.length > 0 ? items : [""]) {
    for (const facts of groupOf(item, list)) {
      const person = toPerson(field, item, facts, list);
      const { count } = facts;
      if (people.length + count > MOST_PEOPLE) throw new InputError(field, text, `at most ${MOST_PEOPLE} names`);
      for (let nth = 1; nth <= count; nth++) {
        people.push(count > 1 ? { ...person, name: `${person.name} (${nth} of ${count})` } : person);
      }
    }
  }
  return people;
}
