// Attributes that a widget does not have.
import { nearestName, toKebabCase } from "@skillwright/core/internal";
import { either } from "../../base/errors.ts";
import { CHECK_NAMES, SETTING_NAMES } from "../../base/names.ts";
import type { Page } from "./context.ts";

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

/** An error for each attribute that a widget with no task of its own does not have. */
export function strayErrors({ entries, entryNames }: Page): Map<string, string> {
  const ownNames = [...SETTING_NAMES, ...entryNames];
  const strays = [...entries].filter(
    ([name, { isForeign }]) => !isForeign && ![...ownNames, ...CHECK_NAMES].includes(name),
  );
  return new Map(strays.map(([name]) => [name, strayMessage(name, [], ownNames)]));
}
