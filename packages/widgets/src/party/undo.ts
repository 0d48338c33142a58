import type { Party } from "./format.ts";
import { merge } from "./merge.ts";
import { partyStore } from "./store.ts";

/** Changes the party, and keeps the way back. Undoing leaves alone whatever else has changed since. */
export function changeWithUndo(label: string, edit: (party: Party) => Party, alsoUndo?: () => void): void {
  const store = partyStore();
  const before = store.party;
  store.change(edit);
  const after = store.party;
  store.undos.push({
    label,
    run() {
      store.change((now) => merge(after, before, now));
      alsoUndo?.();
    },
  });
}
