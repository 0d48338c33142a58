// A whole new text, as a step of the editor's history.
import { isolateHistory } from "@codemirror/commands";
import { type ChangeSpec, Transaction, type TransactionSpec } from "@codemirror/state";

/** The one stretch in which two texts differ, so that the cursor keeps its place in the rest. */
function difference(old: string, text: string): ChangeSpec {
  const shorter = Math.min(old.length, text.length);
  let [start, end] = [0, 0];
  while (start < shorter && old[start] === text[start]) start++;
  while (end < shorter - start && old.at(-end - 1) === text.at(-end - 1)) end++;
  return { from: start, to: old.length - end, insert: text.slice(start, text.length - end) };
}

export const ownStep = (old: string, text: string): TransactionSpec => ({
  changes: difference(old, text),
  annotations: isolateHistory.of("full"),
});

/**
 * It is in the history like any other, so Undo goes back through texts that the draft has had. Left out, it would be
 * mixed with the earlier steps, and undoing a DC of 14 under another tab's 18 would give 182.
 */
export const otherTabsStep = (old: string, text: string): TransactionSpec => ({
  changes: difference(old, text),
  annotations: Transaction.remote.of(true),
});
