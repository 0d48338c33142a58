import leven from "leven";
import { InputError } from "../engine/input-error.ts";
import { requireType } from "../engine/require.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import type { Task } from "../engine/task.ts";
import { listOf } from "../engine/wording.ts";
import { chooseFits } from "./choose-fits.ts";
import { knownWords } from "./known-words.ts";
import { mentionsIn } from "./mentions.ts";
import type { Person } from "./person.ts";
import { withoutFrame } from "./questions.ts";
import { readWithPeople, requirePeople } from "./read-people.ts";
import { type CheckReading, readingsOf, typedWords } from "./reading.ts";
import { sentenceOf } from "./sentence.ts";
import { type Token, tokensOf } from "./tokens.ts";
import { stemOf } from "./words.ts";

/** The likeliest reading of a request. */
export interface ParsedCheck extends Omit<CheckReading, "task"> {
  /** Undefined where no task fits. */
  readonly task: Task | undefined;
  /** The readings that fit as well as this one. */
  readonly others: readonly CheckReading[];
  /** The text asks how to do better at the check, as in "what would it take to pick a good lock". */
  readonly asksWhatHelps: boolean;
}

const LONGEST_REQUEST = 300;
const MOST_NAMES = 16;
const SHORTEST_SLIP = 5;
const LONG_NAME = 8;

const NO_READING = {
  task: undefined,
  inputs: {},
  actor: {},
  take: undefined,
  who: [],
  against: [],
  assumed: [],
  passedOver: [],
  label: "",
};

/** One wrong letter, or two in a long name. */
const isSlipFor = (word: string, name: string): boolean =>
  word[0] === name[0] && leven(word, name) <= (name.length < LONG_NAME ? 1 : 2);

/** The tokens with "diplomcy" as the skill that it resembles. */
function withSlipMended(ruleset: Ruleset, tokens: readonly Token[]): { slip: Token; mended: Token[] } | undefined {
  const skillIds = ruleset.skills.map(({ id }) => id).filter((id) => !id.includes("-"));
  for (const slip of tokens) {
    const isUnknown =
      slip.weight === "full" && slip.word.length >= SHORTEST_SLIP && !knownWords(ruleset).has(slip.stem);
    const meant = isUnknown && skillIds.find((id) => isSlipFor(slip.word, id));
    if (meant)
      return {
        slip,
        mended: tokens.map((token) => (token === slip ? { ...slip, word: meant, stem: stemOf(meant) } : token)),
      };
  }
  return undefined;
}

function readTokens(ruleset: Ruleset, tokens: readonly Token[], asksWhatHelps: boolean): CheckReading[] {
  const sentence = sentenceOf(tokens, asksWhatHelps);
  const readings = chooseFits(ruleset, sentence).flatMap((fit) => readingsOf(ruleset, fit, sentence));
  const guess = readings.length === 0 && withSlipMended(ruleset, tokens);
  if (!guess) return readings;
  // It is a guess, so the word stays unread.
  return readTokens(ruleset, guess.mended, asksWhatHelps).map((reading) => ({
    ...reading,
    unread: [guess.slip.typed, ...reading.unread],
  }));
}

const namesOf = (cast: CheckReading["who"]): string =>
  listOf(cast.map((each) => (typeof each === "string" ? each : each.name)));

/** Drops repeats, and labels each reading with whatever tells it from the rest. */
function toldApart(all: readonly CheckReading[]): CheckReading[] {
  const meanings = all.map(({ task, inputs, actor, who, against }) =>
    JSON.stringify([task.id, Object.entries(inputs).sort(), actor, who, against]),
  );
  const readings = all.filter((_, index) => meanings.indexOf(meanings[index] ?? "") === index);
  const titleOf = ({ task }: CheckReading): string => `${task.skill.name}: ${task.name}`;
  const castOf = ({ who, against }: CheckReading): string =>
    [namesOf(who), namesOf(against)].join(against.length > 0 ? " against " : "").trim();
  const differ = (describe: (reading: CheckReading) => string): boolean => new Set(readings.map(describe)).size > 1;
  const [namesTask, namesCast] = [new Set(readings.map(({ task }) => task.id)).size > 1, differ(castOf)];
  return readings.map((reading) => {
    const details = [namesCast && castOf(reading), reading.label].filter(Boolean);
    return {
      ...reading,
      label: (namesTask || details.length === 0 ? [titleOf(reading), ...details] : details).join("; "),
    };
  });
}

/**
 * Reads a check from a sentence, such as "listen through a door at 30 ft +4".
 * Given the `people` at the table, it also reads their names, as in "Mira sneaks past Hesk".
 */
export function parseCheck(ruleset: Ruleset, text: string, people: readonly Person[] = []): ParsedCheck {
  if (requireType<string>("request", text, "").length > LONGEST_REQUEST) {
    throw new InputError("request", text, `at most ${LONGEST_REQUEST} characters`);
  }
  requirePeople(people);
  const { tokens, asksWhatHelps } = withoutFrame(tokensOf(text));
  const mentions = mentionsIn(ruleset, tokens, people);
  if (mentions.length > MOST_NAMES) throw new InputError("request", text, `at most ${MOST_NAMES} names`);
  const read = (withoutNames: readonly Token[]): CheckReading[] => readTokens(ruleset, withoutNames, asksWhatHelps);
  const [likeliest, ...others] = toldApart(readWithPeople(ruleset, tokens, mentions, read));
  if (likeliest) return { ...likeliest, others, asksWhatHelps };
  const unnamed = tokens.filter((token) => !mentions.some((mention) => mention.tokens.includes(token)));
  return {
    ...NO_READING,
    unread: typedWords(unnamed.some(({ weight }) => weight === "full") ? unnamed : tokens),
    others,
    asksWhatHelps,
  };
}
