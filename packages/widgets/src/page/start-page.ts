import { loadModule } from "../loading/library.ts";
import { onNextRetry, retryLoads } from "../loading/load-once.ts";
import { stores } from "../loading/page-stores.ts";
import type * as CodeBlocks from "./code-blocks.ts";
import { fillPlaceholder, MARKER, PLACEHOLDERS } from "./placeholders.ts";
import { watchPage } from "./watch-page.ts";

/** As Hugo and MkDocs, docsify, and the wikis write a block that is labelled "skillwright". */
const CODE_BLOCKS = "pre > code.language-skillwright, pre > code.lang-skillwright, pre.skillwright";

/** The block's text still reads, so a failure to load is left to the console. */
async function replaceCodeBlock(code: Element): Promise<void> {
  const codeBlocks = await loadModule<typeof CodeBlocks>("code-blocks").catch((error) => {
    onNextRetry(() => replaceCodeBlock(code));
    throw error;
  });
  await codeBlocks.replaceCodeBlock(code);
}

/** What a script does for the page as a whole: a party in the address, placeholders, and the text to be linked. */
export function startPage(startLinking: () => void): void {
  stores();
  addEventListener("online", retryLoads);
  watchPage(CODE_BLOCKS, replaceCodeBlock, ["class"]);
  watchPage(PLACEHOLDERS, fillPlaceholder, [MARKER]);
  watchPage("[data-skill-links]", startLinking, ["data-skill-links"]);
}
