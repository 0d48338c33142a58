// A party as the text of a link: the encoding's version, a dot, and base64url, which chat programs leave whole.
// Version 1 holds the JSON as UTF-8. Version 2 deflates it first, and the checksum of that shows any damage.
import { type Party, PartyError, requireParty } from "./format.ts";

const VERSION = 2;
const MOST_BYTES = 1024 * 1024;

const toBase64Url = (bytes: Uint8Array): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

const fromBase64Url = (text: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (each) => each.charCodeAt(0));

export async function toLink(party: Party): Promise<string> {
  const deflated = new Blob([JSON.stringify(party)]).stream().pipeThrough(new CompressionStream("deflate"));
  return `${VERSION}.${toBase64Url(new Uint8Array(await new Response(deflated).arrayBuffer()))}`;
}

/** A short link can inflate to any size, so this counts as it reads. */
async function readWithinLimit(stream: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<string> {
  const reader = stream.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let bytes = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    bytes += read.value.length;
    if (bytes > MOST_BYTES) throw new PartyError("The party in the link is over 1 MB.");
    chunks.push(read.value);
  }
  return new Blob(chunks).text();
}

async function decode(version: string | undefined, data: string): Promise<unknown> {
  try {
    const bytes = new Blob([fromBase64Url(data)]).stream();
    const json = version === "1" ? bytes : bytes.pipeThrough(new DecompressionStream("deflate"));
    return JSON.parse(await readWithinLimit(json));
  } catch (error) {
    if (error instanceof PartyError) throw error;
    throw new PartyError("The party's link is damaged or cut short. Ask for it again.");
  }
}

/** Rejects with a PartyError. */
export async function fromLink(link: string): Promise<Party> {
  const [version, data = ""] = link.split(".");
  if (Number(version) > VERSION) throw new PartyError("The link is from a newer version of Skillwright.");
  return requireParty(await decode(version, data));
}
