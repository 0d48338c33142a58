/** One reason for a number. */
export interface Line {
  readonly label: string;
  readonly value: number;
  readonly cite: string;
  /** The kind of bonus, such as "racial". */
  readonly type?: string;
  /** The label of the line that this one lost to. A suppressed line is not in the total. */
  readonly suppressedBy?: string;
  /** No source gives this figure, so it is a guess that house rules can replace. */
  readonly assumed?: boolean;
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

/** Typed lines that share a key do not stack. */
function stackingKey({ type = "", value, label }: Line): string {
  return value > 0 && !STACKING_TYPES.includes(type) ? type : `${type} ${value > 0} ${label.toLowerCase()}`;
}

/** Adds lines up. Of the bonuses of one named type, or from one source, only the largest counts. */
export function addUp(given: readonly Line[]): Breakdown {
  let lines = given;
  const typed = given.filter(({ type }) => type);
  // Most lists are short, with no two lines of one type.
  if (typed.length > 2 || (typed[1] && typed[1].type === typed[0]?.type)) {
    const strongest = new Map<string, Line>();
    for (const line of typed) {
      const rival = strongest.get(stackingKey(line));
      if (!rival || Math.abs(line.value) > Math.abs(rival.value)) strongest.set(stackingKey(line), line);
    }
    lines = given.map((line) => {
      const winner = (line.type && strongest.get(stackingKey(line))) || line;
      return winner === line ? line : { ...line, suppressedBy: winner.label };
    });
  }
  let total = 0;
  for (const { value, suppressedBy } of lines) if (!suppressedBy) total += value;
  return { total, lines };
}
