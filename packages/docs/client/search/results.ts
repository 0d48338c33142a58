import { html, render } from "lit/html.js";
import { SITE } from "../page.ts";
import { type Found, searchRules } from "./rules.ts";

interface Pagefind {
  options(options: { baseUrl: string }): Promise<void>;
  search(query: string): Promise<{ results: { data(): Promise<{ url: string; meta: { title: string } }> }[] }>;
}

const MOST_PAGES = 3;

async function searchPages(query: string): Promise<Found[]> {
  const pagefind: Pagefind = await import(new URL("pagefind/pagefind.js", SITE).href);
  await pagefind.options({ baseUrl: SITE.pathname });
  const { results } = await pagefind.search(query);
  const pages = await Promise.all(results.slice(0, MOST_PAGES).map((result) => result.data()));
  return pages.map(({ url, meta }) => ({ url: new URL(url, SITE), title: meta.title, detail: "A page of this site." }));
}

async function search(query: string): Promise<Found[]> {
  const { found, isUnderstood } = searchRules(query);
  if (isUnderstood) return found;
  const pages = await searchPages(query);
  const isNamed = ({ title }: Found): boolean => title.toLowerCase().includes(query.toLowerCase());
  return [...pages.filter(isNamed), ...found, ...pages.filter((page) => !isNamed(page))];
}

const item = ({ url, title, detail }: Found): unknown =>
  html`<li><a href=${url.href}>${title} <small>${detail}</small></a></li>`;

export async function resultsFor(query: string): Promise<DocumentFragment> {
  const results = document.createDocumentFragment();
  if (!query) return results;
  const found = await search(query);
  const nothing = html`<p>Nothing matches. Try a skill's name, or say what you want to do, as in “climb a brick wall”.</p>`;
  render(found.length > 0 ? html`<ul>${found.map(item)}</ul>` : nothing, results);
  return results;
}
