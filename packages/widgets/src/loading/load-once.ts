// However many widgets need a file, the page asks for it once.
import { updateWidgets } from "./settings.ts";

const loads = new Map<string, Promise<unknown>>();
const arrived = new Set<string>();
const waitingForRetry: (() => void)[] = [];
let retries = 0;

export const retryCount = (): number => retries;

export function loadOnce<T>(key: string, load: () => Promise<T>): Promise<T> {
  const known = loads.get(key);
  if (known) return known as Promise<T>;
  const loading = load();
  loads.set(key, loading);
  loading.then(
    () => {
      // A first try that answers late is as good as the retry that took its place.
      loads.set(key, loading);
      arrived.add(key);
    },
    () => {},
  );
  return loading;
}

/** Forgets each load that has failed or is still waited for, and has every widget ask again. */
export function retryLoads(): void {
  for (const key of loads.keys()) if (!arrived.has(key)) loads.delete(key);
  retries++;
  updateWidgets();
  for (const retry of waitingForRetry.splice(0)) retry();
}

/** For what is no widget yet, and so cannot ask again by being updated. */
export function onNextRetry(retry: () => void): void {
  waitingForRetry.push(retry);
}
