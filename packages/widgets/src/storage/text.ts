export function storedText(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    // Forbidden storage holds nothing, and the first edit says so.
    return null;
  }
}

/** False where storage is full or forbidden. What was not stored lasts for this visit. */
export function store(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
