import { InputError } from "@skillwright/core";
import { HouseRulesError, type LayeredRuleset, readHouseRules } from "@skillwright/core/house-rules/read";
import { PageError } from "../base/errors.ts";
import { loadRuleset } from "./library.ts";

const MOST_PROBLEMS = 5;

function explain(error: InputError): PageError {
  const problems =
    error instanceof HouseRulesError
      ? error.problems.map(({ line, message }) => `Line ${line}: ${message}`)
      : [error.message];
  const more = problems.length > MOST_PROBLEMS ? [`And ${problems.length - MOST_PROBLEMS} more.`] : [];
  return new PageError(["The house rules cannot be used.", ...problems.slice(0, MOST_PROBLEMS), ...more].join(" "));
}

interface Reading {
  readonly text: string;
  readonly file: ReturnType<typeof readHouseRules>;
  ruleset?: LayeredRuleset;
}

/** The latest reading of each file of the page, so that its widgets share one. */
const readings = new Map<string, Reading>();

function readingOf(source: string, text: string): Reading {
  const latest = readings.get(source);
  if (latest?.text === text) return latest;
  const reading = { text, file: readHouseRules(text) };
  readings.set(source, reading);
  return reading;
}

/** The ruleset that a house-rules file makes. `source` is where the page keeps the file. */
export async function houseRuleset(source: string, text: string): Promise<LayeredRuleset> {
  try {
    const reading = readingOf(source, text);
    const base = await loadRuleset(reading.file.extends);
    reading.ruleset ??= reading.file.applyTo(base);
    return reading.ruleset;
  } catch (error) {
    throw error instanceof InputError ? explain(error) : error;
  }
}
