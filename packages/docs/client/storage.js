// A browser may refuse storage. The site then works, and forgets.
export function recall(key) {
  try {
    return localStorage.getItem(`skillwright-site-${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(`skillwright-site-${key}`, value);
    return true;
  } catch {
    return false;
  }
}
