// Finds where a request may name someone at the table, in whole or in part.
import type { Ruleset } from "../engine/ruleset.ts";
import { nameOrWord } from "./name-or-word.ts";
import type { Person } from "./person.ts";
import { inSequence, isPossessive, isWord, type Token, tokenAfter, tokensOf } from "./tokens.ts";
import { setOf } from "./words.ts";

export interface Mention {
  /** With the article before it, if any. */
  readonly tokens: readonly Token[];
  /** Whom it may mean: one captain or another, or for "the goblins" all of them together. */
  readonly meanings: readonly (readonly Person[])[];
  /** Its word also has a meaning of its own, as "Rope" does, and the grammar does not say which is meant. */
  readonly isDoubtful: boolean;
  /** Another word follows, as "wall" does in "a stone wall". */
  readonly describesNext?: boolean;
}

/** They may be left out of a name, and are no name alone. */
const JOINTS = setOf("the of a an and");

const EVERYONE = setOf("everyone everybody all party");

const folded = (word: string): string => word.normalize("NFD").replace(/\p{M}/gu, "");

/** A word as it would stand in a name, with no "'s" and no accents. */
const spellingOf = (token: Token): string => folded(isPossessive(token) ? token.word.slice(0, -1) : token.word);

interface Named {
  readonly person: Person;
  readonly words: readonly string[];
}

interface Heard {
  readonly person: Person;
  /** How many of the request's tokens it takes. */
  readonly length: number;
  readonly isWhole: boolean;
  readonly isPlural: boolean;
}

/** Some of a name's words, in their order, at the start of some tokens. */
function heardIn(tokens: readonly Token[], { person, words }: Named): Heard | undefined {
  const heard: string[] = [];
  let place = 0;
  let length = 0;
  let isPlural = false;
  for (const token of tokens) {
    const spelling = spellingOf(token);
    const singulars = [
      spelling,
      spelling.replace(/s$/, ""),
      spelling.replace(/ves$/, "f"),
      spelling.replace(/es$/, ""),
    ];
    const found = words.findIndex((word, index) => index >= place && singulars.includes(word));
    if (found < 0 || (heard.length === 0 && (token.figure || JOINTS.has(spelling)))) break;
    heard.push(spelling);
    place = found + 1;
    isPlural = words[found] !== spelling;
    if (!JOINTS.has(spelling)) length = heard.length;
    if (isPossessive(token) || isPlural) break;
  }
  const main = (all: readonly string[]): number => all.filter((word) => !JOINTS.has(word)).length;
  return length > 0 ? { person, length, isWhole: main(heard) === main(words), isPlural } : undefined;
}

/** The longest match wins, and then a whole name: "Tor" is Tor, although there is also a Tor's wolf. */
function meaningsOf(heard: readonly Heard[]): Person[][] {
  if (heard.every(({ isPlural }) => isPlural)) return [heard.map(({ person }) => person)];
  const singles = heard.filter(({ isPlural }) => !isPlural);
  const whole = singles.filter(({ isWhole }) => isWhole);
  return (whole.length > 0 ? whole : singles).map(({ person }) => [person]);
}

/** "Everyone but Tor" names the rest of the party. */
function withExceptions(mentions: readonly Mention[], tokens: readonly Token[], people: readonly Person[]): Mention[] {
  const but = tokens.find(
    ({ word, index }) => /^(but|except)$/.test(word) && EVERYONE.has(tokens[index - 1]?.word ?? ""),
  );
  const excepted: Mention[] = [];
  let end = but?.index ?? tokens.length;
  for (const mention of mentions) {
    const start = mention.tokens[0]?.index ?? 0;
    if (start <= end || !tokens.slice(end + 1, start).every(({ word }) => /^(and|or|for)$/.test(word))) continue;
    excepted.push(mention);
    end = start + mention.tokens.length - 1;
  }
  if (!but || excepted.length === 0) return [...mentions];
  const rest = people.filter(
    (person) => person.side === "party" && !excepted.some(({ meanings }) => meanings[0]?.includes(person)),
  );
  return [
    ...mentions.filter((mention) => !excepted.includes(mention)),
    { tokens: tokens.slice(but.index, end + 1), meanings: [rest], isDoubtful: false },
  ];
}

export function mentionsIn(ruleset: Ruleset, tokens: readonly Token[], people: readonly Person[]): Mention[] {
  const named = people.map((person) => ({ person, words: tokensOf(person.name).map(spellingOf) }));
  const isName = (token: Token): boolean =>
    named.some(({ words }) => words.includes(spellingOf(token)) && !JOINTS.has(token.word));
  const mentions: Mention[] = [];
  let next = 0;
  for (const token of tokens) {
    if (token.index < next) continue;
    const all = named.flatMap((each) => heardIn(tokens.slice(token.index), each) ?? []);
    const length = Math.max(0, ...all.map((each) => each.length));
    const heard = all.filter((each) => each.length === length);
    if (length === 0) continue;
    const isInParty = heard.every(({ person }) => person.side === "party");
    const isPlural = heard.every((each) => each.isPlural);
    const role = length > 1 ? "name" : nameOrWord(ruleset, { token, tokens, isInParty, isPlural, isName });
    if (role === "word") continue;
    const hasArticle = /^(the|an?)$/.test(tokens[token.index - 1]?.word ?? "") && !token.startsClause;
    next = token.index + length;
    mentions.push({
      tokens: tokens.slice(token.index - Number(hasArticle), next),
      meanings: meaningsOf(heard),
      isDoubtful: role === "either",
      describesNext: isWord(tokenAfter(tokens, token)),
    });
  }
  return withExceptions(mentions, tokens, people);
}

/** The pronoun that could stand where a name does. */
function pronounFor({ side }: Person, isOwner: boolean): string {
  if (side === "party") return isOwner ? "my" : "me";
  return isOwner ? "their" : "them";
}

/** The request with a pronoun for each name, so that no name is read as a word of the rules. */
export function withPronouns(tokens: readonly Token[], mentions: readonly Mention[]): Token[] {
  const replaced = tokens.flatMap((token): Token[] => {
    const mention = mentions.find((each) => each.tokens.includes(token));
    if (!mention) return [token];
    if (token !== mention.tokens[0]) return [];
    const typed = mention.tokens.map((each) => each.typed).join(" ");
    const [people = []] = mention.meanings;
    return people.map((person, place) => {
      const word = pronounFor(person, place === people.length - 1 && mention.tokens.some(isPossessive));
      return {
        ...token,
        typed,
        word,
        stem: word,
        weight: "empty",
        person,
        startsClause: token.startsClause && place === 0,
      };
    });
  });
  return inSequence(replaced);
}
