// Turns the page into the plain values that the core's finder reads.
import type { Cell, Line, Passage, Table } from "@skillwright/core/internal/prose";
import { splitChoice } from "../../base/choice.ts";
import type { Work } from "./slices.ts";
import { TextRun } from "./text-run.ts";

export const TABLE_SKILL = "data-skill-table";

/** A line runs through these. Any other element ends it. */
const INLINE =
  /^(a|abbr|b|bdi|big|cite|code|dfn|em|font|i|img|ins|kbd|mark|nobr|o:p|q|skill-(dc|total|cover|mark|opener)|small|span|strong|sub|sup|time|tt|u|var|wbr)$/;
const UNREAD = /^(script|style|noscript|template|textarea|select|button|iframe|svg|math)$/;
/** A heading in one of these says nothing of what follows it. */
const SECTION = /^(section|article|aside|nav|table)$/;

export type Runs = Map<Line, TextRun>;

const isLine = (passage: Passage): passage is Line => passage.is === "line";

function* readLines(element: Element | null, runs: Runs): Work<Line[]> {
  const flat = (passages: readonly Passage[]): Line[] =>
    passages.flatMap((passage) => (passage.is === "section" ? flat(passage.passages) : isLine(passage) ? passage : []));
  return element ? flat(yield* readPassages(element, runs)) : [];
}

function* readTable(table: HTMLTableElement, runs: Runs): Work<Table> {
  const rows = [...table.rows];
  const grid: Cell[][] = rows.map(() => []);
  for (const [index, row] of rows.entries()) {
    let column = 0;
    for (const element of [...row.cells]) {
      const cell = { lines: yield* readLines(element, runs), isHeader: element.matches("th, thead > * > td") };
      while (grid[index]?.[column]) column++;
      // A span of 0 runs to the end of the row group, and no span runs past it.
      const end = Math.min(rows.length, index + (element.rowSpan || rows.length));
      for (let below = index; below < end && rows[below]?.parentNode === row.parentNode; below++) {
        for (let across = 0; across < element.colSpan; across++) (grid[below] as Cell[])[column + across] = cell;
      }
      column += element.colSpan;
    }
    yield;
  }
  const given = table.closest(`[${TABLE_SKILL}]`)?.getAttribute(TABLE_SKILL);
  const caption = yield* readLines(table.caption, runs);
  return { is: "table", caption, rows: grid, skills: given ? splitChoice(given) : undefined };
}

/** Notes in `runs` where each line came from. */
export function* readPassages(root: Element, runs: Runs): Work<Passage[]> {
  const passages: Passage[] = [];
  const footnoteMarks = new Set<Text>();
  let nodes: Text[] = [];
  let level: number | undefined;

  function endLine(): void {
    const worded = nodes.filter(({ data }) => /\S/.test(data));
    if (worded.length > 0) {
      const run = new TextRun(nodes, footnoteMarks);
      const isBold = worded.every(({ parentElement }) => parentElement?.closest("b, strong"));
      const line = { is: "line", text: run.text, level, isBold } as const;
      passages.push(line);
      runs.set(line, run);
      level = undefined;
    }
    nodes = [];
  }

  function* visitChildren(parent: Element, isFootnoteMark: boolean): Work {
    for (const node of [...parent.childNodes]) {
      if (node instanceof Text) {
        nodes.push(node);
        if (isFootnoteMark) footnoteMarks.add(node);
      } else if (node instanceof Element && INLINE.test(node.localName)) {
        yield* visitChildren(node, isFootnoteMark || node.localName === "sup");
      } else if (node instanceof Element) {
        endLine();
        if (!UNREAD.test(node.localName)) yield* visitBlock(node);
        yield;
      }
    }
  }

  function* visitBlock(block: Element): Work {
    // A table that holds another only lays out the page.
    if (block instanceof HTMLTableElement && !block.querySelector("table"))
      passages.push(yield* readTable(block, runs));
    else if (SECTION.test(block.localName))
      passages.push({ is: "section", passages: yield* readPassages(block, runs) });
    else {
      const isHeading = block instanceof HTMLHeadingElement;
      if (isHeading) level = Number(block.localName[1]);
      yield* visitChildren(block, false);
      endLine();
      if (isHeading) level = undefined;
    }
  }

  yield* visitChildren(root, false);
  endLine();
  return passages;
}
