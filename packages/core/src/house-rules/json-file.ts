// The syntax of a house-rules file, for the other files that people write by hand. It is not promised.
import { findNodeAtLocation, getNodeValue } from "jsonc-parser";
import type { Path } from "./problem.ts";
import { type FileKind, parseFile } from "./syntax.ts";

export { HouseRulesError as FileError } from "./problem.ts";

export interface JsonFile {
  /** Its objects have no prototype. */
  readonly value: unknown;
  /** The line of a value, or of the nearest one that holds it. */
  lineOf(path: Path): number;
}

/** Throws a FileError with each slip in the syntax. */
export function readJsonFile(text: string, kind: FileKind): JsonFile {
  const { root, report } = parseFile(text, kind);
  if (!report.isClean) throw report.toError();
  const offsetOf = (path: Path): number => findNodeAtLocation(root, [...path])?.offset ?? offsetOf(path.slice(0, -1));
  return { value: getNodeValue(root), lineOf: (path) => text.slice(0, offsetOf(path)).split(/\r\n?|\n/).length };
}
