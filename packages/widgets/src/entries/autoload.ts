// The autoloader's runtime. It has the calculators, and fetches each skill and each large feature when a page needs it.
import "../generated/features/calculators.ts";
import { FEATURE_OF_TAG } from "../generated/tags.ts";
import { addLoaderSource, loadModule } from "../loading/library.ts";
import { retryCount } from "../loading/load-once.ts";
import { awaitDefinition } from "../page/await-definition.ts";
import type * as Links from "../page/links.ts";
import { startPage } from "../page/start-page.ts";
import { watchPage } from "../page/watch-page.ts";

/** A part is a function. It asks for the modules that it shares with the runtime, and gives its own exports. */
interface Part {
  default(require: (path: string) => unknown): unknown;
}

async function fetchPart(key: string, shared: Readonly<Record<string, unknown>>): Promise<unknown> {
  const url = new URL(`parts/${key}.js`, import.meta.url);
  // A browser remembers a failed import, so each retry asks under a new address.
  if (retryCount() > 0) url.search = `retry=${retryCount()}`;
  const part: Part = await import(url.href);
  return part.default((path) => shared[path]);
}

/** Unlinked text still reads, so a failure here is left to the console. */
async function startLinking(): Promise<void> {
  const [links] = await Promise.all([loadModule<typeof Links>("links"), loadModule("sentences")]);
  links.startLinking();
}

/** `shared` holds the runtime's modules that the parts use, by path. The build lists them. */
export function startAutoloader(shared: Readonly<Record<string, unknown>>): void {
  addLoaderSource((key) => () => fetchPart(key, shared));
  startPage(startLinking);
  watchPage(":not(:defined)", (element) => {
    const feature = FEATURE_OF_TAG.get(element.localName);
    if (feature) awaitDefinition(element, () => loadModule(feature));
  });
}
