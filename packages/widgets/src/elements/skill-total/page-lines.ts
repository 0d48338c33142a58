// A page as lines of text, much as a reader who copied it would get them, with each total in its place.
import { HEADINGS } from "../../base/headings.ts";
import type { PageLine, PlacedTotal } from "../../views/total/block.ts";
import type { SkillTotal } from "./skill-total.ts";

const NO_TEXT = "script, style, template, select, textarea";
const LONGEST_LABEL = 40;

/** A row of figures stays on one line, whatever its cells hold. A row that lays the page out does not. */
const isRowOfFigures = (element: Element): boolean =>
  element instanceof HTMLTableRowElement &&
  element.cells.length > 1 &&
  (element.cells[0]?.textContent.trim().length ?? 0) <= LONGEST_LABEL &&
  !element.querySelector(`table, ${HEADINGS}`);

const endsLine = (element: Element): boolean =>
  element.localName === "br" || !/^(inline|contents|none)/.test(getComputedStyle(element).display);

function kindOf(element: Element): PageLine["kind"] {
  if (isRowOfFigures(element)) return "row";
  if (element.matches(HEADINGS)) return "heading";
  return element.matches("hr, article, section") ? "break" : "text";
}

/** `tapped` is marked among the totals. */
export function pageLines(tapped: Element): PageLine[] {
  const lines: PageLine[] = [];
  let [text, totals]: [string, PlacedTotal[]] = ["", []];

  function endLine(kind: PageLine["kind"] = "text"): void {
    if (text.trim() || totals.length > 0 || kind === "break") lines.push({ kind, text, totals });
    [text, totals] = ["", []];
  }

  function noteTotal(element: Element): void {
    const { skill = "", bonus, name } = element as SkillTotal & { skill?: string; bonus?: unknown; name?: string };
    totals.push({ skill, bonus: String(bonus), name, offset: text.length, isTapped: element === tapped });
    // With no words of the page's, the tag shows its own.
    if (!element.textContent.trim()) text += `${skill} ${Number(bonus) < 0 ? "" : "+"}${bonus}`;
  }

  function readRow(row: HTMLTableRowElement): void {
    for (const cell of row.cells) {
      // A cell that spans several creatures holds for each.
      const start = text.length;
      readChildren(cell, true);
      text += `\t${text.slice(start)}`.repeat(cell.colSpan - 1);
      if (cell.nextElementSibling) text += "\t";
    }
  }

  function readText({ data, parentElement }: Text, isOneLine: boolean): void {
    const [first = "", ...others] = !isOneLine && parentElement?.closest("pre") ? data.split("\n") : [data];
    text += first.replace(/\s+/g, " ");
    for (const other of others) {
      endLine();
      text = other.replace(/\s+/g, " ");
    }
  }

  function readChildren(parent: Node, isOneLine: boolean): void {
    for (const node of parent.childNodes) {
      if (node instanceof Text) readText(node, isOneLine);
      else if (node instanceof Element && !node.matches(NO_TEXT)) readElement(node, isOneLine);
    }
  }

  function readBlock(element: Element): void {
    const kind = kindOf(element);
    endLine();
    if (kind === "row") readRow(element as HTMLTableRowElement);
    else readChildren(element, kind === "heading");
    endLine(kind);
  }

  function readElement(element: Element, isOneLine: boolean): void {
    if (element.localName === tapped.localName) noteTotal(element);
    const isBlock = endsLine(element);
    if (isBlock && isOneLine) text += " ";
    if (isBlock && !isOneLine) readBlock(element);
    else readChildren(element, isOneLine);
  }

  readChildren(tapped.closest("article, main, body") ?? tapped.getRootNode(), false);
  endLine();
  return lines;
}
