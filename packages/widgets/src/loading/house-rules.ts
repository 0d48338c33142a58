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

/** The latest ruleset from each file of the page, so that its widgets share one. */
const rulesets = new Map<string, { readonly text: string; readonly ruleset: LayeredRuleset }>();

/** The ruleset that a house-rules file makes. `source` is where the page keeps the file. */
export async function houseRuleset(source: string, text: string): Promise<LayeredRuleset> {
  const known = (): LayeredRuleset | undefined => {
    const latest = rulesets.get(source);
    return latest?.text === text ? latest.ruleset : undefined;
  };
  try {
    const ready = known();
    if (ready) return ready;
    const file = readHouseRules(text);
    const base = await loadRuleset(file.extends);
    // Another widget may have finished while this one waited for the base.
    const ruleset = known() ?? file.applyTo(base);
    rulesets.set(source, { text, ruleset });
    return ruleset;
  } catch (error) {
    throw error instanceof InputError ? explain(error) : error;
  }
}
