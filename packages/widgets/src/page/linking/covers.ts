// Covers what a step of a ladder reveals.
import type { Span } from "@skillwright/core/internal/prose";
import type { TextRun } from "./text-run.ts";

const COVER = "skill-cover";

const PICTURES = ":is(img, picture, svg, video, audio):not(picture *, svg *)";

function covered(node: ChildNode): Element {
  const made = document.createElement(COVER);
  node.before(made);
  made.append(node);
  return made;
}

const comesBefore = (node: Node, link: Element): boolean =>
  Boolean(link.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_PRECEDING);

/** The largest nodes that lie wholly within a range. */
function nodesWithin(range: Range, parent: Node): ChildNode[] {
  return [...parent.childNodes].flatMap((node) => {
    if (!range.intersectsNode(node)) return [];
    const isSplit =
      node instanceof Element && [range.startContainer, range.endContainer].some((end) => node.contains(end));
    return isSplit ? nodesWithin(range, node) : node;
  });
}

/** A result that has an item or a cell to itself takes in all the rest of that, such as a map or a list of its own. */
function rangeOf(texts: readonly Text[], otherSteps: readonly Element[]): Range {
  const [first, last] = [texts[0], texts.at(-1)] as [Text, Text];
  const range = new Range();
  range.setStartBefore(first);
  range.setEndAfter(last);
  const holder = last.parentElement?.closest("li, td, dd") ?? last.parentElement?.closest("p");
  if (holder && !otherSteps.some((link) => holder.contains(link))) range.setEnd(holder, holder.childNodes.length);
  return range;
}

/** The covers of one result, made where it has none yet. `links` are those that must stay in view. */
export function cover(result: Span, run: TextRun, ownLink: Element, otherLinks: readonly Element[]): Element[] {
  const texts = run.isCurrent ? run.isolate(result) : [];
  if (texts.length === 0) return [];
  const comesFirst = comesBefore(texts[0] as Text, ownLink);
  const range = rangeOf(texts, comesFirst ? [ownLink, ...otherLinks] : otherLinks);
  const covers = new Set<Element>();
  for (const node of nodesWithin(range, range.commonAncestorContainer)) {
    if (ownLink.contains(node) || node.nodeName === "SKILL-MARK") continue;
    const existing = (node instanceof Element ? node : node.parentElement)?.closest(COVER);
    const before = node.previousSibling;
    if (existing) covers.add(existing);
    else if (before instanceof Element && covers.has(before)) before.append(node);
    else if (node instanceof Element || node.textContent?.trim()) covers.add(covered(node));
  }
  return [...covers];
}

/** A map may be all that a step reveals. A picture before the step's DC is more likely its bullet. */
export const coverPictures = (item: Element, link: Element): Element[] =>
  [...item.querySelectorAll(PICTURES)]
    .filter((picture) => !comesBefore(picture, link))
    .map((picture) => picture.closest(COVER) ?? covered(picture));
