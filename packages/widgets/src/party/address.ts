// Where a party's link sits in a page's address: alone in the fragment, or as a parameter of a route that is there.
import { PARTY_KEY } from "../base/names.ts";

const PARAMETER = new RegExp(`(^#|[?&])${PARTY_KEY}=([^&]*)&?`);

/** As in docsify's "#/page". Any other fragment is a place on the page, which a link need not keep. */
const ROUTE = /^#[/!]/;

const hashOf = (address: string): string => /#.*/.exec(address)?.[0] ?? "";

const withoutHash = (address: string): string => address.replace(/#.*/, "");

/** What follows "skill-party=" in a page's address. */
export const linkIn = (address: string): string | undefined => PARAMETER.exec(hashOf(address))?.[2];

const IN_TEXT = new RegExp(`${PARTY_KEY}(?:=|%3D)(\\d+(?:\\.[\\w-]+)+)`, "i");

/** The link in a pasted message: as it stands, and then with the lines joined, since mail programs wrap a long one. */
export const linksInPaste = (text: string): string[] =>
  [text, text.replace(/\s[\s>]*/g, "")].flatMap((each) => IN_TEXT.exec(each)?.[1] ?? []);

export const withoutLink = (address: string): string =>
  withoutHash(address) +
  hashOf(address)
    .replace(PARAMETER, "$1")
    .replace(/[#?&]$/, "");

export function withLink(address: string, link: string): string {
  const route = hashOf(withoutLink(address));
  if (!ROUTE.test(route)) return `${withoutHash(address)}#${PARTY_KEY}=${link}`;
  return `${withoutHash(address)}${route}${route.includes("?") ? "&" : "?"}${PARTY_KEY}=${link}`;
}
