// A party that a person may have written or edited. The parser is large, so this module is loaded on demand.
import { FileError, type JsonFile, readJsonFile } from "@skillwright/core/internal/json-file";
import { DataError } from "../storage/format.ts";
import { type Party, requireParty } from "./format.ts";

function parse(text: string): JsonFile {
  try {
    return readJsonFile(text, { name: "a party", needs: '"version" and "members"' });
  } catch (error) {
    const [first] = error instanceof FileError ? error.problems : [];
    throw first ? new DataError(`Line ${first.line}: ${first.message}`) : error;
  }
}

/** Throws a DataError that gives the line of the first mistake. */
export function readPartyFile(text: string): Party {
  const { value, lineOf } = parse(text);
  try {
    // The copy is made of ordinary objects.
    return requireParty(structuredClone(value));
  } catch (error) {
    throw error instanceof DataError ? new DataError(`Line ${lineOf(error.path)}: ${error.message}`) : error;
  }
}
