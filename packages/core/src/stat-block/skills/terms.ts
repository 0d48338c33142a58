// The figures of one skill, from a list or a table alike, and the choice of its total among them.

/** What a heading or a word says that a figure is. An "extra" may be a part of the total, or nothing to do with it. */
export type Role = "total" | "ranks" | "ability" | "penalty" | "part" | "extra";

export interface Term {
  readonly value: number;
  /** Undefined for a figure that could be the total or a part. */
  readonly role?: Role | undefined;
  readonly isSigned?: boolean;
  /** Its own cell shows how it adds up, as in "6=4+2". */
  readonly isOwnSum?: boolean;
}

export interface Figures {
  readonly total?: number | undefined;
  readonly ranks?: number | undefined;
  /** Why the total may be wrong, or is missing, to follow a quotation in a warning. */
  readonly doubt?: string | undefined;
}

export const ONLY_RANKS = "gives no total, so only its ranks were read";

export const takenAs = (total: number): string => `was taken as a total of ${Math.floor(total)}`;

/** Half a rank adds nothing. */
export const sumOf = (terms: readonly Term[]): number => terms.reduce((sum, { value }) => sum + Math.floor(value), 0);

/** Whether the other terms add up to `total`. Sheets write a penalty with its minus or without. */
export function addsUp(total: Term, terms: readonly Term[]): boolean {
  const all = terms.filter((term) => term !== total);
  const known = all.filter(({ role }) => role !== "extra");
  const unsignedPenalties = sumOf(known.filter(({ role, value }) => role === "penalty" && value > 0));
  const wanted = Math.floor(total.value);
  return [sumOf(all), sumOf(known)].some((sum) => sum === wanted || sum - 2 * unsignedPenalties === wanted);
}

/** Gives the role of total to a figure that stands alone on one side of "=", which comes before `terms[at]`. */
export function withEquals<T extends Term>(terms: readonly T[], at: number): T[] {
  const sides = [terms.slice(0, at), terms.slice(at)];
  const [total] = sides.find((side) => side.length === 1 && side[0]?.role !== "ranks") ?? [];
  if (!total || sides.some((side) => side.length === 0)) return [...terms];
  return terms.map((term) => {
    if (term === total) return { ...term, role: "total" };
    return term.role === "total" ? { ...term, role: undefined } : term;
  });
}

/** Only ranks and an ability's modifier together, or figures that nothing names, claim to be all the parts. */
function doubtOfParts(total: Term, terms: readonly Term[]): string | undefined {
  const has = (wanted: Role): boolean => terms.some(({ role }) => role === wanted);
  const parts = terms.filter((term) => term !== total && term.role !== "extra");
  const isWhole = (has("ranks") && has("ability")) || (parts.length > 0 && parts.every(({ role }) => !role));
  if (!isWhole || total.isOwnSum || addsUp(total, terms)) return undefined;
  return `${takenAs(total.value)}, though its parts add up to ${sumOf(parts)}`;
}

/** With no figure named as the total: one that the rest add up to, or else the only one that could be it. */
function likeliestTotal(terms: readonly Term[]): Term | undefined {
  const open = terms.filter(({ role }) => !role);
  const sum = open.find((term) => addsUp(term, terms));
  if (sum) return sum;
  if (terms.some(({ role }) => role && role !== "ranks" && role !== "extra")) return undefined;
  const likely = open.length > 1 ? open.filter(({ isSigned }) => isSigned) : open;
  return likely.length === 1 ? likely[0] : undefined;
}

export function chooseTotal(terms: readonly Term[]): Figures {
  const ranks = terms.find(({ role }) => role === "ranks")?.value;
  const named = terms.find(({ role }) => role === "total");
  const hasRival = terms.some(({ role, value }) => role === "total" && value !== named?.value);
  if (named && hasRival) return { ranks, total: Math.floor(named.value), doubt: takenAs(named.value) };
  if (named) return { ranks, total: Math.floor(named.value), doubt: doubtOfParts(named, terms) };
  const likely = likeliestTotal(terms);
  if (likely) return { ranks, total: Math.floor(likely.value), doubt: takenAs(likely.value) };
  const hasParts = terms.some(({ role }) => role !== "ranks" && role !== "extra");
  return { ranks, doubt: hasParts ? ONLY_RANKS : undefined };
}
