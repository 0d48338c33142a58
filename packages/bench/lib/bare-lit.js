// The baseline for drawing: Lit elements that show the calculators' markup and styles, and work nothing out.
import { drawn } from "../../widgets/pages/browser.js";
import { bundle } from "./bundle.js";

export const CLASSIC = '<script src="dist/skillwright.js"></script>';
export const BARE = '<script src="bare.js"></script>';

/** Runs in the page. The comments are Lit's own markers. */
const copiesOf = (widgets) =>
  widgets.map(({ localName, shadowRoot }) => ({
    tag: localName,
    markup: shadowRoot.innerHTML.replace(/<!--.*?-->/g, ""),
    sheets: shadowRoot.adoptedStyleSheets.map(({ cssRules }) => [...cssRules].map(({ cssText }) => cssText).join("")),
  }));

/** Serves the script of `BARE`, which defines a `bare-TAG` for each tag, copied from that calculator as it draws. */
export async function serveBareCopies(browser, site, tags) {
  site.routes.set(
    "/originals",
    `<!doctype html>${CLASSIC}<main>${tags.map((tag) => `<${tag}></${tag}>`).join("")}</main>`,
  );
  const page = await browser.newPage();
  await page.goto(`${site.origin}/originals`);
  await drawn(page, "main > *");
  const copies = await page.$$eval("main > *", copiesOf);
  await page.close();

  // As in the calculators, a style sheet is made once however many elements use it.
  const sheets = [...new Set(copies.flatMap((copy) => copy.sheets))];
  const definitions = copies.map(
    (copy) => `customElements.define("bare-${copy.tag}", class extends LitElement {
      static styles = [${copy.sheets.map((sheet) => `sheets[${sheets.indexOf(sheet)}]`)}];
      render() { return html\`${copy.markup.replace(/[\\`$]/g, "\\$&")}\`; }
    });`,
  );
  const script = `import { html, LitElement, unsafeCSS } from "lit";
    const sheets = ${JSON.stringify(sheets)}.map((text) => unsafeCSS(text));
    ${definitions.join("\n")}`;
  site.routes.set("/bare.js", { body: bundle(script, "iife"), headers: { "content-type": "text/javascript" } });
}
