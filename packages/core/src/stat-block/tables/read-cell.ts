import { splitIntoPieces } from "../../reading/pieces.ts";
import { sortTail } from "../skills/tail.ts";
import type { Role, Term } from "../skills/terms.ts";
import type { Column } from "./headings.ts";
import type { Cell } from "./rows.ts";

/** What one cell adds to its row. A term of NaN leaves the row unread, or its sum in doubt. */
interface Content {
  readonly term?: Term;
  readonly remarks?: readonly string[];
}

const PARTS: readonly Role[] = ["ranks", "ability", "penalty", "part"];

/** A spreadsheet may write -1 as "(1)" or "1-", but a player may mean something else. */
const UNCLEAR_SIGN = /^\(\d+\)$|\d-$/;

/** A cell's one figure. Several in a part's cell add up, and of "16 (+3)" an ability takes the modifier. */
function valueIn(terms: readonly Term[], role: Role | undefined): number {
  if (role === "part" || role === "penalty") return terms.reduce((sum, { value }) => sum + value, 0);
  const signed = terms.filter(({ isSigned }) => isSigned);
  const [term, ...others] = role === "ability" && signed.length > 0 ? signed : terms;
  return term && others.length === 0 ? term.value : Number.NaN;
}

function readPart(text: string, role: Role): Content {
  const { terms, bracketed } = sortTail(splitIntoPieces(text));
  const figures = role === "ability" || terms.length === 0 ? [...terms, ...bracketed] : terms;
  return { term: { value: valueIn(figures, role), role } };
}

/** A cell that is the total, or may be. */
function readWhole(text: string, role: Role | undefined): Content {
  const { terms, bracketed, remarks, hasCondition } = sortTail(splitIntoPieces(text));
  if (hasCondition && role === "extra") return { remarks: [text] };
  if (hasCondition || UNCLEAR_SIGN.test(text)) return { term: { value: Number.NaN, role } };
  const ownSum = terms.find((term) => term.role === "total");
  if (ownSum && role !== "extra") return { term: { ...ownSum, isOwnSum: true } };
  const term = { value: valueIn(terms.length > 0 ? terms : bracketed, role), role, isSigned: /[+-]/.test(text) };
  return { term, remarks: bracketed.length > 0 ? [text] : remarks };
}

/** `column` is undefined where no heading could be matched to the cell. */
export function readCell({ kind, text }: Cell, column: Column | undefined): Content {
  const part = PARTS.find((role) => role === column);
  if (kind === "empty") return part ? { term: { value: 0, role: part } } : {};
  if (column === "unrelated") return {};
  if (column === "ranks" && kind === "words") return { remarks: [text] };
  if (column === "text" || kind !== "figure") return /[+-]\d/.test(text) ? { remarks: [text] } : {};
  if (part || column === "key") return readPart(text, part ?? "ability");
  return readWhole(text, column === "total" || column === "extra" ? column : undefined);
}
