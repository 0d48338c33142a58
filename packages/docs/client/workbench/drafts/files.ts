// Texts that come from outside the page.

import { MOST_BYTES } from "@skillwright/core/internal/editing";
import { SITE } from "../../page.ts";
import { cleanText } from "../rules-file.ts";

export async function textOfFile(file: File): Promise<string> {
  if (file.size > MOST_BYTES) throw new Error("it is over 1 MB, which no house-rules file may be.");
  const text = decode(await file.arrayBuffer());
  // UTF-16 with no byte-order mark passes for UTF-8 that is full of zeros.
  if (text === undefined || text.includes("\0")) {
    throw new Error("it is not UTF-8 text. Save it again with the encoding UTF-8.");
  }
  return cleanText(text);
}

function decode(bytes: ArrayBuffer): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

export async function textOfExample(file: string): Promise<string> {
  const response = await fetch(new URL(`examples/${file}`, SITE));
  if (!response.ok) throw new Error(`the server answered ${response.status}.`);
  return cleanText(await response.text());
}
