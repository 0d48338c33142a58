// Versioned JSON, as it is stored, exported or sent.
import * as v from "valibot";

export interface Format<Value> {
  /** The version that is written. The schema reads every earlier one too. */
  readonly version: number;
  readonly empty: Value;
  /** Its own messages end the sentence "… must be". Those of a `rawCheck` are whole sentences. */
  readonly schema: v.GenericSchema<unknown, Value>;
}

/** The keys, and the places in lists, that lead to a part of some JSON. */
export type Path = readonly (string | number)[];

/** Why some data cannot be used, in words for the reader. */
export class DataError extends Error {
  readonly path: Path;

  constructor(message: string, path: Path = []) {
    super(message);
    this.path = path;
  }
}

/** An item of a list that cannot be read. */
export interface Damaged {
  /** The key of its list. */
  readonly list: string;
  readonly item: unknown;
  readonly problem: string;
}

const NOT_OURS = 'It is not JSON with a "version" that Skillwright knows.';

const versionSchema = v.looseObject({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new DataError(NOT_OURS);
  }
}

function requireVersion(json: unknown, latest: number): Readonly<Record<string, unknown>> {
  if (!v.is(versionSchema, json)) throw new DataError(NOT_OURS, ["version"]);
  if (json.version > latest) throw new DataError("It is from a newer version of Skillwright.", ["version"]);
  return json;
}

const isInItem = ([, index]: Path): boolean => typeof index === "number";

/** A field of a list's item is named from that item. */
function explain({ path: steps = [] as never, type, input, message }: v.BaseIssue<unknown>): DataError {
  const path = steps.map(({ key }) => (typeof key === "number" ? key : String(key)));
  if (type === "raw_check") return new DataError(message, path);
  const field = path.slice(isInItem(path) ? 2 : 0).join(".") || "it";
  return new DataError(input === undefined ? `${field} is missing.` : `${field} must be ${message}.`, path);
}

/** Throws a DataError for the first thing that is wrong. */
export function readWhole<Value>({ version, schema }: Omit<Format<Value>, "empty">, json: unknown): Value {
  const read = v.safeParse(schema, requireVersion(json, version), { abortEarly: true });
  if (!read.success) throw explain(read.issues[0]);
  return read.output;
}

/** Sets aside each item of a list that cannot be read. Throws a DataError for a fault outside the items. */
export function readSound<Value>(format: Format<Value>, json: unknown): { value: Value; damaged: Damaged[] } {
  const given = requireVersion(json, format.version);
  const read = v.safeParse(format.schema, given);
  if (read.success) return { value: read.output, damaged: [] };

  const faults = read.issues.map(explain);
  const first = faults.find(({ path }) => isInItem(path));
  if (!first) throw faults[0];
  const list = String(first.path[0]);
  const inList = faults.filter(({ path }) => path[0] === list).reverse();
  const problems = new Map(inList.map(({ path, message }) => [path[1], message]));
  const items = given[list] as readonly unknown[];
  const rest = readSound(format, { ...given, [list]: items.filter((_, index) => !problems.has(index)) });
  const damaged = items.flatMap((item, index) => {
    const problem = problems.get(index);
    return problem ? { list, item, problem } : [];
  });
  return { value: rest.value, damaged: [...damaged, ...rest.damaged] };
}

/** The way back from `readSound`. Damaged items go at the end of their list, as they came. */
export function toJson(version: number, value: object, damaged: readonly Damaged[]): object {
  const json: Record<string, unknown> = { version, ...value };
  for (const { list, item } of damaged) json[list] = [...(json[list] as unknown[]), item];
  return json;
}

/** The path of an issue that a `rawCheck` finds inside its value. */
export const issuePath = (...keys: Path): [v.IssuePathItem, ...v.IssuePathItem[]] =>
  keys.map((key) => ({ type: "unknown", origin: "value", input: undefined, key, value: undefined })) as never;
