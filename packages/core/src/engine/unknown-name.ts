import { InputError, quote } from "./input-error.ts";
import { nearestName } from "./nearest-name.ts";
import { listOf } from "./wording.ts";

const LONGEST_LIST = 30;

/** The error for a name that is not among `known`. */
export function unknownName(field: string, value: unknown, known: readonly string[]): InputError {
  const tooMany = known.length > LONGEST_LIST;
  const allowed = tooMany ? `one of the ${known.length} known names` : listOf(known, "disjunction");
  const suggestion = typeof value === "string" ? nearestName(value, known, tooMany) : undefined;
  return new InputError(field, value, allowed, suggestion);
}

/** The error for a key that an object may not have. */
export function unknownKey(owner: string, key: string, value: unknown, known: readonly string[]): InputError {
  const { allowed, suggestion } = unknownName(key, key, known);
  const error = new InputError(key, value, allowed, suggestion);
  const hint = suggestion ? ` Did you mean "${suggestion}"?` : "";
  error.message = `${quote(key)} is not known in ${owner}.${hint} Use ${allowed}.`;
  return error;
}
