const LONGEST_QUOTE = 60;

export function quote(value: unknown): string {
  if (typeof value === "object" && value) return Array.isArray(value) ? "a list" : "an object";
  const text = String(value);
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return typeof value === "string" ? `"${short}"` : short;
}

/** The one error that bad input throws. An action that a rule forbids is `blocked` instead. */
export class InputError extends Error {
  override readonly name = "InputError";
  /** Where the value was given, such as "kind" or "abilities.str". */
  declare readonly field: string;
  declare readonly value: unknown;
  /** What would be accepted, in words. */
  declare readonly allowed: string;
  /** The valid name nearest to a misspelt one. */
  declare readonly suggestion: string | undefined;

  constructor(field: string, value: unknown, allowed: string, suggestion?: string) {
    const hint = suggestion ? ` Did you mean "${suggestion}"?` : "";
    super(`${field} cannot be ${quote(value)}.${hint} Use ${allowed}.`);
    Object.assign(this, { field, value, allowed, suggestion });
  }
}
