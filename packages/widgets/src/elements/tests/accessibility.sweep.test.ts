import "axe-core/axe.min.js";
import { expect } from "chai";
import { enter, find, findAll, openPanel, show, showTag } from "../../testing/fixture.ts";
import { SKILL_TAGS } from "../../testing/tags.ts";

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const PAGES = { white: ["#fff", "#000"], parchment: ["#f0e2bf", "#3b2a14"], black: ["#000", "#ddd"] };

async function violations(widget, page, runOnly = WCAG) {
  const [background, color] = PAGES[page];
  Object.assign(document.body.style, { background, color });
  const found = await axe.run(widget, { runOnly, resultTypes: ["violations"] });
  expect(found.passes.map(({ id }) => id)).to.include("color-contrast");
  return found.violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${page}, ${id}: ${node.failureSummary} ${node.html}`),
  );
}

/** A page's colours can only change contrast, so the other rules run once. */
const onEveryPage = async (widget) => [
  ...(await violations(widget, "white")),
  ...(await violations(widget, "parchment", ["color-contrast"])),
  ...(await violations(widget, "black", ["color-contrast"])),
];

describe("WCAG 2.2 AA, on white, parchment and black", () => {
  for (const { tag, rulesets } of SKILL_TAGS) {
    it(tag, async () => {
      expect(await onEveryPage(await showTag(tag, `ruleset="${rulesets[0]}"`))).to.deep.equal([]);
    });
  }

  for (const [tag, attributes] of [
    ["jump-calculator", 'ranks="jump 5" feats="run" distance-feet="15" die="13"'],
    ["listen-dc-table", 'bonus="4" die="12"'],
    ["skill-check", 'skill="hide" ruleset="known-lands" die="9"'],
    ["climb-calculator", 'bonus="20" die="19"'],
    ["intimidate-calculator", 'die="1"'],
    ["skill-dc-table", 'skill="climb" bonus="abc"'],
    ["craft-calculator", 'ruleset="srd35" item="flying" locked="bonus"'],
  ]) {
    it(`${tag} ${attributes}, with its panels open`, async () => {
      const widget = await showTag(tag, attributes);
      await Promise.all(["rule", "options", "breakdown"].map((part) => openPanel(widget, part)));
      expect(await onEveryPage(widget)).to.deep.equal([]);
    });
  }
});

describe("a screen reader", () => {
  it("hears a result once", async () => {
    const widget = await showTag("climb-calculator", 'die="12"');
    const headline = find(widget, "strong").textContent;
    const live = findAll(widget, '[role="status"], [role="alert"], [aria-live]');
    expect(live.filter(({ textContent }) => textContent.includes(headline))).to.have.length(1);
    expect(find(widget, ".face").getAttribute("aria-hidden")).to.equal("true");
  });

  it("keeps the same live region from one answer to the next", async () => {
    const widget = await showTag("climb-calculator");
    const region = find(widget, '[role="status"]');
    await enter(widget, "bonus", "x");
    await enter(widget, "bonus", "3");
    expect(find(widget, '[role="status"]')).to.equal(region);
  });

  it("is told which box or list is wrong, and why", async () => {
    const widget = await show('<jump-calculator bonus="abc" kind="flying"></jump-calculator>');
    for (const [name, value] of [
      ["bonus", "abc"],
      ["kind", "flying"],
    ]) {
      const control = find(widget, `[name="${name}"]`);
      expect(control.getAttribute("aria-invalid"), name).to.equal("true");
      expect(find(widget, `#${control.getAttribute("aria-describedby")}`).textContent).to.include(value);
    }
  });
});
