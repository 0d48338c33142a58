import { toKebabCase } from "@skillwright/core/internal";

// Attributes of HTML itself, old and new, and those that frameworks and editors leave behind.
const FOREIGN =
  /^[^a-z]|[:.@]|^(ng|v|x|hx)-|^item(scope|type|prop|id|ref)$|^(tabindex|accesskey|contenteditable|exportparts|is|align|valign|border|key|ref|xmlns|markdown|inputmode|enterkeyhint)$/;

export const isForeign = (name: string): boolean => name in HTMLElement.prototype || FOREIGN.test(toKebabCase(name));
