/** One reason for a number. */
export interface Line {
  readonly label: string;
  readonly value: number;
  readonly cite: string;
  /** The kind of bonus, such as "racial". */
  readonly type?: string;
  /** The label of the line that this one lost to. A suppressed line is not in the total. */
  readonly suppressedBy?: string;
}

export interface Breakdown {
  readonly total: number;
  readonly lines: readonly Line[];
}

/** Why a rule forbids a check, or makes one needless. */
export interface Ruling {
  readonly reason: string;
  readonly cite: string;
}

const STACKING_TYPES = ["untyped", "synergy", "circumstance", "dodge"];

/** Lines that share a key do not stack. A line with no key always counts. */
function stackingKey({ type, value, label }: Line): string | undefined {
  if (type === undefined) return undefined;
  if (value > 0 && !STACKING_TYPES.includes(type)) return type;
  return `${type} ${value > 0} ${label.toLowerCase()}`;
}

/** Adds lines up. Of the bonuses of one named type, or from one source, only the largest counts. */
export function addUp(given: readonly Line[]): Breakdown {
  const strongest = new Map<string | undefined, Line>();
  for (const line of given) {
    const key = stackingKey(line);
    if (!key) continue;
    const rival = strongest.get(key);
    if (!rival || Math.abs(line.value) > Math.abs(rival.value)) strongest.set(key, line);
  }
  let total = 0;
  const lines = given.map((line) => {
    const winner = strongest.get(stackingKey(line)) ?? line;
    if (winner !== line) return { ...line, suppressedBy: winner.label };
    if (!line.suppressedBy) total += line.value;
    return line;
  });
  return { total, lines };
}
