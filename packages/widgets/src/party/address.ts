// Where a party's link sits in a page's address: alone in the fragment, or as a parameter of a route that is there.
import { PARTY_KEY } from "./format.ts";

const PARAMETER = new RegExp(`(^#|[?&])${PARTY_KEY}=([^&]*)&?`);

/** As in docsify's "#/page". Any other fragment is a place on the page, which a link need not keep. */
const ROUTE = /^#[/!]/;

/** What follows "skill-party=" in this page's address. */
export const linkInAddress = (): string | undefined => PARAMETER.exec(location.hash)?.[2];

const hashWithoutLink = (): string => location.hash.replace(PARAMETER, "$1").replace(/[#?&]$/, "");

const pageAddress = (): string => location.href.replace(/#.*/, "");

export const addressWithoutLink = (): string => pageAddress() + hashWithoutLink();

export function addressWithLink(link: string): string {
  const route = hashWithoutLink();
  if (!ROUTE.test(route)) return `${pageAddress()}#${PARTY_KEY}=${link}`;
  return `${pageAddress()}${route}${route.includes("?") ? "&" : "?"}${PARTY_KEY}=${link}`;
}
