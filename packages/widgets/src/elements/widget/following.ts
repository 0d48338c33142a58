// Widgets are drawn again when what is stored changes, in this tab or another.
import { stores } from "../../loading/page-stores.ts";
import { updateWidgets } from "../../loading/settings.ts";

/** Every roll changes the log, so a widget hears of that only where it cares. */
export const logFollowers = new Set<() => void>();

let isListening = false;

export function listenToStores(): void {
  if (isListening) return;
  isListening = true;
  const { log, ...others } = stores();
  for (const store of Object.values(others)) store.addEventListener("change", updateWidgets);
  log.addEventListener("change", () => {
    for (const follower of logFollowers) follower();
  });
}
