import { InputError, type Ruleset } from "@skillwright/core";
import { HouseRulesError, type LayeredRuleset, readHouseRules } from "@skillwright/core/house-rules/read";
import { PageError } from "./choose.ts";
import { fromLibrary } from "./library.ts";
import { pageFile } from "./page-file.ts";
import { settingHolder } from "./settings.ts";

const MOST_PROBLEMS = 5;
/** The files of a page are few, but a workbench makes a new text with each keystroke. */
const MOST_REMEMBERED = 20;

const readings = new Map<string, LayeredRuleset | PageError>();

function explain(error: InputError): PageError {
  const problems =
    error instanceof HouseRulesError
      ? error.problems.map(({ line, message }) => `Line ${line}: ${message}`)
      : [error.message];
  const more = problems.length > MOST_PROBLEMS ? [`And ${problems.length - MOST_PROBLEMS} more.`] : [];
  return new PageError(["The house rules cannot be used.", ...problems.slice(0, MOST_PROBLEMS), ...more].join(" "));
}

function read(text: string): LayeredRuleset | PageError {
  try {
    const file = readHouseRules(text);
    return file.applyTo(fromLibrary(file.extends).ruleset as Ruleset);
  } catch (error) {
    if (error instanceof InputError) return explain(error);
    throw error;
  }
}

/** Whether the ruleset was named closer to the widget than its house rules were. */
function isRulesetNearer(element: Element): boolean {
  const holder = (setting: "ruleset" | "house-rules"): Element | undefined =>
    Reflect.get(element, setting === "ruleset" ? setting : "houseRules") ? element : settingHolder(element, setting);
  const [ruleset, houseRules] = [holder("ruleset"), holder("house-rules")];
  return ruleset !== houseRules && (ruleset === element || Boolean(ruleset && houseRules?.contains(ruleset)));
}

/**
 * The ruleset that a house-rules file makes. Undefined where the file does not hold for this widget: it was switched
 * off with "none", or a different ruleset than it extends was named closer to the widget.
 */
export function houseRuleset(element: Element, source: string, rulesetId?: string): Ruleset | undefined {
  if (/^\s*(none)?\s*$/i.test(source)) return undefined;
  const text = pageFile(element, source.trim(), "The house rules");
  const reading = readings.get(text) ?? read(text);
  readings.delete(text);
  readings.set(text, reading);
  if (readings.size > MOST_REMEMBERED) readings.delete(readings.keys().next().value as string);
  if (reading instanceof PageError) throw reading;
  return rulesetId && reading.base.id !== rulesetId && isRulesetNearer(element) ? undefined : reading;
}
