// A party as the text of a link: the encoding's version, a dot, and base64url, which chat programs leave whole.
// Version 1 holds the JSON as UTF-8. Version 2 deflates it first, and the checksum of that shows any damage.
// Version 3 adds a dot and the times, which are all digits and so deflate better apart.
// In a QR code, each of those two is one long number instead, since a code holds a third more bytes that way.
import { DataError } from "../storage/format.ts";
import { PARTY_FORMAT, type Party, requireParty } from "./format.ts";
import { packTimes, unpackTimes } from "./packed-times.ts";
import { forSending } from "./times.ts";

const VERSION = 3;
const MOST_BYTES = 1024 * 1024;

const toBase64Url = (bytes: Uint8Array): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

const fromBase64Url = (text: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (each) => each.charCodeAt(0));

const DIGITS = /^\d{1,8000}$/;

const toDigits = (bytes: Uint8Array): string =>
  bytes.reduce((number, byte) => (number << 8n) | BigInt(byte), 0n).toString();

const fromDigits = (digits: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(BigInt(digits).toString(16).match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));

export function inDigits(link: string): string {
  const [version, ...parts] = link.split(".");
  return [version, ...parts.map((part) => toDigits(fromBase64Url(part)))].join(".");
}

async function encode(json: unknown): Promise<string> {
  const deflated = new Blob([JSON.stringify(json)]).stream().pipeThrough(new CompressionStream("deflate"));
  return toBase64Url(new Uint8Array(await new Response(deflated).arrayBuffer()));
}

export async function toLink(party: Party): Promise<string> {
  const { times: _, ...untimed } = party;
  const parts = [{ version: PARTY_FORMAT.version, ...untimed }, packTimes(forSending(party))];
  return [VERSION, ...(await Promise.all(parts.map(encode)))].join(".");
}

/** A short link can inflate to any size, so this counts as it reads. */
async function readWithinLimit(stream: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<string> {
  const reader = stream.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let bytes = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    bytes += read.value.length;
    if (bytes > MOST_BYTES) throw new DataError("The party in the link is over 1 MB.");
    chunks.push(read.value);
  }
  return new Blob(chunks).text();
}

async function decode(version: number, data = ""): Promise<unknown> {
  const bytes = new Blob([DIGITS.test(data) ? fromDigits(data) : fromBase64Url(data)]).stream();
  return JSON.parse(
    await readWithinLimit(version === 1 ? bytes : bytes.pipeThrough(new DecompressionStream("deflate"))),
  );
}

/** Rejects with a DataError. */
export async function fromLink(link: string): Promise<Party> {
  const [first, data, times] = link.split(".");
  const version = Number(first);
  if (version > VERSION) throw new DataError("The link is from a newer version of Skillwright.");
  try {
    const party = requireParty(await decode(version, data));
    return version === VERSION ? { ...party, times: unpackTimes(party, await decode(version, times)) } : party;
  } catch (error) {
    if (error instanceof DataError) throw error;
    throw new DataError("The party's link is damaged or cut short. Ask for it again.");
  }
}
