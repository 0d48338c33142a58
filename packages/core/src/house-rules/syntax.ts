// package.json maps this name to the ES modules of jsonc-parser for a bundler, which cannot follow its UMD entry.
import { type Node, type ParseError, parseTree, printParseErrorCode, visit } from "#jsonc-parser";
import { quote } from "../engine/input-error.ts";
import { isPlainObject } from "../engine/require.ts";
import type { Span } from "./problem.ts";
import { Report } from "./report.ts";

declare const TextEncoder: new () => { encode(text: string): { length: number } };

export const MOST_BYTES = 1024 * 1024;
const DEEPEST = 32;
const OPTIONS = { allowTrailingComma: true };

const MESSAGES: Readonly<Record<string, string>> = {
  PropertyNameExpected: "A name in double quotes should come here.",
  ValueExpected: "A value should come here.",
  ColonExpected: "A colon is missing before this.",
  CommaExpected: "A comma is missing before this.",
  CloseBraceExpected: "A closing } is missing.",
  CloseBracketExpected: "A closing ] is missing.",
  EndOfFileExpected: "This comes after the file's last }. Look above it for a } too many, or a { too few.",
  UnexpectedEndOfComment: "This comment needs */ at its end.",
  UnexpectedEndOfString: "This text needs a closing double quote on the same line.",
  InvalidCharacter: "This text holds a tab or another control character. Use a space.",
  InvalidEscapeCharacter: "A backslash in text must be written twice.",
  InvalidUnicode: "A backslash in text must be written twice.",
};

/** What a message says of a file that is empty, or is something else. */
export interface FileKind {
  readonly name: string;
  readonly needs: string;
}

const HOUSE_RULES: FileKind = { name: "a house-rules file", needs: '"format", "name" and "extends"' };

function refuse(text: string, message: string, span?: Span): never {
  const report = new Report(text);
  report.add([], message, undefined, span);
  throw report.toError();
}

function textOf(source: unknown): string {
  if (typeof source === "string") return source;
  if (!isPlainObject(source)) {
    refuse("", "House rules must be the text of a file, or the object that it holds.");
  }
  try {
    // JSON would turn NaN into null, which here means "remove".
    const keepNaN = (_: string, value: unknown): unknown =>
      typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
    return JSON.stringify(source, keepNaN, 2);
  } catch {
    return refuse(
      "",
      `This object holds itself, is nested over ${DEEPEST} deep, or has a value that JSON cannot hold.`,
    );
  }
}

/** Finds what JSON has no token for. It stops a deep file before the parser's recursion can overflow. */
function straySymbols(text: string): Span[] {
  const strays: Span[] = [];
  let depth = 0;
  const open = (offset: number, length: number): void => {
    if (++depth > DEEPEST) refuse(text, `The file is nested over ${DEEPEST} deep.`, { offset, length });
  };
  const close = (): void => void depth--;
  const onError = (error: ParseError["error"], offset: number, length: number): void => {
    if (printParseErrorCode(error) === "InvalidSymbol") strays.push({ offset, length });
  };
  visit(text, { onObjectBegin: open, onArrayBegin: open, onObjectEnd: close, onArrayEnd: close, onError }, OPTIONS);
  return strays;
}

/** Mends a byte-order mark, a pasted no-break space or code fence, +2 and −2. Everything keeps its offset. */
function mend(text: string): string {
  let mended = "";
  for (const { offset, length } of straySymbols(text)) {
    const symbol = text
      .slice(offset, offset + length)
      .replace(/\s|\+(?=\d)|```\w*/g, (found) => " ".repeat(found.length));
    mended += text.slice(mended.length, offset) + symbol.replace(/[−–](?=\d)/, "-");
  }
  return mended + text.slice(mended.length);
}

function explain(code: string, token: string): string {
  if (code !== "InvalidSymbol") return MESSAGES[code] ?? `${quote(token)} is not a number.`;
  if (/[“”‘’']/.test(token)) return 'Use straight double quotes (") here, not curly or single ones.';
  if (/^(NaN|Infinity|undefined)$/.test(token)) return `${token} is not a value that JSON can hold. Use a number.`;
  if (token.startsWith("#")) return "A comment starts with //.";
  return `${quote(token)} needs double quotes around it. Only numbers, true, false and null go without.`;
}

/** The file's tree. Throws where the text is too broken to say what was meant. */
export function parseFile(source: unknown, kind = HOUSE_RULES): { root: Node; report: Report } {
  const given = textOf(source);
  if (given.length > MOST_BYTES || new TextEncoder().encode(given).length > MOST_BYTES) {
    refuse("", "The file is over 1 MB.");
  }
  if (given.includes("\0")) refuse("", "The file is not plain UTF-8 text. Save it again with the encoding UTF-8.");
  if (given.trim() === "") refuse("", `The file is empty. It needs at least ${kind.needs}, in { }.`);
  if (given.trimStart().startsWith("<")) refuse("", `This is a web page, not ${kind.name}. Check its address.`);
  const text = mend(given);
  if (text !== given) straySymbols(text);

  const errors: ParseError[] = [];
  const root = parseTree(text, errors, OPTIONS);
  const report = new Report(given);
  let endOfLine = -1;
  for (const error of errors) {
    const code = printParseErrorCode(error.error);
    // One slip upsets the parser for the rest of its line.
    if (error.offset <= endOfLine) continue;
    report.add([], explain(code, text.slice(error.offset, error.offset + error.length)), undefined, error);
    if (code === "CommaExpected") continue;
    const lineBreak = text.indexOf("\n", error.offset);
    endOfLine = lineBreak < 0 ? text.length : lineBreak;
  }
  // Only a missing comma leaves no doubt about the rest of the file.
  if (!root || errors.some(({ error }) => printParseErrorCode(error) !== "CommaExpected")) throw report.toError();
  return { root, report };
}
