const BRACKETED = /\((?:[^()\n]|\n(?![\w ]{1,20}:)){0,250}\)|\[[^[\]]{0,250}\]/g;

const maskInnermost = (text: string): string => text.replace(BRACKETED, (found) => `{${"~".repeat(found.length - 2)}}`);

/**
 * Turns each bracketed part into "{~~~}" of the same length, so that a pattern sees only what is outside, at the
 * same positions. Two passes cover brackets inside brackets. One that never closes hides nothing.
 */
export const mask = (text: string): string => maskInnermost(maskInnermost(text));

/** Splits at each separator outside brackets. Gives every item with the separator before it. */
export function splitOutside(text: string, separator: RegExp): [item: string, before: string][] {
  const items: [string, string][] = [];
  let start = 0;
  let before = "";
  for (const { 0: found, index } of mask(text).matchAll(separator)) {
    items.push([text.slice(start, index), before]);
    start = index + found.length;
    before = found;
  }
  return [...items, [text.slice(start), before]];
}
