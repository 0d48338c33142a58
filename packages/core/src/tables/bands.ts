import type { NumberInput } from "../engine/inputs.ts";
import { numeral } from "../engine/wording.ts";

const MOST_BANDS = 6;
const PRECISION = 1e-4;

type DcAt = (value: number) => number | undefined;

/** A range of a number over which the DC holds still, and one value inside it. */
interface Band {
  readonly label: string;
  readonly value: number;
}

/** The first value above `start` that has another DC. */
function endOfBand(dcAt: DcAt, start: number, max: number): number {
  const dc = dcAt(start);
  let [inside, outside] = [start, max];
  while (outside - inside > PRECISION) {
    const middle = (inside + outside) / 2;
    if (dcAt(middle) === dc) inside = middle;
    else outside = middle;
  }
  return outside;
}

function rangeText(start: number, end: number | undefined, isFirst: boolean): string {
  if (end === undefined) return `Over ${numeral(start)}`;
  return isFirst ? `Under ${numeral(end)}` : `${numeral(start)} to ${numeral(end)}`;
}

/** The bands of a number, such as the widths of a ledge. None where the DC changes too often to list. */
export function bandsOf({ min, max, unit }: NumberInput, dcAt: DcAt): Band[] {
  const lastDc = dcAt(max);
  const starts = [min];
  let start = min;
  while (dcAt(start) !== lastDc) {
    if (starts.length > MOST_BANDS) return [];
    start = endOfBand(dcAt, start, max);
    starts.push(start);
  }
  return starts.map((from, index) => {
    const to = starts[index + 1];
    return { label: `${rangeText(from, to, index === 0)} ${unit ?? ""}`, value: (from + (to ?? max)) / 2 };
  });
}
