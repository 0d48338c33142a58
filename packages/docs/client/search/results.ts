import { toId } from "@skillwright/core/internal";
import { html, render } from "lit/html.js";
import { SITE } from "../page.ts";
import { type Found, searchRules } from "./rules.ts";

interface Page {
  readonly url: string;
  readonly content: string;
  readonly meta: { readonly title: string };
}

interface Pagefind {
  options(options: { baseUrl: string }): Promise<void>;
  search(query: string): Promise<{ results: { data(): Promise<Page> }[] }>;
}

const MOST_PAGES = 3;
/** Each is a request of its own. */
const MOST_CANDIDATES = 8;
/** Enough of a word to know it by, whatever its ending. */
const STEM_LENGTH = 4;

/** Pagefind cuts an unknown word down until something matches, so that "scry" finds "script" and "asdf" finds "as". */
function hasWords({ content, meta }: Page, query: string): boolean {
  const text = toId(`${meta.title} ${content}`);
  const words = toId(query).split(/[-:]/);
  return words.every((word) => text.includes(word.slice(0, STEM_LENGTH)));
}

async function searchPages(query: string): Promise<Found[]> {
  const pagefind: Pagefind = await import(new URL("pagefind/pagefind.js", SITE).href);
  await pagefind.options({ baseUrl: SITE.pathname });
  const { results } = await pagefind.search(query);
  const pages = await Promise.all(results.slice(0, MOST_CANDIDATES).map((result) => result.data()));
  return pages
    .filter((page) => hasWords(page, query))
    .slice(0, MOST_PAGES)
    .map(({ url, meta }) => ({ url: new URL(url, SITE), title: meta.title, detail: "A page of this site." }));
}

/** `isGuess` where the first result is a rule that does not explain every word. */
async function search(query: string): Promise<{ found: Found[]; isGuess: boolean }> {
  const { found, isUnderstood } = searchRules(query);
  if (isUnderstood) return { found, isGuess: false };
  const pages = await searchPages(query);
  const named = pages.filter(({ title }) => `-${toId(title)}`.includes(`-${toId(query)}`));
  return {
    found: [...named, ...found, ...pages.filter((page) => !named.includes(page))],
    isGuess: named.length === 0 && found.length > 0,
  };
}

const item = ({ url, title, detail }: Found): unknown =>
  html`<li><a href=${url.href}>${title} <small>${detail}</small></a></li>`;

export async function resultsFor(query: string): Promise<DocumentFragment> {
  const results = document.createDocumentFragment();
  if (!query) return results;
  const { found, isGuess } = await search(query);
  const nothing = html`<p>Nothing matches. Try a skill's name, or say what you want to do, as in “climb a brick wall”.</p>`;
  const caution = isGuess ? html`<p class="guess">No rule fits every word. These come nearest:</p>` : "";
  render(found.length > 0 ? html`${caution}<ul>${found.map(item)}</ul>` : nothing, results);
  return results;
}
