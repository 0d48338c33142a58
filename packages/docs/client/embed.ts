// The embed page: one widget, from the page's address.
import { required } from "./page.ts";
import { isTheme, THEMES } from "./themes.ts";

/** From the manifest, put here by the build. */
declare const ATTRIBUTES_BY_TAG: string;

const ATTRIBUTES = new Map<string, readonly string[]>(Object.entries(JSON.parse(ATTRIBUTES_BY_TAG)));

/** What social sites, mailing lists and advertisers add to a link that passes through them. */
const TRACKER_PREFIXES = ["utm_", "mtm_", "pk_", "mc_", "gad_", "hsa_", "_hs", "__hs", "vero_", "oly_"];
const TRACKERS = [
  ...["fbclid", "gclid", "gclsrc", "dclid", "gbraid", "wbraid", "msclkid", "ttclid", "twclid", "yclid", "srsltid"],
  ...["igshid", "igsh", "mibextid", "li_fat_id", "rdt_cid", "epik", "mkt_tok", "_ga", "_gl", "si", "ref", "ref_src"],
];

const isTracker = (name: string): boolean =>
  TRACKERS.includes(name) || TRACKER_PREFIXES.some((prefix) => name.startsWith(prefix));

const paragraph = (className: string, textContent: string): HTMLElement =>
  Object.assign(document.createElement("p"), { className, textContent });

function ownAddress(name: string, text: string): string {
  // A link's element reads any address, where URL.canParse needs a newer browser than the widgets do.
  const url = Object.assign(document.createElement("a"), { href: text });
  if (url.origin !== location.origin || url.protocol !== location.protocol) {
    throw new Error(`${name} must be a file on this site, and "${text}" is not.`);
  }
  return url.href;
}

function themeStyle(theme: string): string {
  if (isTheme(theme)) return THEMES[theme];
  throw new Error(`There is no theme called "${theme}". Use one of: ${Object.keys(THEMES).join(", ")}.`);
}

function show(main: HTMLElement, query: URLSearchParams): void {
  const { widget: tag = "", theme, content = "", ...rest } = Object.fromEntries(query);
  const known = ATTRIBUTES.get(tag);
  if (!known)
    throw new Error(`There is no widget called "${tag}". Give one in the address, as in ?widget=jump-calculator.`);
  const widget = Object.assign(document.createElement(tag), { textContent: content });
  if (theme) {
    widget.style.cssText = themeStyle(theme);
    // For the ground and the words around a card.
    document.documentElement.style.cssText = widget.style.cssText;
  }
  for (const [name, value] of Object.entries(rest).filter(([name]) => known.includes(name))) {
    const isFetched = name === "house-rules" || (name === "party" && tag === "skill-party");
    widget.setAttribute(name, isFetched ? ownAddress(name, value) : value);
  }
  // A misspelt name may change the answer, so the notice stands above it, where a short iframe still shows it.
  const unknown = Object.keys(rest).filter((name) => !known.includes(name) && !isTracker(name.toLowerCase()));
  const names = new Intl.ListFormat("en").format(unknown.map((name) => `"${name}"`));
  if (names) main.append(paragraph("notice", `This link has ${names}, which the widget does not know and ignores.`));
  main.append(widget);
}

const main = required("main");
try {
  show(main, new URLSearchParams(location.search));
} catch (error) {
  if (!(error instanceof Error)) throw error;
  main.append(paragraph("error", error.message));
}
