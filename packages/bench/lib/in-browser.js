import { launch, serve } from "../../widgets/pages/browser.js";

/** Lends `work` a browser, and a server of the built scripts. */
export async function inBrowser(work) {
  const [browser, site] = await Promise.all([launch(), serve()]);
  try {
    return await work(browser, site);
  } finally {
    await browser.close();
    site.close();
  }
}
