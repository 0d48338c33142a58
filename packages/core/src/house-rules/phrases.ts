// Wording that several messages share.
import { listOf } from "../engine/wording.ts";

/** A value as the file should spell it, on one line. */
export const asWritten = (value: unknown): string => JSON.stringify(value, null, 1).replace(/\n */g, " ");

/** Words that a file may use, as in: "free", "costly", or "never". */
export const choiceOf = (words: readonly string[]): string =>
  listOf(
    words.map((word) => `"${word}"`),
    "disjunction",
  );

/** A sentence to append, or nothing where no name is near. */
export const didYouMean = (name: string | undefined): string => (name ? ` Did you mean "${name}"?` : "");

export const isGone = (name: string): string => `${name} is under "remove", so it is gone.`;
