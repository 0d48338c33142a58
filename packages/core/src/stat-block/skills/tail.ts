import { PART_NAME } from "../../reading/entries.ts";
import { ABILITIES } from "../../reading/match-name.ts";
import {
  hasLooseDash,
  insideOf,
  isCondition,
  isSigned,
  numberOf,
  type Piece,
  splitIntoPieces,
} from "../../reading/pieces.ts";
import { addsUp, chooseTotal, type Figures, type Role, type Term, takenAs, withEquals } from "./terms.ts";

/** What follows a skill's name, sorted. */
interface Tail {
  readonly terms: readonly Term[];
  /** Brackets that hold only figures and the names of parts, as in "(8 ranks + 4 Dex)". */
  readonly bracketed: readonly Term[];
  /** Other brackets, and an alternative after "or". */
  readonly remarks: readonly string[];
  /** Other words follow the figure, as in "+12 in forests". */
  readonly hasCondition: boolean;
}

function roleOf(word: Piece | undefined): Role | undefined {
  if (word?.kind !== "word" || !PART_NAME.test(word.text)) return undefined;
  if (/^total/i.test(word.text)) return "total";
  if (/^rank/i.test(word.text)) return "ranks";
  if (/^(mod|bonus|cc)$/i.test(word.text)) return undefined;
  return ABILITIES.spelled(word.text) || /^(ability|stat)$/i.test(word.text) ? "ability" : "part";
}

/** A word names the figure before it, as in "4 ranks", unless a word comes first or last of all, as in "ranks 4". */
export function termsOf(all: readonly Piece[]): Term[] {
  const pieces = all.filter(({ kind, text }) => kind === "figure" || kind === "word" || text === "=" || text === ":");
  const wordAt = (index: number): Piece | undefined => (pieces[index + 1]?.text === ":" ? undefined : pieces[index]);
  const wordsLead = pieces[0]?.kind === "word";
  const terms: Term[] = [];
  let equalsAt = 0;
  for (const [index, piece] of pieces.entries()) {
    if (piece.text === "=") equalsAt = terms.length;
    if (piece.kind !== "figure") continue;
    const previous = pieces[index - 1];
    let word = wordsLead ? previous : wordAt(index + 1);
    if (previous?.text === ":") word = pieces[index - 2];
    terms.push({ value: numberOf(piece), role: roleOf(word), isSigned: isSigned(piece) });
  }
  return withEquals(terms, equalsAt);
}

const isOtherWord = ({ kind, text }: Piece): boolean => kind === "word" && !PART_NAME.test(text);

const CLAUSE_END = /[,;] ?|(?<=\d ranks?) ?(?=[+-])/i;

export function sortTail(pieces: readonly Piece[]): Tail {
  const or = pieces.findIndex(({ text }) => text === "or");
  const main = or < 0 ? pieces : pieces.slice(0, or);
  const remarks = or < 0 ? [] : [pieces.slice(or + 1).reduce((words, { text }) => `${words} ${text}`, "or")];
  const terms = termsOf(main);
  const lacksTotal = terms.every(({ role }) => role === "ranks");
  const bracketed: Term[] = [];
  for (const aside of main.filter(({ kind }) => kind === "aside")) {
    const inside = splitIntoPieces(insideOf(aside));
    if (!inside.some(isOtherWord)) {
      bracketed.push(...termsOf(inside));
      continue;
    }
    // Beside a remark, the ranks still count, as does a total for want of one: "(7 ranks, +2 tools)", "(+5, +7 raging)".
    const clauses = insideOf(aside).split(CLAUSE_END);
    const isRemark = (clause: string): boolean => splitIntoPieces(clause).some(isOtherWord);
    const figures = clauses.flatMap((clause) => (isRemark(clause) ? [] : termsOf(splitIntoPieces(clause))));
    bracketed.push(...figures.filter(({ role }) => role === "ranks" || (!role && lacksTotal)));
    remarks.push(clauses.filter(isRemark).join(", "));
  }
  // In a sum that comes out right, any word names a part.
  const isSum = terms.length > 2 && terms.some((term) => term.role === "total" && addsUp(term, terms));
  const hasCondition = main.some(
    (piece) => (isOtherWord(piece) && (!isSum || isCondition(piece.text))) || piece.text === "(",
  );
  return { terms, bracketed, remarks, hasCondition };
}

/** What the rest of a list says of how to read one entry. */
export interface ListStyle {
  /** Its label mentions ranks. */
  readonly listsRanks: boolean;
  /** The roles of an entry's two figures, where the label gives them, as in "Skills (ranks/total)". */
  readonly order: readonly Role[] | undefined;
  /** Its entries are signed, so that a dash is a minus. */
  readonly hasPlus: boolean;
  /** One of its figures is more ranks than the character could have, so they are totals, even with no sign. */
  readonly exceedsRanks: boolean;
}

export function orderIn(label: string): ListStyle["order"] {
  if (/rank.*(total|mod|bonus)/i.test(label)) return ["ranks", "total"];
  return /(total|mod|bonus).*rank/i.test(label) ? ["total", "ranks"] : undefined;
}

/** In a list whose label mentions ranks, the only unsigned figure is the ranks. */
function withRanks(terms: readonly Term[]): readonly Term[] {
  const unsigned = terms.filter(({ role, isSigned }) => !role && !isSigned);
  if (unsigned.length !== 1 || terms.length > 2 || terms.some(({ role }) => role === "ranks")) return terms;
  return terms.map((term) => (term === unsigned[0] ? { ...term, role: "ranks" } : term));
}

/** The total and the ranks that an entry of a list gives. */
export function figuresOfTail(pieces: readonly Piece[], tail: Tail, style: ListStyle): Figures {
  const { listsRanks, order, hasPlus } = style;
  const all = [...tail.terms, ...tail.bracketed];
  if (all.length === order?.length && all.every(({ role }) => !role)) {
    return chooseTotal(all.map((term, index) => ({ ...term, role: order[index] })));
  }
  const terms = listsRanks ? withRanks(all) : all;
  const outside = terms.slice(0, tail.terms.length);
  // "+7 (4 ranks)", "4 ranks (+7)" and "(+7)" each have one figure that can only be the total.
  const [lone, ...others] =
    [outside, terms.slice(outside.length)]
      .map((side) => side.filter(({ role }) => role !== "ranks"))
      .find((side) => side.length > 0) ?? [];
  if (!lone || others.length > 0 || lone.role === "total") return chooseTotal(terms);

  const hasRanks = terms.some(({ role }) => role === "ranks");
  // "4 ranks + 2 Dex" is only a part of the total, and "2 (+4)" may be ranks and a total.
  const isBeforeTotal = !lone.isSigned && terms.length === 2 && terms[1]?.isSigned && !hasRanks;
  if (lone.role ? hasRanks : isBeforeTotal) return chooseTotal(terms);
  const [first] = pieces;
  if (first && hasLooseDash(first)) {
    const total = hasPlus ? lone.value : -lone.value;
    return { total: Math.floor(total), doubt: takenAs(total) };
  }
  // One figure in brackets after a total is another total or the ranks, and no sum.
  const parts = terms.filter((term) => term !== lone && (term.role || terms.length > 2));
  const figures = chooseTotal([{ ...lone, role: "total" }, ...parts]);
  const isSure =
    !lone.role &&
    Number.isInteger(lone.value) &&
    (lone.isSigned || parts.length > 0 || (style.exceedsRanks && terms.length === 1)) &&
    (hasRanks || !listsRanks) &&
    // A condition with no figure of its own may govern the total.
    !tail.remarks.some((remark) => isCondition(remark) && !/\d|^or /.test(remark));
  return isSure ? figures : { ...figures, doubt: takenAs(lone.value) };
}
