// Which of a page's lines tell of the creature whose total was tapped.

/** A `<skill-total>`, as its attributes have it. */
export interface PlacedTotal {
  readonly skill: string;
  readonly bonus: string;
  readonly name: string | undefined;
  /** Where it begins in its line. */
  readonly offset: number;
  readonly isTapped: boolean;
}

export interface PageLine {
  /** A row has a tab between its cells. A break ends a part of the page, as a rule does. */
  readonly kind: "text" | "row" | "heading" | "break";
  readonly text: string;
  readonly totals: readonly PlacedTotal[];
}

export interface Block {
  /** Empty where the page says no more than the totals, or its words may be about someone else. */
  readonly text: string;
  /** The creature's column, where the text is a table. */
  readonly column?: number;
  readonly tapped: PlacedTotal;
  /** The tapped total and those that stand with it. */
  readonly totals: readonly PlacedTotal[];
}

/** No stat block runs further than this from its skills. */
const MOST_LINES = 40;

const columnOf = ({ text }: PageLine, { offset }: PlacedTotal): number => text.slice(0, offset).split("\t").length - 1;

const opensWith = ({ text }: PageLine, name: string | undefined): boolean =>
  Boolean(name) && text.trim().toLowerCase().startsWith(String(name).toLowerCase());

/** The brackets that a total stands in, as in "two guards (Listen +5, Spot +5)". */
function bracketsAround({ text }: PageLine, { offset }: PlacedTotal): [start: number, end: number] | undefined {
  const opened: number[] = [];
  for (const { 0: mark, index } of text.matchAll(/[()[\]]/g)) {
    if ("([".includes(mark)) {
      opened.push(index);
      continue;
    }
    const start = opened.pop() ?? offset;
    if (start < offset && offset <= index) return [start + 1, index];
  }
  return undefined;
}

/** The lines next to `at` in one direction, the nearest first, up to the first that `ends` them. */
function run(lines: readonly PageLine[], at: number, step: 1 | -1, ends: (line: PageLine) => boolean) {
  const near = step > 0 ? lines.slice(at + 1, at + 1 + MOST_LINES) : lines.slice(0, at).slice(-MOST_LINES).reverse();
  const end = near.findIndex(ends);
  return { taken: end < 0 ? near : near.slice(0, end), end: near[end] };
}

const joined = (lines: readonly PageLine[]): string =>
  lines.map(({ text }) => text.replace(/ *\t */g, "\t").replace(/^ +| +$/g, "")).join("\n");

function inTable(lines: readonly PageLine[], at: number, tapped: PlacedTotal): Block {
  const line = lines[at] as PageLine;
  const column = columnOf(line, tapped);
  const isOutside = ({ kind }: PageLine): boolean => kind !== "row";
  const [above, below] = [run(lines, at, -1, isOutside), run(lines, at, 1, isOutside)];
  const hasTotalsHere = (row: PageLine): boolean => row.totals.some((total) => columnOf(row, total) === column);
  const totals = line.totals.filter((total) => columnOf(line, total) === column);
  const isRowEach = [...above.taken, ...below.taken].some(hasTotalsHere) && !/^\s*skills/i.test(line.text);
  if (isRowEach) return { text: "", tapped, totals: line.totals };
  const title = above.end?.kind === "heading" ? [above.end] : [];
  return { text: joined([...title, ...above.taken.reverse(), line, ...below.taken]), column, tapped, totals };
}

/** From the line that opens with its name, or from its heading, to where the next creature begins. */
function inParagraphs(lines: readonly PageLine[], at: number, tapped: PlacedTotal): Block {
  const line = lines[at] as PageLine;
  const isOwn = ({ name }: PlacedTotal): boolean => name !== undefined && name === tapped.name;
  const ends = ({ kind, totals }: PageLine): boolean => kind === "heading" || kind === "break" || !totals.every(isOwn);
  const [above, below] = [run(lines, at, -1, ends), run(lines, at, 1, ends)];

  const upwards = [line, ...above.taken];
  const named = upwards.findIndex((each) => opensWith(each, tapped.name));
  // Lines after another creature's totals may be its feats and its gear.
  const unnamed = above.end?.totals.length ? [line] : [...upwards, ...(above.end ? [above.end] : [])];
  const next = below.end?.totals[0];
  const nextStart = below.taken.findIndex((each) => opensWith(each, next?.name));
  const after = nextStart >= 0 ? below.taken.slice(0, nextStart) : below.taken;
  const isUnparted = next && nextStart < 0 && !opensWith(below.end as PageLine, next.name);
  const text = joined([...(named < 0 ? unnamed : upwards.slice(0, named + 1)).reverse(), ...(isUnparted ? [] : after)]);
  return { text, tapped, totals: line.totals };
}

export function blockAround(lines: readonly PageLine[]): Block {
  const at = lines.findIndex(({ totals }) => totals.some(({ isTapped }) => isTapped));
  const line = lines[at] as PageLine;
  const tapped = line.totals.find(({ isTapped }) => isTapped) as PlacedTotal;
  const brackets = bracketsAround(line, tapped);
  if (brackets) {
    const [start, end] = brackets;
    const totals = line.totals.filter(({ offset }) => start <= offset && offset <= end);
    return { text: line.text.slice(start, end), tapped, totals };
  }
  const block = line.kind === "row" ? inTable(lines, at, tapped) : inParagraphs(lines, at, tapped);
  const own = block.totals.filter(({ name }) => name === tapped.name);
  return own.length < block.totals.length ? { text: "", tapped, totals: own } : block;
}
