import { isForeign } from "../base/foreign.ts";
import { camelCase } from "../base/names.ts";
import { INPUT_NAMES } from "../generated/skills.ts";

const PLAIN_NAME = /^[a-z][a-z\d]*(-[a-z\d]+)*$/;
// An event handler has no hyphen, which tells it from an input such as `on-self`.
const OF_THE_PAGE = /^(data-|aria-|class$|on[a-z]*$)/;

/** False for HTML's own attributes. House rules add inputs, so only the widget can say whether it has any other. */
export function mayBeWidgetAttribute(attribute: string): boolean {
  if (!PLAIN_NAME.test(attribute) || OF_THE_PAGE.test(attribute)) return false;
  const name = camelCase(attribute);
  return INPUT_NAMES.includes(name) || !isForeign(name);
}
