// Attributes that a widget does not have.
import { ACTOR_FIELD_NAMES, nearestName, toKebabCase } from "@skillwright/core/internal";
import { either } from "../base/errors.ts";

/** What every widget about a check takes. The other widgets let them pass, so that one set of attributes fits all. */
export const CHECK_NAMES: readonly string[] = [
  "skill",
  "task",
  "locked",
  "conceal",
  "die",
  "opponentDie",
  "member",
  ...ACTOR_FIELD_NAMES,
];

// Attributes of HTML itself, old and new, and those that frameworks and editors leave behind.
const FOREIGN =
  /^[^a-z]|[:.@]|^(ng|v|x|hx)-|^item(scope|type|prop|id|ref)$|^(tabindex|accesskey|contenteditable|exportparts|is|align|valign|border|key|ref|xmlns|markdown|inputmode|enterkeyhint)$/;

export const isForeign = (name: string): boolean => name in HTMLElement.prototype || FOREIGN.test(toKebabCase(name));

export function strayMessage(name: string, inputNames: readonly string[], ownNames: readonly string[]): string {
  const attribute = toKebabCase(name);
  const inputs = inputNames.map(toKebabCase);
  const suggestion =
    nearestName(attribute, [...inputs, ...ownNames.map(toKebabCase)]) ??
    inputs.find((input) => input.split("-").includes(attribute));
  const hint = suggestion ? ` Did you mean "${suggestion}"?` : "";
  const allowed =
    inputs.length > 0 ? ` Use ${either([...inputs, "bonus", "die"])}, or a fact about the character.` : "";
  return `"${attribute}" is not an attribute of this widget.${hint}${allowed}`;
}

/** An error for each name that a widget with no task of its own does not have. */
export function strayErrors(names: Iterable<string>, ownNames: readonly string[]): Map<string, string> {
  const strays = [...names].filter((name) => ![...ownNames, ...CHECK_NAMES].includes(name) && !isForeign(name));
  return new Map(strays.map((name) => [name, strayMessage(name, [], ownNames)]));
}
