import { HouseRulesError, type LayeredRuleset, loadHouseRules, type Problem } from "@skillwright/core/house-rules";

/** A text that loads, with the rules that it makes. */
export interface RulesFile {
  readonly text: string;
  readonly ruleset: LayeredRuleset;
}

/** A file, or else the mistakes that keep a text from being one. */
export interface Reading {
  readonly file?: RulesFile;
  readonly problems: readonly Problem[];
}

export const loadFile = (text: string): RulesFile => ({ text, ruleset: loadHouseRules(text) });

export function readText(text: string): Reading {
  try {
    return { file: loadFile(text), problems: [] };
  } catch (error) {
    if (error instanceof HouseRulesError) return { problems: error.problems };
    throw error;
  }
}

export const USUAL_NAME = "My house rules";

export const blankText = (name = USUAL_NAME, base = "srd35"): string =>
  `{\n  "format": 1,\n  "name": ${JSON.stringify(name)},\n  "extends": "${base}"\n}\n`;

/** As the editor holds a text, so that the offsets of its problems fit. */
export const cleanText = (text: string): string => text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
