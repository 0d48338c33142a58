// The ways to say one thing, as taken from its label and keywords.
import type { Influence } from "../engine/influence.ts";
import type { InputValue } from "../engine/inputs.ts";
import { spaced, toKebabCase } from "../engine/names.ts";
import { isNegation, keyOf, type Token, tokensOf } from "./tokens.ts";
import { SEPARATORS } from "./words.ts";

/** Whose fact it is. Where the same words fit several, the earlier owner takes them. */
export const OWNERS = ["task", "every-task", "actor"] as const;
export type Owner = (typeof OWNERS)[number];

/** The ways to say one thing. */
export interface Wording {
  /** Each is enough alone. */
  readonly phrases: readonly (readonly string[])[];
  readonly words: ReadonlySet<string>;
}

/** Something that words alone can choose: a row, a flag, one of a counted thing, a named figure, or a fact about the actor. */
export interface Option extends Wording {
  readonly kind: "row" | "flag" | "count" | "figure" | "fact";
  readonly owner: Owner;
  readonly name: string;
  readonly value: InputValue;
  readonly label: string;
  readonly isDefault?: boolean;
  /** Its words count only as a goal ("to helpful"), or only as a guise ("as an elf"). */
  readonly role?: "goal" | "guise" | undefined;
  /** The condition, spell or item that it names. */
  readonly entry?: Influence | undefined;
  /** Words of its phrases that may be left out, because they do not tell it from the rest. */
  readonly optional: ReadonlySet<string>;
}

/** A signed figure in a label is a rule's, and in a request it is a bonus. */
const saysSomething = (token: Token): boolean =>
  token.weight !== "empty" && !isNegation(token) && !token.figure?.isSigned;
export const inWords = (id: string): string => spaced(toKebabCase(id));

export const keysOf = (text: string): string[] => tokensOf(text).filter(saysSomething).map(keyOf);

/** "Rough: natural rock, brick" is three phrases. */
function phrasesOf(text: string, splitsAtOr: boolean): string[][] {
  const groups: Token[][] = [];
  for (const token of tokensOf(text)) {
    if (token.startsClause || (splitsAtOr && token.word === "or")) groups.push([]);
    if (saysSomething(token)) groups.at(-1)?.push(token);
  }
  const phrases = groups.map((group) => {
    const full = group.filter(({ weight }) => weight === "full");
    // The trick "Down" has nothing but a light word.
    return full.length > 0 ? full : group.filter(({ word }) => word !== "dc");
  });
  return phrases.filter((phrase) => phrase.some(({ figure }) => !figure)).map((phrase) => phrase.map(keyOf));
}

export function wordingOf(texts: readonly (string | undefined)[], splitsAtOr = true): Wording {
  const text = texts.filter(Boolean).join(", ");
  const joins = tokensOf(text).flatMap(({ word }) => (SEPARATORS.has(word) ? word : []));
  return { phrases: phrasesOf(text, splitsAtOr), words: new Set([...keysOf(text), ...joins]) };
}

/** Whether the words hold one of the phrases, but for those that may be left out. */
export function saysAPhrase({ phrases }: Wording, said: ReadonlySet<string>, optional?: ReadonlySet<string>): boolean {
  return phrases.some((phrase) => {
    const needed = phrase.filter((word) => !optional?.has(word));
    return (needed.length > 0 ? needed : phrase).every((word) => said.has(word));
  });
}
