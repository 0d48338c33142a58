/** An element that the page's template always has. */
export function required<Found extends Element = HTMLElement>(selector: string, within: ParentNode = document): Found {
  const found = within.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

/** The site's root, under whatever path it is served. Every script is in its assets folder. */
export const SITE = new URL("../", import.meta.url);
