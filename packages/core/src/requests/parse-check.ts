import leven from "leven";
import { InputError } from "../engine/input-error.ts";
import { requireType } from "../engine/require.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import type { Task } from "../engine/task.ts";
import { type Claim, fieldOf, type Rivals } from "./claim.ts";
import { type Fit, fitsOf, POINTS } from "./fit.ts";
import { knownWords } from "./match-skills.ts";
import { type CheckReading, readingOf, typedWords } from "./reading.ts";
import { type Token, tokensOf } from "./tokens.ts";
import { holdsSeveral } from "./vocabulary.ts";
import { ARTICLES, stemOf } from "./words.ts";

/** The likeliest reading of a request. */
export interface ParsedCheck extends Omit<CheckReading, "task"> {
  /** Undefined where no task fits. */
  readonly task: Task | undefined;
  /** The readings that fit as well as this one. */
  readonly others: readonly CheckReading[];
}

const LONGEST_REQUEST = 300;
/** Tasks that score within this of the best fit equally. */
const MARGIN = 0.5;
const SHORTEST_SLIP = 5;
const LONG_NAME = 8;

/** One noun that a task knows, after a verb that none does, is no request for it: "buy a horse". */
function isAskedFor(ruleset: Ruleset, { naming, namesSkill, claims }: Fit, tokens: readonly Token[]): boolean {
  if (namesSkill) return true;
  const claimed = new Set(claims.flatMap(([best]) => best.tokens));
  const words = tokens.filter(({ weight, figure }) => weight === "full" && !figure);
  const [first, second] = words.filter((token) => naming.has(token) || claimed.has(token));
  if (!first) return false;
  const isNamed = [...naming.values()].some((points) => points >= POINTS.siblingsWord);
  if (!isNamed) return second ? naming.size > 0 : words.length === 1 && claimed.has(first);
  const startsUnknown = !knownWords(ruleset).has(words[0]?.stem ?? "");
  return !(startsUnknown && !second && ARTICLES.has(tokens[first.index - 1]?.word ?? ""));
}

/** The likeliest claims, with one rival in. A claim whose field it takes is left unread. */
function claimsWith(rival: Claim, { claims }: Fit): Claim[] {
  return claims.map((rivals) => {
    const [best] = rivals;
    if (rivals.includes(rival)) return rival;
    return fieldOf(best) === fieldOf(rival) && !holdsSeveral(best.name) ? { ...best, value: undefined } : best;
  });
}

/** The fit's likeliest reading, then one for each rival claim. */
function readingsOf(fit: Fit, tokens: readonly Token[], namesTask: boolean): CheckReading[] {
  const likeliest = fit.claims.map(([best]) => best);
  const doubts = fit.claims.filter((rivals) => rivals.length > 1);
  const title = `${fit.task.skill.name}: ${fit.task.name}`;
  const labelOf = (labels: string[]): string =>
    (namesTask || labels.length === 0 ? [title, ...labels] : labels).join("; ");
  const swapped = doubts.flatMap(([, ...rivals]) =>
    rivals.map((rival) => readingOf(fit, claimsWith(rival, fit), tokens, labelOf([rival.label]))),
  );
  return [readingOf(fit, likeliest, tokens, labelOf(doubts.map(([best]) => best.label))), ...swapped];
}

function withoutRepeats(readings: readonly CheckReading[]): CheckReading[] {
  const byMeaning = new Map<string, CheckReading>();
  for (const reading of readings) {
    const meaning = JSON.stringify([reading.task.id, Object.entries(reading.inputs).sort(), reading.actor]);
    if (!byMeaning.has(meaning)) byMeaning.set(meaning, reading);
  }
  return [...byMeaning.values()];
}

/** A skill and a row's words, with nothing else, is a fair reading even where a task without that row scores more. */
function quotesOwnRow({ naming, namesSkill, claims }: Fit, best: Fit, tokens: readonly Token[]): boolean {
  const rest = tokens.filter((token) => token.weight === "full" && (naming.get(token) ?? 0) < POINTS.mergedSkill);
  const isWholeRequest = ([claim]: Rivals): boolean =>
    Boolean(claim.quotesRow) &&
    !(claim.name in best.task.inputs) &&
    rest.every((token) => claim.tokens.includes(token));
  return namesSkill && rest.length > 1 && claims.some(isWholeRequest);
}

function readTokens(ruleset: Ruleset, tokens: readonly Token[]): CheckReading[] {
  const fits = fitsOf(ruleset, tokens).filter((fit) => isAskedFor(ruleset, fit, tokens));
  const [best] = fits;
  const equals = fits.filter((fit) => best && (fit.score >= best.score - MARGIN || quotesOwnRow(fit, best, tokens)));
  return withoutRepeats(equals.flatMap((fit) => readingsOf(fit, tokens, equals.length > 1)));
}

/** One wrong letter, or two in a long name. */
const isSlipFor = (word: string, name: string): boolean =>
  word[0] === name[0] && leven(word, name) <= (name.length < LONG_NAME ? 1 : 2);

/** Reads "diplomcy" as the skill that it resembles. That is a guess, so the word stays unread. */
function readWithSlip(ruleset: Ruleset, tokens: readonly Token[]): CheckReading[] {
  const skillIds = ruleset.skills.map(({ id }) => id).filter((id) => !id.includes("-"));
  for (const slip of tokens) {
    const isUnknown =
      slip.weight === "full" && slip.word.length >= SHORTEST_SLIP && !knownWords(ruleset).has(slip.stem);
    const meant = isUnknown && skillIds.find((id) => isSlipFor(slip.word, id));
    if (!meant) continue;
    const mended = tokens.map((token) => (token === slip ? { ...slip, word: meant, stem: stemOf(meant) } : token));
    return readTokens(ruleset, mended).map((reading) => ({ ...reading, unread: [slip.typed, ...reading.unread] }));
  }
  return [];
}

/** Reads a check from a sentence, such as "listen through a door at 30 ft +4". */
export function parseCheck(ruleset: Ruleset, text: string): ParsedCheck {
  if (requireType<string>("request", text, "").length > LONGEST_REQUEST) {
    throw new InputError("request", text, `at most ${LONGEST_REQUEST} characters`);
  }
  const tokens = tokensOf(text);
  const readings = readTokens(ruleset, tokens);
  const [likeliest, ...others] = readings.length > 0 ? readings : readWithSlip(ruleset, tokens);
  if (likeliest) return { ...likeliest, others };
  return { task: undefined, inputs: {}, actor: {}, take: undefined, unread: typedWords(tokens), label: "", others };
}
