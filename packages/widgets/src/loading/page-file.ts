// The files that a page's author points at: an inline script by its id, or a URL.

import { LoadError, PageError } from "../base/errors.ts";
import { HEADINGS } from "../base/headings.ts";
import { loadOnce, retryCount } from "./load-once.ts";
import { updateWidgets } from "./settings.ts";

let observer: MutationObserver | undefined;

function elementsWithId(widget: Element, source: string): Element[] {
  const id = source.replace(/^#/, "");
  const roots = new Set([widget.getRootNode() as ParentNode, document]);
  return id ? [...roots].flatMap((root) => [...root.querySelectorAll(`#${CSS.escape(id)}`)]) : [];
}

/** Wikis and Markdown give each heading, or its section, an id made of its words. */
const inlineFile = (widget: Element, source: string): Element | undefined =>
  elementsWithId(widget, source).find((element) => !element.closest(HEADINGS) && !element.querySelector(HEADINGS));

/** A file in another encoding still loads, with U+FFFD in place of each accented letter. */
export function encodingWarning(text: string, name: string): string | undefined {
  return text.includes("\ufffd") ? `${name}: some letters could not be read. Save the file as UTF-8.` : undefined;
}

async function download(url: string, name: string): Promise<string> {
  const failure = (why: string): LoadError => new LoadError(`${name} did not load: ${why}.`);
  try {
    // The browser's cache would make a retry wait for the request that has not answered.
    const response = await fetch(url, { cache: retryCount() > 0 ? "no-store" : "default" });
    if (!response.ok) throw failure(`the server answered ${response.status}`);
    const text = await response.text();
    const warning = encodingWarning(text, name);
    if (warning) console.warn(warning);
    return text;
  } catch (error) {
    if (error instanceof LoadError) throw error;
    if (url.startsWith("file:")) throw failure("a page opened from disk cannot fetch files, so use an inline script");
    throw failure("the request failed, or the other site does not allow it");
  }
}

export const pageParsed = (): Promise<unknown> =>
  document.readyState === "loading"
    ? new Promise((done) => document.addEventListener("DOMContentLoaded", done))
    : Promise.resolve();

/** Changes when an inline file is edited. A file at a URL is read once. */
export const pageFileVersion = (widget: Element, source: string): string | undefined =>
  inlineFile(widget, source)?.textContent;

/** `what` opens a message, as in "The house rules". */
export async function loadPageFile(widget: Element, source: string, what: string): Promise<string> {
  const isUrl = !source.startsWith("#") && /[./]/.test(source) && !inlineFile(widget, source);
  if (isUrl) {
    // Unlike `new URL`, a link takes any text, and leaves the complaint to `fetch`.
    const { href } = Object.assign(document.createElement("a"), { href: source });
    return loadOnce(href, () => download(href, `${what} at "${source}"`));
  }
  await pageParsed();
  const file = inlineFile(widget, source);
  if (!file && elementsWithId(widget, source).length > 0)
    throw new PageError(`${what} did not load: "${source}" is a heading. Give the id of a <pre> of JSON, or a URL.`);
  if (!file)
    throw new PageError(`${what} did not load: no element of this page has the id "${source.replace(/^#/, "")}".`);
  observer ??= new MutationObserver(updateWidgets);
  observer.observe(file, { childList: true, characterData: true, subtree: true });
  return file.textContent;
}
