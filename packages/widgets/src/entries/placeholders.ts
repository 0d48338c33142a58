// The autoloader's part for plain elements that are marked with an attribute.
import { linkProse, PROSE } from "../page/link-prose.ts";
import { fillPlaceholder, PLACEHOLDERS } from "../page/placeholders.ts";

export function start(element: Element, isTag: (tag: string) => boolean): void {
  if (element.matches(PLACEHOLDERS)) fillPlaceholder(element, isTag);
  if (element.matches(PROSE)) linkProse(element);
}
