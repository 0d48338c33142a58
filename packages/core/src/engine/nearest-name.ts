import leven from "leven";

const squash = (name: string): string => name.slice(0, 80).toLowerCase().replace(/[-_ ]/g, "");

/** The known name that `name` most resembles. Unless `always`, only one close enough to be a slip. */
export function nearestName(name: string, known: Iterable<string>, always = false): string | undefined {
  const typed = squash(name);
  let best: string | undefined;
  let bestDistance = always ? Infinity : Math.min(3, typed.length / 2);
  for (const candidate of known) {
    const other = squash(candidate);
    const isStart = typed.length > 2 && other !== typed && other.startsWith(typed);
    const distance = isStart ? 1.4 : leven(typed, other);
    if (distance < bestDistance) [best, bestDistance] = [candidate, distance];
  }
  return best;
}
