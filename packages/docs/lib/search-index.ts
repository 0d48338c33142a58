// The index of the site's prose. Skills and tasks are found by the core, in the reader's browser.
import { join } from "node:path";
import * as pagefind from "pagefind";

export interface BuiltPage {
  readonly url: string;
  readonly content: string;
}

function orThrow<Response extends { errors: string[] }>(response: Response): Response {
  if (response.errors.length > 0) throw new Error(`Pagefind: ${response.errors.join(" ")}`);
  return response;
}

export async function writeSearchIndex(output: string, pages: readonly BuiltPage[]): Promise<void> {
  const { index } = orThrow(await pagefind.createIndex());
  if (!index) throw new Error("Pagefind made no index.");
  for (const { url, content } of pages) {
    if (content.includes("data-pagefind-body")) orThrow(await index.addHTMLFile({ url, content }));
  }
  // The API's pages have a search of their own, so this one only leads to them.
  const api = { url: "/api/", content: "API reference: every export and type", language: "en", meta: { title: "API" } };
  orThrow(await index.addCustomRecord(api));
  orThrow(await index.writeFiles({ outputPath: join(output, "pagefind") }));
  await pagefind.close();
}
