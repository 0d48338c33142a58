// Keeps the page's links in step with its text and its settings.

import { splitChoice } from "../base/choice.ts";
import { FOUND, foundKind } from "../base/found.ts";
import { HEADINGS } from "../base/headings.ts";
import { headingEdits } from "./link-headings.ts";
import { isInline, proseEdits } from "./link-prose.ts";
import { type Edit, isWanted, linkedParts, linkingScripts, SCOPE_ATTRIBUTES } from "./link-scope.ts";
import { TABLE_SKILL, tableEdits } from "./link-tables.ts";
import { houseRuleNames, skillNamesAt } from "./skill-names.ts";

const WATCHED_ATTRIBUTES = [...SCOPE_ATTRIBUTES, TABLE_SKILL, "data-skill-ruleset", "data-skill-house-rules"];

/** The matches in the parts, and those around them: a new row needs its whole table. */
function touchedBy<Match extends Element>(parts: readonly Element[], selector: string): Set<Match> {
  const matches = parts.flatMap((part) => [part.closest<Match>(selector), ...part.querySelectorAll<Match>(selector)]);
  return new Set(matches.filter((match) => match !== null));
}

const hasAncestorIn = (all: ReadonlySet<Element>, { parentElement: parent }: Element): boolean =>
  parent !== null && (all.has(parent) || hasAncestorIn(all, parent));

function apply(edits: readonly Edit[]): void {
  for (const edit of edits) edit();
}

function linkBlocks(blocks: readonly Element[]): void {
  const parts = blocks.flatMap(linkedParts);
  apply([...touchedBy<HTMLTableElement>(parts, "table")].flatMap(tableEdits));
  apply([...touchedBy(parts, HEADINGS)].flatMap(headingEdits));
  // Text in a part within a part must be read once only.
  const all = new Set(parts);
  apply([...all].filter((part) => !hasAncestorIn(all, part)).flatMap(proseEdits));
}

const unlink = (link: Element): void => link.replaceWith(...link.childNodes);

function isStillWanted(link: Element): boolean {
  const kind = foundKind(link);
  if (!kind || !link.parentElement || !isWanted(link.parentElement, kind)) return false;
  const names = skillNamesAt(link);
  return !names || splitChoice(link.getAttribute("skill") ?? "").every((skill) => names.attributeFor(skill));
}

/** A link that is still right stays, with whatever its reader has typed. */
function linkPage(): void {
  [...document.querySelectorAll(`[${FOUND}]`)].filter((link) => !isStillWanted(link)).forEach(unlink);
  if (document.body) linkBlocks([document.body]);
}

function blockAround(node: Node): Element | undefined {
  let block: Node | null = node;
  while (block && isInline(block)) block = block.parentNode;
  return block instanceof Element && block.isConnected ? block : undefined;
}

/** A link must not keep a DC that its words no longer give. */
function unlinkIfRewritten(changed: Node): void {
  const link = changed.parentElement?.closest(`skill-dc[${FOUND}]`);
  if (!link) return;
  const numbers = link.textContent.match(/\d+/g)?.map(Number) ?? [];
  if (!numbers.includes(Math.abs(Number(link.getAttribute("dc"))))) unlink(link);
}

function followChanges(records: readonly MutationRecord[], observer: MutationObserver): void {
  for (const { attributeName, target } of records) {
    if (attributeName === TABLE_SKILL) (target as Element).querySelectorAll(`[${FOUND}=tables]`).forEach(unlink);
  }
  const changed = records.flatMap(({ type, target, addedNodes }) => (type === "childList" ? [...addedNodes] : target));
  const blocks = new Set(changed.flatMap((node) => blockAround(node) ?? []));
  changed.forEach(unlinkIfRewritten);
  const isSettingNew = records.some(({ attributeName }) => attributeName);
  if (isSettingNew || linkingScripts().some((script) => changed.includes(script))) linkPage();
  else linkBlocks([...blocks]);
  // The links just made are no news.
  observer.takeRecords();
}

let isStarted = false;

/** Links what the page asks for, now and as it changes. */
export function startLinking(): void {
  if (isStarted) return;
  isStarted = true;
  const start = (): void => {
    linkPage();
    houseRuleNames.addEventListener("load", linkPage);
    new MutationObserver(followChanges).observe(document, {
      childList: true,
      characterData: true,
      subtree: true,
      attributeFilter: WATCHED_ATTRIBUTES,
    });
  };
  // The parser may have stopped in the middle of a number.
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
  else start();
}
