import { loadModule } from "../loading/library.ts";
import { onNextRetry, retryLoads } from "../loading/load-once.ts";
import { linkIn } from "../party/address.ts";
import type * as CodeBlocks from "./code-blocks.ts";
import { fillPlaceholder, MARKER, PLACEHOLDERS } from "./placeholders.ts";
import { watchPage } from "./watch-page.ts";

/** As Hugo and MkDocs, docsify, and the wikis write a block that is labelled "skillwright". */
const CODE_BLOCKS = "pre > code.language-skillwright, pre > code.lang-skillwright, pre.skillwright";

/** The page still reads, so a failure to load is left to the console. */
const loadOrRetry = <Module>(key: string, retry: () => void): Promise<Module> =>
  loadModule<Module>(key).catch((error) => {
    onNextRetry(retry);
    throw error;
  });

async function replaceCodeBlock(code: Element): Promise<void> {
  const codeBlocks = await loadOrRetry<typeof CodeBlocks>("code-blocks", () => replaceCodeBlock(code));
  await codeBlocks.replaceCodeBlock(code);
}

/** A widget's stores take a party from the address by themselves, but the page may have no widget. */
async function takeLink(): Promise<void> {
  if (linkIn(location.href) === undefined) return;
  const { stores } = await loadOrRetry<{ stores(): unknown }>("party-link", takeLink);
  stores();
}

/** What a script does for the page as a whole: a party in the address, placeholders, and the text to be linked. */
export function startPage(startLinking: () => void): void {
  addEventListener("hashchange", takeLink);
  takeLink();
  addEventListener("online", retryLoads);
  watchPage(CODE_BLOCKS, replaceCodeBlock, ["class"]);
  watchPage(PLACEHOLDERS, fillPlaceholder, [MARKER]);
  watchPage("[data-skill-links]", startLinking, ["data-skill-links"]);
}
