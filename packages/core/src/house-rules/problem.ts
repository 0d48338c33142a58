import { InputError } from "../engine/input-error.ts";
import { count } from "../engine/wording.ts";

/** The keys, and the places in lists, that lead to a part of the file. */
export type Path = readonly (string | number)[];

/** A stretch of the file's text, in the units of `String.prototype.slice`. */
export interface Span {
  readonly offset: number;
  readonly length: number;
}

/** One mistake in a house-rules file. Lines and columns count from 1. */
export interface Problem extends Span {
  readonly line: number;
  readonly column: number;
  readonly path: Path;
  /** The cause and the remedy, in full sentences. */
  readonly message: string;
  /** The valid name nearest to a misspelt one. */
  readonly suggestion: string | undefined;
}

const MOST_IN_MESSAGE = 50;

/** Every mistake in a house-rules file, in the order of the text. */
export class HouseRulesError extends InputError {
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    super("house rules", undefined, "a file with no mistakes", problems[0]?.suggestion);
    this.problems = problems;
    const unlisted = problems.length - MOST_IN_MESSAGE;
    this.message = [
      `The house rules have ${count(problems.length, "mistake")}.`,
      ...problems.slice(0, MOST_IN_MESSAGE).map((each) => `Line ${each.line}, column ${each.column}: ${each.message}`),
      ...(unlisted > 0 ? [`And ${unlisted} more.`] : []),
    ].join("\n");
  }
}
