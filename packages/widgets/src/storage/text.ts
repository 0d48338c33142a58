/** On `<html>` or a script's tag. By it, a page keeps its party, opponents and log apart from the rest of its site's. */
const STORAGE_NAME = "data-skill-storage";

function keyOnThisPage(key: string): string {
  const holder = [document.documentElement, ...document.scripts].find((tag) => tag.hasAttribute(STORAGE_NAME));
  const name = holder?.getAttribute(STORAGE_NAME)?.trim();
  return name ? `${key}@${name}` : key;
}

export function storedText(key: string): string | null {
  try {
    return localStorage.getItem(keyOnThisPage(key));
  } catch {
    // Forbidden storage holds nothing, and the first edit says so.
    return null;
  }
}

/** False where storage is full or forbidden. What was not stored lasts for this visit. */
export function storeText(key: string, text: string): boolean {
  try {
    localStorage.setItem(keyOnThisPage(key), text);
    return true;
  } catch {
    return false;
  }
}

export const discardText = (key: string): void => localStorage.removeItem(keyOnThisPage(key));

/** Whether another tab has changed what this page keeps under a key, or cleared everything. */
export const touches = (event: StorageEvent, key: string): boolean =>
  event.key === null || event.key === keyOnThisPage(key);
