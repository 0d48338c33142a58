// A smoke test of the built scripts in Safari's engine.
import { hasDcTable } from "@skillwright/core/internal";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { hasWebKit } from "../../../scripts/browsers.js";
import { TAGS } from "../scripts/tags.js";
import { serve } from "./browser.js";
import { AUTOLOAD, CLASSIC } from "./visit.js";
import { launchWebKit } from "./webkit.js";

const PATIENCE = { timeout: 8000 };

const COLLECT_ERRORS = `<script>
  window.uncaught = [];
  addEventListener("error", ({ message }) => uncaught.push(message));
  addEventListener("unhandledrejection", ({ reason }) => uncaught.push(String(reason)));
</script>`;

/** For the tags that cannot draw without being told what to show. */
const ATTRIBUTES = {
  "skill-check": 'skill="climb"',
  "skill-dc-table": 'skill="climb"',
  "skill-dc": 'skill="climb" dc="15"',
  "skill-total": 'skill="hide" bonus="10"',
};

function markupOf({ tag, skill }) {
  const form = skill?.forms.find((each) => !tag.endsWith("-dc-table") || hasDcTable(each));
  const attributes = form ? `ruleset="${form.rules.id}"` : (ATTRIBUTES[tag] ?? "");
  return `<${tag} ${attributes}></${tag}>`;
}

/** Runs in the page. Says of each widget that it is drawn, or what is wrong with it. */
async function statesOfWidgets() {
  const stateOf = async (widget) => {
    await customElements.whenDefined(widget.localName);
    await widget.updateComplete;
    const problem = widget.shadowRoot.querySelector('[part~="error"], [aria-busy="true"]');
    if (problem) return problem.textContent;
    return widget.getBoundingClientRect().height > 0 && widget.shadowRoot.querySelector("[part]") ? "drawn" : "empty";
  };
  const widgets = [...document.querySelector("main").children];
  return Object.fromEntries(await Promise.all(widgets.map(async (each) => [each.localName, await stateOf(each)])));
}

/** Runs in the page. */
const elementIn = (tag, selector) => document.querySelector(tag)?.shadowRoot?.querySelector(selector);

/** Runs in the page. */
const textIn = (tag, selector) =>
  document.querySelector(tag)?.shadowRoot?.querySelector(selector)?.textContent.replace(/\s+/g, " ").trim();

if (!hasWebKit()) console.warn("The WebKit tests are skipped. On Debian, install webkit2gtk-driver, xvfb and xauth.");

describe.skipIf(!hasWebKit())("WebKit", () => {
  let webkit;
  let site;
  beforeAll(async () => {
    site = await serve();
    webkit = await launchWebKit();
  });
  afterAll(() => Promise.all([webkit?.close(), site.close()]));

  afterEach(async () => {
    const uncaught = await webkit.evaluate(() => {
      localStorage.clear();
      return window.uncaught;
    });
    expect(uncaught).toEqual([]);
  });

  const textOf = (tag, selector) => expect.poll(() => webkit.evaluate(textIn, tag, selector), PATIENCE);

  describe.each([
    ["the classic script", CLASSIC],
    ["the autoloader", AUTOLOAD],
  ])("%s", (_, script) => {
    /** Each page has its own path, since a change of hash alone would load nothing. */
    function visit(markup, hash = "") {
      const path = `/page-${site.routes.size}`;
      site.routes.set(path, `<!doctype html>${COLLECT_ERRORS}${script}<main>${markup}</main>`);
      return webkit.goto(site.origin + path + hash);
    }

    test("draws every tag", async () => {
      await visit(TAGS.map(markupOf).join(""));
      expect(await webkit.evaluate(statesOfWidgets)).toEqual(Object.fromEntries(TAGS.map(({ tag }) => [tag, "drawn"])));
    });

    test("reads the attributes that the parser gives a tag", async () => {
      await visit('<jump-calculator bonus="12" distance-feet="20"></jump-calculator>');
      // 20 ft takes a total of 25, so 13 to 20 succeed.
      await textOf("jump-calculator", '[part~="answer"]').toMatch(/^40% chance to clear 20 ft/);
    });

    test("links a phrase, whose popover opens with the odds and closes", async () => {
      await visit("<p data-skill-links>The wall takes a DC 15 Climb check.</p>");
      await textOf("skill-dc", '[part="opener"]').toBeTypeOf("string");
      await webkit.click(elementIn, "skill-dc", '[part="opener"]');
      // With no bonus, 15 to 20 succeed.
      await textOf("skill-dc", ':popover-open [part~="answer"]').toMatch(/^30% chance/);
      await webkit.click(elementIn, "skill-dc", '[aria-label="Close"]');
      await textOf("skill-dc", ":popover-open").toBeNull();
    });

    test("takes a party from a link, and keeps it for the next page", async () => {
      const members = [{ id: "eowe", actor: { name: "Éowë", totals: { climb: 7 } } }];
      const link = Buffer.from(JSON.stringify({ version: 1, name: "", members })).toString("base64url");
      await visit("<skill-party></skill-party>", `#skill-party=1.${link}`);
      await textOf("skill-party", '[part~="row"]').toContain("Éowë");
      await visit('<skill-check skill="climb" task="check" dc="15" member="Éowë"></skill-check>');
      // At +7, 8 to 20 succeed.
      await textOf("skill-check", '[part~="answer"]').toMatch(/^65% chance/);
    });
  });
});
