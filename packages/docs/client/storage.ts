// A browser may refuse storage. The site then works, and forgets.
export const storageKey = (name: string): string => `skillwright-site-${name}`;

export function recall(name: string): string | undefined {
  try {
    return localStorage.getItem(storageKey(name)) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Whether the value was kept. */
export function remember(name: string, value: string): boolean {
  try {
    localStorage.setItem(storageKey(name), value);
    return true;
  } catch {
    return false;
  }
}
