// Puts one link that the finder gave into the page.
import { fitRules, type Link } from "@skillwright/core/internal/prose";
import { FOUND } from "../../base/found.ts";
import { HEADINGS } from "../../base/headings.ts";
import { rulesAt } from "./page-rules.ts";
import { isWanted } from "./scope.ts";
import type { TextRun } from "./text-run.ts";

/** A link that the page wants. */
export interface Plan {
  readonly link: Link;
  readonly run: TextRun;
  readonly tag: string;
  readonly attributes: readonly (readonly [name: string, value: string])[];
  /** The same link, where the page has it already. It stays, with whatever its reader has typed. */
  readonly existing: Element | undefined;
}

const TAGS = { phrases: "skill-dc", tables: "skill-dc", creatures: "skill-total", headings: "skill-opener" };

export const FOUND_LINKS = `:is(skill-dc, skill-total, skill-opener)[${FOUND}]`;

/** A site's own "Search" is no skill, and a button cannot stand inside a link. */
const isFurniture = (heading: Element): boolean =>
  heading.closest("nav,footer,search,[role=search],[role=navigation],a[href]") !== null ||
  Boolean(heading.nextElementSibling?.matches("form,search,input,:has(input)"));

function attributesOf({ kind, task, dc, bonus, name, against }: Link, skill: string): Plan["attributes"] {
  const all = { skill, dc, task, bonus, name, "opponent-bonus": against?.bonus, [FOUND]: kind };
  return Object.entries(all).flatMap(([attribute, value]) => (value === undefined ? [] : [[attribute, String(value)]]));
}

const SETTINGS = ["skill", "dc", "task", "bonus", "name", "opponent-bonus", FOUND];

const hasAttributes = (element: Element, attributes: Plan["attributes"]): boolean =>
  SETTINGS.every((name) => element.getAttribute(name) === (attributes.find(([each]) => each === name)?.[1] ?? null));

/** Only reads the page: after each change, a browser looks for the page's scripts anew. */
export function planLink(found: Link, run: TextRun): Plan | undefined {
  const holders = run.nodesOf(found).flatMap(({ parentElement }) => parentElement ?? []);
  const heading = found.kind === "headings" ? holders[0]?.closest(HEADINGS) : undefined;
  const [first, ...others] = heading ? [heading] : holders;
  if (!first || ![first, ...others].every((holder) => isWanted(holder, found.kind))) return undefined;
  if (heading ? isFurniture(heading) : found.kind === "tables" && first.closest("a[href]")) return undefined;
  const rules = rulesAt(first);
  const link = rules && fitRules(found, rules);
  if (!link) return undefined;
  const attributes = attributesOf(link, link.skills.map(rules.attributeFor).join(", "));
  const old = heading ? heading.querySelector(TAGS.headings) : first.closest(FOUND_LINKS);
  const isSame = old && hasAttributes(old, attributes) && others.every((holder) => old.contains(holder));
  return { link: found, run, tag: TAGS[link.kind], attributes, existing: isSame ? old : undefined };
}

/** The siblings that hold some text. An element is taken whole and never split, so it keeps its id and its listeners. */
function siblingsAround(texts: readonly Text[]): ChildNode[] {
  let [first, last] = [texts[0], texts.at(-1)] as [ChildNode, ChildNode];
  // A button cannot stand inside a link, so only a link that is just these words is wrapped.
  const anchor = first.parentElement?.closest("a[href]");
  if (anchor?.contains(last))
    return anchor.textContent.trim() === texts.map(({ data }) => data).join("") ? [anchor] : [];
  while (!first.parentNode?.contains(last)) first = first.parentElement as Element;
  while (last.parentNode !== first.parentNode) last = last.parentElement as Element;
  const siblings = [first];
  for (let node = first; node !== last; siblings.push(node)) node = node.nextSibling as ChildNode;
  return siblings;
}

const touchesLink = (node: Node): boolean =>
  Boolean(node.parentElement?.closest(FOUND_LINKS)) ||
  (node instanceof Element && (node.matches(FOUND_LINKS) || node.querySelector(FOUND_LINKS) !== null));

/** Undefined where the page has since changed the line, or another link has taken in an element that this one shares. */
export function placeLink({ link, run, tag, attributes }: Plan): Element | undefined {
  if (!run.isCurrent) return undefined;
  const nodes = link.kind === "headings" ? [] : siblingsAround(run.isolate(link));
  const heading = link.kind === "headings" ? run.nodesOf(link)[0]?.parentElement?.closest(HEADINGS) : undefined;
  if (!heading && (nodes.length === 0 || nodes.some(touchesLink))) return undefined;
  const element = document.createElement(tag);
  for (const [name, value] of attributes) element.setAttribute(name, value);
  if (heading) heading.append(element);
  else nodes[0]?.before(element);
  element.append(...nodes);
  return element;
}

export const unwrap = (element: Element): void => element.replaceWith(...element.childNodes);
