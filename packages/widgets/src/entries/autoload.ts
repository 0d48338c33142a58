// The autoloader's runtime. It fetches each kind of widget, and each skill, when a page needs it.
import { awaitDefinition } from "../elements/await-definition.ts";
import { addLoaderSource, loadModule } from "../loading/library.ts";
import { loadOnce, retryCount } from "../loading/load-once.ts";
import { startPage } from "../page/start-page.ts";
import { watchPage } from "../page/watch-page.ts";
import type * as Linking from "./linking.ts";

/** Exports, by the numbers that the build gave to each module and to each export of it. */
type Shared = Readonly<Record<number, Readonly<Record<number, unknown>>>>;

interface Run {
  readonly entry: unknown;
  /** What the parts that stand on it use of it. */
  readonly shared: Shared;
}

/** A part is a function. It is given what the runtime and the parts beneath it share. */
interface Part {
  default(beneath: (module: number, place: number) => unknown): Run;
}

interface Build {
  readonly shared: Shared;
  /** The part that another stands on, by that one's key or its folder. */
  readonly beneath: Readonly<Record<string, string>>;
  /** In each part's address, so that no cache gives one from another build. */
  readonly version: string;
}

async function fetchPart(key: string, version: string): Promise<Part> {
  const url = new URL(`parts/${key}.js?${version}`, import.meta.url);
  // A browser remembers a failed import, so each retry asks under a new address.
  if (retryCount() > 0) url.search += `&retry=${retryCount()}`;
  return import(url.href);
}

/** A part and those beneath it are fetched together, and each is run once. */
function runPart(key: string | undefined, build: Build): Promise<Run> {
  if (key === undefined) return Promise.resolve({ entry: undefined, shared: build.shared });
  return loadOnce(`part ${key}`, async () => {
    const beneath = build.beneath[key] ?? build.beneath[key.split("/")[0] ?? ""];
    const [part, { shared }] = await Promise.all([fetchPart(key, build.version), runPart(beneath, build)]);
    const run = part.default((module, place) => shared[module]?.[place]);
    return { entry: run.entry, shared: { ...shared, ...run.shared } };
  });
}

/** Unlinked text still reads, so a failure here is left to the console. */
async function startLinking(): Promise<void> {
  const [links] = await Promise.all([loadModule<typeof Linking>("links"), loadModule("sentences")]);
  links.startLinking();
}

export function startAutoloader(build: Build): void {
  addLoaderSource((key) => async () => (await runPart(key, build)).entry);
  startPage(startLinking);
  watchPage(":not(:defined)", awaitDefinition);
}
