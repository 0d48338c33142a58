// Tells a character called Rope or Will from the same word with its usual meaning, as far as grammar can.
import type { Ruleset } from "../engine/ruleset.ts";
import { knownWords } from "./known-words.ts";
import { endsInS, isPossessive, isWord, type Token, tokenAfter } from "./tokens.ts";
import { AUXILIARIES, setOf } from "./words.ts";

export type Verdict = "name" | "word" | "either";

/** One word of a request that is also in someone's name. */
interface Candidate {
  readonly token: Token;
  readonly tokens: readonly Token[];
  /** Whoever it may name is in the party, and so goes by no article. */
  readonly isInParty: boolean;
  readonly isPlural: boolean;
  /** Whether another word is in anyone's name. */
  readonly isName: (token: Token) => boolean;
}

const SUBJECTS = setOf("i we you he she they it");

/** Filler is a name only where it cannot be filler: in "does Will hear", but not in "will Mira" or "Mira will". */
function cannotBeFiller({ token, tokens, isName }: Candidate): boolean {
  const [before, after] = [tokens[token.index - 1], tokenAfter(tokens, token)];
  if (!before) return !after || !(isName(after) || after.weight === "empty");
  return !isName(before) && !isWord(before) && !SUBJECTS.has(before.word);
}

/** "Rope's climb", "Tor and Rope", "Rope climbs". */
function standsAsName({ token, tokens, isInParty, isName }: Candidate): boolean {
  const after = tokenAfter(tokens, token);
  const isListed = (step: number): boolean => {
    const other = tokens[token.index + 2 * step];
    return tokens[token.index + step]?.word === "and" && other !== undefined && isName(other);
  };
  const acts = isInParty && token.startsClause && (endsInS(after) || AUXILIARIES.has(after?.word ?? ""));
  return isPossessive(token) || isListed(-1) || isListed(1) || acts;
}

export function nameOrWord(ruleset: Ruleset, candidate: Candidate): Verdict {
  const { token, tokens, isInParty, isPlural } = candidate;
  const [article = "", after] = [tokens[token.index - 1]?.word, tokenAfter(tokens, token)];
  const hasMeaning = token.weight !== "full" || knownWords(ruleset).has(token.stem);
  // "The hunter tracks" may be Hunter, but "a hunter", "the rope" and "the ash tree" are nobody in the party.
  const isCommonNoun = article === "the" ? hasMeaning || (isWord(after) && !endsInS(after)) : /^an?$/.test(article);
  if (isInParty && (isCommonNoun || (hasMeaning && isPlural))) return "word";
  if (!hasMeaning || standsAsName(candidate)) return "name";
  if (token.weight === "full") return "either";
  return cannotBeFiller(candidate) ? "name" : "word";
}
