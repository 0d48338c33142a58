/** One reason for a number. */
export interface Line {
  readonly label: string;
  readonly value: number;
  readonly cite: string;
  /** The kind of bonus, such as "racial". */
  readonly type?: string;
  /** The label of the line that this one lost to. A suppressed line is not in the total. */
  readonly suppressedBy?: string;
  /** @internal No source gives this figure, so it is a guess that house rules can replace. */
  readonly assumed?: boolean;
}

/** A DC or a bonus, with the cited lines that add up to it. */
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

/** Typed lines that share a key do not stack. */
function stackingKey({ type = "", value, label }: Line): string {
  return value > 0 && !STACKING_TYPES.includes(type) ? type : `${type} ${value > 0} ${label.toLowerCase()}`;
}

/** Adds lines up. Of the bonuses of one named type, or from one source, only the largest counts. */
export function addUp(given: readonly Line[]): Breakdown {
  const strongest = new Map<string, Line>();
  for (const line of given.filter(({ type }) => type)) {
    const rival = strongest.get(stackingKey(line));
    if (!rival || Math.abs(line.value) > Math.abs(rival.value)) strongest.set(stackingKey(line), line);
  }
  const lines = given.map((line) => {
    const winner = line.type && strongest.get(stackingKey(line));
    return winner && winner !== line ? { ...line, suppressedBy: winner.label } : line;
  });
  const total = lines.reduce((sum, { value, suppressedBy }) => (suppressedBy ? sum : sum + value), 0);
  return { total, lines };
}
