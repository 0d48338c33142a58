// The one figure that some words give, such as a saving throw.
import { isCondition, type Piece, splitIntoPieces } from "../../reading/pieces.ts";
import { termsOf } from "../skills/tail.ts";
import { addsUp, type Term } from "../skills/terms.ts";
import type { Value } from "./first-value.ts";

/** The figures outside brackets, up to the end of the clause. One alone on its side of "=" is the total. */
export function leadingTerms(body: string): Term[] {
  // Of "+6/+1", the later attacks are no figures of their own.
  const pieces = splitIntoPieces(body.replace(/(?<=\d)(?: ?\/ ?\+? ?\d+)+/g, ""));
  const endsClause = ({ kind, text }: Piece): boolean => kind === "stop" || (kind === "word" && isCondition(text));
  const end = pieces.findIndex(endsClause);
  return termsOf(pieces.slice(0, end < 0 ? undefined : end).filter(({ kind }) => kind !== "word"));
}

/** "+7", "7 = 4 + 3", and "4 +3 +7" under headings that were lost. */
export function figureIn(body: string): Value | undefined {
  // As in "Reflex +2 against traps", a spell's "Reflex 1/2", and "Reflex - 2", whose dash may be no minus.
  if (/^[+-]?\d+ (vs|against|when|to|on|half|negates)\b|^1\/2|^- /i.test(body)) return undefined;
  const terms = leadingTerms(body);
  const [first, second] = terms;
  const total = terms.find(({ role }) => role === "total");
  if (!first || total || /^[a-z]+ /i.test(body)) return total;
  return second ? [first, terms.at(-1)].find((term) => term && addsUp(term, terms)) : first;
}
