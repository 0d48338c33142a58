import { HouseRulesError, loadHouseRules } from "../house-rules/index.ts";

export const HEADER = { format: 1, name: "Greyfen", extends: "srd35" };

/** The ruleset of a file that has the usual header and these changes. */
export const house = (changes) => loadHouseRules({ ...HEADER, ...changes });

export function problemsIn(source) {
  try {
    loadHouseRules(source);
  } catch (error) {
    if (error instanceof HouseRulesError) return error.problems;
    throw error;
  }
  return [];
}

/** The file's only mistake. Any other number of them fails the test. */
export function problemOf(changes) {
  const problems = problemsIn({ ...HEADER, ...changes });
  if (problems.length !== 1) throw new Error(`Expected 1 problem: ${JSON.stringify(problems, null, 1)}`);
  return problems[0];
}

/** The values in { } that a message tells its reader to write. */
export const samplesIn = ({ message }) =>
  Array.from(message.matchAll(/write ((?:"\w+": )?\{ .*? \})(?=\.| in)/g), ([, text]) =>
    JSON.parse(text.startsWith("{") ? text : `{${text}}`),
  );
