// Where the page wants links, and of which kinds.
import { FOUND, LINK_KINDS, type LinkKind } from "../base/found.ts";

const LINKS = "data-skill-links";
const WITHIN = "data-skill-within";

export const SCOPE_ATTRIBUTES: readonly string[] = [LINKS, WITHIN];

const LEFT_ALONE = `skill-dc,code,pre,kbd,samp,tt,script,style,noscript,title,iframe,svg,math,textarea,option,button,label,summary,[${LINKS}=false i]`;

export const linkingScripts = (): Element[] => [...document.scripts].filter((script) => script.hasAttribute(LINKS));

/** Any value that names no kind means phrases. */
function kindsOf(holder: Element): readonly LinkKind[] {
  const words: readonly string[] = holder.getAttribute(LINKS)?.toLowerCase().match(/\w+/g) ?? [];
  if (words.includes("false")) return [];
  const kinds = LINK_KINDS.filter((kind) => words.includes(kind));
  return kinds.length > 0 ? kinds : ["phrases"];
}

const badSelectors = new Set<string>();

function isWithin(element: Element, holder: Element): boolean {
  const selector = holder.getAttribute(WITHIN)?.trim();
  if (!selector) return true;
  try {
    return element.closest(selector) !== null;
  } catch {
    if (!badSelectors.has(selector))
      console.warn(`Skillwright: ${WITHIN}="${selector}" is not a CSS selector, so nothing is linked.`);
    badSelectors.add(selector);
    return false;
  }
}

/** The nearest ancestor that asks for links decides, else a script's tag, which speaks for the whole page. */
export function isWanted(element: Element, kind: LinkKind): boolean {
  if (element.closest(LEFT_ALONE) || (element instanceof HTMLElement && element.isContentEditable)) return false;
  const nearest = element.closest(`[${LINKS}]`);
  const holders = nearest ? [nearest] : linkingScripts();
  return holders.some((holder) => kindsOf(holder).includes(kind) && isWithin(element, holder));
}

/** The parts of an element that may want links. */
export function linkedParts(root: Element): Element[] {
  if (root.closest(`[${LINKS}]`) || linkingScripts().length > 0) return [root];
  return [...root.querySelectorAll(`[${LINKS}]`)];
}

/** A change to the page, made once all its reading is done: after each change, a browser looks for the page's scripts anew. */
export type Edit = () => void;

export function foundLink(tag: string, kind: LinkKind, attributes: Readonly<Record<string, string>>): HTMLElement {
  const link = document.createElement(tag);
  for (const [name, value] of Object.entries({ ...attributes, [FOUND]: kind })) link.setAttribute(name, value);
  return link;
}
