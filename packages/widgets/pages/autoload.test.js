import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { TAGS } from "../scripts/tags.js";
import { DIST, drawn } from "./browser.js";
import { AUTOLOAD, appears, CLASSIC, partText, startVisits } from "./visit.js";

const { site, visit } = await startVisits();

const RULES = `<script type="application/json" id="rules">{ "format": 1, "name": "Greyfen", "extends": "srd35", "natural20": "succeeds", "tasks": { "tumble.past": { "dc": 30 } } }</script>`;

/** The text of each widget as it first draws, and again with its panels open. */
async function textsWith(script, markup) {
  const page = await visit(`<!doctype html>${script}<main>${markup}</main>${RULES}`);
  const read = async () => {
    await drawn(page, "main > *");
    return page.$$eval("main > *", (all) => all.map(({ shadowRoot }) => shadowRoot.textContent.replace(/\s+/g, "")));
  };
  const closed = await read();
  await page.$$eval("main >>> details", (panels) =>
    Promise.all(panels.map((panel) => new Promise((ontoggle) => Object.assign(panel, { ontoggle, open: true })))),
  );
  return { closed, open: await read(), uncaught: page.said.filter((words) => words.startsWith("Uncaught")) };
}

async function expectSame(markup) {
  const classic = await textsWith(CLASSIC, markup);
  expect(classic.closed).not.toContain("");
  expect(await textsWith(AUTOLOAD, markup)).toEqual({ ...classic, uncaught: [] });
}

// Each has a page to itself, so that no other widget has fetched a part for it.
test.each([
  '<jump-calculator ranks="jump 5, tumble 5" abilities="str 14" race="halfling" armor="breastplate" feats="run" die="13">',
  '<hide-calculator ruleset="known-lands" ranks="hide 4" race="gnome" carried-pounds="40" npc die="9" opponent-die="9">',
  '<jump-calculator units="metric" distance-feet="15">',
  '<jump-calculator bonus="abc" kind="flying" distance="3">',
  '<jump-calculator ruleset="srd40">',
  '<scry-calculator ruleset="srd35">',
  '<skill-check skill="Speak Language">',
  '<skill-check skill="Knowledge (arcana)" ruleset="srd35" ranks="knowledge:arcana 6">',
  '<tumble-calculator house-rules="rules" ranks="tumble 4" die="20">',
  '<tumble-calculator house-rules="absent">',
  '<tumble-calculator house-rules="/absent.json">',
])("the autoloader gives what the classic script does for %s", expectSame);

test.each(["srd30", "known-lands"])("and for every skill's tag under %s, with a built character", (ruleset) => {
  const actor =
    'abilities="str 14, dex 16" race="dwarf" classes="rogue 3" armor="chain-shirt" ranks="tumble 5, bluff 5"';
  const tags = TAGS.filter(({ skill }) => skill).map(({ tag }) => `<${tag} ruleset="${ruleset}" ${actor}></${tag}>`);
  return expectSame(tags.join(""));
});

test("the autoloader works under another name, and with a query in its address", async () => {
  const body = readFileSync(new URL("autoload.js", DIST));
  site.routes.set("/dist/renamed.js", { body, headers: { "content-type": "text/javascript" } });
  const page = await visit(
    '<!doctype html><script type="module" src="dist/renamed.js?ver=2"></script><climb-dc-table>',
  );
  expect(await partText(page, "climb-dc-table")).toMatch(/^DC 0 to/);
});

test("the autoloader serves placeholders that arrive later", async () => {
  const page = await visit(`<!doctype html>${AUTOLOAD}<body>`);
  await page.$eval("body", (body) => {
    body.innerHTML = '<div data-skill-widget="jump-calculator" data-bonus="7" data-die="13"></div>';
  });
  await appears(page, "jump-calculator");
  expect(await partText(page, "jump-calculator")).toMatch(/^Jumps 15 ft/);
});
