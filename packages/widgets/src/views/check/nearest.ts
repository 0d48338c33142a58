// What the reader chose under one ruleset may not exist in the next. Their choice is never an error.

interface Candidate {
  readonly id: string;
  readonly words: string;
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];

/** The candidate that has most of the wanted id's words. A word that all of them have tells nothing. */
export function nearestByWords(wantedId: string, candidates: readonly Candidate[]): string | undefined {
  const known = candidates.map(({ id, words }) => new Set(wordsOf(`${id} ${words}`)));
  const telling = wordsOf(wantedId).filter((word) => !known.every((words) => words.has(word)));
  const scores = known.map((words) => telling.filter((word) => words.has(word)).length);
  const best = Math.max(0, ...scores);
  return best > 0 ? candidates[scores.indexOf(best)]?.id : undefined;
}
