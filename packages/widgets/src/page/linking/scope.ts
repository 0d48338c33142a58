// Where the page wants links, and of which kinds.
import { FOUND, LINK_KINDS, type LinkKind } from "../../base/found.ts";

const LINKS = "data-skill-links";
const WITHIN = "data-skill-within";
const REVEAL = "data-skill-reveal";

export const SCOPE_ATTRIBUTES: readonly string[] = [LINKS, WITHIN, REVEAL];

const LEFT_ALONE = `:is(skill-dc,skill-total):not([${FOUND}]),code,pre,kbd,samp,tt,script,style,noscript,title,iframe,svg,math,textarea,option,button,label,summary,[${LINKS}=false i]`;

const linkingScripts = (): Element[] => [...document.scripts].filter((script) => script.hasAttribute(LINKS));

/** Any value that names no kind means phrases. */
function kindsOf(holder: Element): readonly LinkKind[] {
  const words: readonly string[] = holder.getAttribute(LINKS)?.toLowerCase().match(/\w+/g) ?? [];
  if (words.includes("false")) return [];
  if (words.includes("all")) return LINK_KINDS;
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

export const isLeftAlone = (element: Element): boolean =>
  element.closest(LEFT_ALONE) !== null || (element instanceof HTMLElement && element.isContentEditable);

/** The nearest ancestor that asks for links decides, else a script's tag, which speaks for the whole page. */
export function isWanted(element: Element, kind: LinkKind): boolean {
  if (isLeftAlone(element)) return false;
  const nearest = element.closest(`[${LINKS}]`);
  const holders = nearest ? [nearest] : linkingScripts();
  return holders.some((holder) => kindsOf(holder).includes(kind) && isWithin(element, holder));
}

/** The parts of an element that may want links. */
export function linkedParts(root: Element): Element[] {
  if (root.closest(`[${LINKS}]`) || linkingScripts().length > 0) return [root];
  return [...root.querySelectorAll(`[${LINKS}]`)];
}

/** The element that asks for a ladder's results to be covered. The nearest decides, else a script's tag. */
export function revealHolder(element: Element): Element | undefined {
  const holder = element.closest(`[${REVEAL}]`) ?? [...document.scripts].find((script) => script.hasAttribute(REVEAL));
  return holder?.getAttribute(REVEAL)?.trim().toLowerCase() === "false" ? undefined : holder;
}
