// Reads a request with the names of the people at the table taken out, and asks where a name may mean two things.
import { InputError } from "../engine/input-error.ts";
import { requireType } from "../engine/require.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { matchNamedSkills } from "./match-skills.ts";
import { type Mention, withPronouns } from "./mentions.ts";
import type { Verdict } from "./name-or-word.ts";
import type { Person } from "./person.ts";
import type { CheckReading } from "./reading.ts";
import { inSequence, isPossessive, type Token } from "./tokens.ts";
import { VERSUS } from "./words.ts";

type Read = (tokens: readonly Token[]) => CheckReading[];

export function requirePeople(people: readonly Person[]): void {
  if (!Array.isArray(people))
    throw new InputError("people", people, "a list of people, each with an id, a name and a side");
  for (const person of people) {
    requireType("name", person?.name, "");
    if (person.side !== "party" && person.side !== "opponents")
      throw new InputError("side", person.side, "party or opponents");
  }
}

/**
 * Whether a word that may be a name reads better as one. "Tor ties Rope up" does, "climb rope" does not, and
 * "rope climb" reads either way.
 */
function verdictOn(mention: Mention, asName: CheckReading | undefined, asWord: CheckReading | undefined): Verdict {
  if (!asName || !asWord) return asName ? "name" : "word";
  if (asName.unread.length !== asWord.unread.length)
    return asName.unread.length < asWord.unread.length ? "name" : "word";
  const isIn = (cast: CheckReading["who"]): boolean => mention.meanings.flat().some((person) => cast.includes(person));
  if (mention.tokens.some(({ typed }) => asWord.passedOver.includes(typed))) return "name";
  if (isIn(asName.who) && mention.tokens[0]?.startsClause) return "either";
  return isIn(asName.against) && asName.task.opposed && !mention.describesNext ? "name" : "word";
}

/** A terse "spot Mira" may be her check, or a check to see her. The first is read as "Mira spot". */
function readEitherWay(ruleset: Ruleset, tokens: readonly Token[], read: Read): CheckReading[] {
  const readings = read(tokens);
  const [likeliest] = readings;
  const [skill] = matchNamedSkills(ruleset, tokens);
  const next = tokens[(skill?.tokens.at(-1)?.index ?? tokens.length) + 1];
  const isTerse = next?.person?.side === "party" && !isPossessive(next) && likeliest?.who.length === 0;
  if (!isTerse || likeliest.task.general === "aid") return readings;
  const isInParty = ({ person }: Token): boolean => person?.side === "party";
  const asSubject = read(inSequence([...tokens.filter(isInParty), ...tokens.filter((token) => !isInParty(token))]));
  return tokens.some(({ word }) => VERSUS.has(word)) ? asSubject : [...asSubject, ...readings];
}

/** The same reading, with one captain for another. */
function recast(reading: CheckReading, [from]: readonly Person[], to: readonly Person[]): CheckReading {
  const swap = (cast: CheckReading["who"]): CheckReading["who"] =>
    cast.flatMap<Person | string>((each) => (each === from ? to : [each]));
  return { ...reading, who: swap(reading.who), against: swap(reading.against) };
}

export function readWithPeople(
  ruleset: Ruleset,
  tokens: readonly Token[],
  mentions: readonly Mention[],
  read: Read,
): CheckReading[] {
  const readWith = (names: readonly Mention[]): CheckReading[] =>
    readEitherWay(ruleset, withPronouns(tokens, names), read);
  let names = mentions.filter(({ isDoubtful }) => !isDoubtful);
  let readings = readWith(names);
  const asWords: CheckReading[] = [];
  for (const mention of mentions.filter(({ isDoubtful }) => isDoubtful)) {
    const asName = readWith([...names, mention]);
    const verdict = verdictOn(mention, asName[0], readings[0]);
    if (verdict === "either") asWords.push(...readings);
    if (verdict !== "word") [names, readings] = [[...names, mention], asName];
  }
  const asOthers = names.flatMap(({ meanings: [first = [], ...rest] }) =>
    rest.flatMap((people) => readings.map((reading) => recast(reading, first, people))),
  );
  return [...readings, ...asOthers, ...asWords];
}
