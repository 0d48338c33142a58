// The files that a page's author points at: an inline script by its id, or a URL.
import { PageError } from "./choose.ts";
import { LoadError, onDemand, Pending } from "./on-demand.ts";
import { updateAll } from "./settings.ts";

const fetches = new Map<string, () => string>();
const watched = new WeakSet<Element>();

async function download(url: string, name: string): Promise<string> {
  const failure = (why: string): LoadError => new LoadError(`${name} did not load: ${why}.`);
  const response = await fetch(url).catch(() => {
    throw failure(
      url.startsWith("file:")
        ? "a page opened from disk cannot fetch files, so use an inline script"
        : "the request failed, or the other site does not allow it",
    );
  });
  if (!response.ok) throw failure(`the server answered ${response.status}`);
  return response.text();
}

/** Throws Pending until the text has come. `what` opens a message, as in "The house rules". */
export function pageFile(element: Element, source: string, what: string): string {
  const id = source.replace(/^#/, "");
  const root = element.getRootNode() as Document;
  const script = root.getElementById?.(id) ?? document.getElementById(id);
  const isUrl = !script && !source.startsWith("#") && /[./]/.test(source);
  if (!isUrl && document.readyState === "loading") {
    throw new Pending(new Promise((done) => document.addEventListener("DOMContentLoaded", done)));
  }
  if (script) {
    if (!watched.has(script))
      new MutationObserver(updateAll).observe(script, { childList: true, characterData: true, subtree: true });
    watched.add(script);
    return script.textContent;
  }
  if (!isUrl) throw new PageError(`${what} did not load: no element of this page has the id "${id}".`);
  const url = Object.assign(document.createElement("a"), { href: source }).href;
  const text = fetches.get(url) ?? onDemand(() => download(url, `${what} at "${source}"`));
  fetches.set(url, text);
  return text();
}
