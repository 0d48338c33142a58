import { findPhrases, type Phrase } from "./find-phrases.ts";
import { type Edit, foundLink, isWanted } from "./link-scope.ts";
import { skillNamesAt } from "./skill-names.ts";

/** A phrase can run through these. Any other element ends it, so a footnote's mark never joins a number. */
const INLINE = /^(a|abbr|b|big|cite|code|dfn|em|font|i|kbd|mark|nobr|skill-dc|small|span|strong|tt|u)$/;

export const isInline = (node: Node): boolean => node instanceof Text || INLINE.test((node as Element).localName);

function siblingsFrom(first: Node, last: Node): Node[] {
  const nodes: Node[] = [];
  for (let node: Node | null = first; node && node !== last; node = node.nextSibling) nodes.push(node);
  return [...nodes, last];
}

/** Wraps whole elements and never splits one, so links keep their ids and their listeners. */
function wrap(texts: readonly Text[], from: number, to: number, { skills, dc, start, end }: Phrase): void {
  // A later phrase may have taken in an element that this one shares.
  if (texts.some(({ parentElement }) => parentElement?.closest("skill-dc"))) return;
  let first: Node = texts[0] as Text;
  let last: Node = texts.at(-1) as Text;
  // A button cannot stand inside a link, so only a link that is just the phrase is wrapped.
  const link = first.parentElement?.closest("a[href]");
  if (link?.contains(last)) {
    if (link.textContent.trim().length > end - start) return;
    first = last = link;
  }
  while (!first.parentNode?.contains(last)) first = first.parentNode as Node;
  while (last.parentNode !== first.parentNode) last = last.parentNode as Node;
  if ([first, last].some((node) => node instanceof Element && node.querySelector("skill-dc"))) return;
  if (last instanceof Text && to < last.length) last.splitText(to);
  if (first instanceof Text && from > 0) {
    const isAlone = first === last;
    first = first.splitText(from);
    if (isAlone) last = first;
  }
  const nodes = siblingsFrom(first, last);
  const element = foundLink("skill-dc", "phrases", { skill: skills.join(", "), dc });
  first.parentNode?.insertBefore(element, first);
  element.append(...nodes);
}

/** Those that the ruleset has where the phrase stands, as one run of text may cross into another ruleset. */
function skillsToLink(texts: readonly Text[], { skills }: Phrase): string[] {
  const holders = texts.flatMap(({ parentElement }) => parentElement ?? []);
  if (!holders.every((holder) => isWanted(holder, "phrases"))) return [];
  const names = holders[0] && skillNamesAt(holders[0]);
  return skills.flatMap((name) => names?.attributeFor(name) ?? []);
}

/** Works from the end, so that a split never moves the text that is still to come. */
function runEdits(run: readonly Text[]): Edit[] {
  let text = "";
  const starts = run.map(({ data }) => {
    text += data;
    return text.length - data.length;
  });
  const holder = run.find(({ data }) => /\bDC/i.test(data))?.parentElement;
  const names = holder && skillNamesAt(holder);
  if (!names) return [];
  let index = run.length - 1;
  const seek = (offset: number): [index: number, offset: number] => {
    while ((starts[index] as number) > offset) index--;
    return [index, offset - (starts[index] as number)];
  };
  const lastFirst = findPhrases(text, names).reverse();
  return lastFirst.flatMap((phrase) => {
    const [last, to] = seek(phrase.end - 1);
    const [first, from] = seek(phrase.start);
    const texts = run.slice(first, last + 1);
    const skills = skillsToLink(texts, phrase);
    return skills.length > 0 ? () => wrap(texts, from, to + 1, { ...phrase, skills }) : [];
  });
}

/** Wraps each phrase such as "DC 15 Climb check" in a `<skill-dc>`. */
export function proseEdits(root: Node): Edit[] {
  const runs: Text[][] = [[]];
  const visit = (node: Node): void => {
    const endsRun = node instanceof Element && !isInline(node);
    if (node instanceof Text) runs.at(-1)?.push(node);
    if (endsRun) runs.push([]);
    for (let child = node.firstChild; child; child = child.nextSibling) visit(child);
    if (endsRun) runs.push([]);
  };
  visit(root);
  return runs.flatMap(runEdits);
}
