import leven from "leven";

/** A name that is only half typed is further off than one slip, and nearer than two. */
const HALF_TYPED_DISTANCE = 1.4;

const squash = (name: string): string => name.slice(0, 80).toLowerCase().replace(/[-_ ]/g, "");

/** The known name that `name` most resembles. Unless `always`, only one close enough to be a slip. */
export function nearestName(name: string, known: Iterable<string>, always = false): string | undefined {
  const typed = squash(name);
  let best: string | undefined;
  let bestDistance = always ? Infinity : Math.min(3, typed.length / 2);
  for (const candidate of known) {
    const other = squash(candidate);
    const isStart = typed.length > 2 && other !== typed && other.startsWith(typed);
    const distance = isStart ? HALF_TYPED_DISTANCE : leven(typed, other);
    if (distance < bestDistance) [best, bestDistance] = [candidate, distance];
  }
  return best;
}
