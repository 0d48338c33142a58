// How tall the widgets are on a phone, for the test and the manual's figures.
import { TAGS } from "../scripts/tags.js";
import { drawn } from "./browser.js";

export const PHONE = { width: 375, height: 667 };

/** Each of these tags, under every ruleset that has its skill. */
export const markupOf = (tags, attributes = "") =>
  tags
    .flatMap(({ tag, skill }) => (skill?.forms ?? [{ rules: { id: "srd35" } }]).map(({ rules }) => [tag, rules.id]))
    .map(([tag, ruleset]) => `<${tag} ruleset="${ruleset}" ${attributes}></${tag}>`)
    .join("");

export const CALCULATORS = TAGS.filter(({ tag }) => tag.endsWith("-calculator"));
export const WITH_LINE = TAGS.filter(({ skill, feature }) => skill || feature === "scenes");

/** `[tag and ruleset, pixels]` for each widget in the page's `main` that has an answer, the tallest first. */
export async function heightsIn(page) {
  await page.setViewport(PHONE);
  await drawn(page, "main > *");
  const heights = await page.$$eval("main > *", (widgets) =>
    widgets
      .filter(({ shadowRoot }) => shadowRoot.querySelector('[part="answer"]'))
      .map((widget) => [`${widget.localName} ${widget.ruleset}`, widget.offsetHeight]),
  );
  return heights.sort((a, b) => b[1] - a[1]);
}
