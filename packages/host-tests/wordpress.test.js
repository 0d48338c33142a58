// The tests run in order, as a site's owner would work: install, set up, write.
import { readFileSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { snippet } from "../docs/client/builder/snippets.ts";
import { follow, shown, startBrowser, textOf } from "./lib/browser.js";
import { campaignPage, checkCampaign, FILES, PROSE } from "./lib/campaign.js";
import { newMachine } from "./lib/machine.js";
import { recipes } from "./lib/manual.js";
import { logIn, publish, startWordPress } from "./lib/wordpress.js";

const PLUGIN = fileURLToPath(import.meta.resolve("@skillwright/wordpress/dist/skillwright-wordpress.zip"));
const SETTINGS = "options-general.php?page=skillwright";

const machine = newMachine([
  "wordpress",
  "wordpress-theme-twentytwentythree",
  "mariadb-server",
  "php-mysql",
  "php-xml",
]);
const visit = await startBrowser();
const [jump] = recipes("wordpress", "WordPress");
const [sentence] = recipes("wordpress", "The shortcode");
let origin;
let campaign;

const adminPage = async (user, path) => logIn(await visit(`${origin}/wp-admin/${path}`), user);
const asAuthor = async (content) => publish(await adminPage("author", "profile.php"), content);
const loadsScript = async (address) => (await (await fetch(address)).text()).includes("skillwright-js");
const paragraphs = (text) =>
  text
    .split("\n\n")
    .map((each) => `<!-- wp:paragraph --><p>${each}</p><!-- /wp:paragraph -->`)
    .join("\n");

const field = (name) => `[name="skillwright[${name}]"]`;
const paste = (page, name, value) => page.$eval(field(name), (box, value) => Object.assign(box, { value }), value);

/** Runs a plugin of these lines of PHP during one group of tests. */
function withPlugin(code) {
  const file = "wp/wp-content/mu-plugins/another.php";
  beforeAll(() => machine.write({ [file]: `<?php ${code}` }));
  afterAll(() => rmSync(machine.path(file)));
}

beforeAll(async () => {
  origin = await startWordPress(machine);
});

test("the zip installs through Plugins, Upload", async () => {
  const page = await adminPage("admin", "plugin-install.php?tab=upload");
  await (await page.$("#pluginzip")).uploadFile(PLUGIN);
  await follow(page, "#install-plugin-submit");
  await follow(page, "a::-p-text(Activate Plugin)");
  expect(await textOf(page, "tr.active[data-plugin^=skillwright]")).toMatch(/Skillwright.*Settings/);
});

test("only a page that uses the script loads it", async () => {
  const page = await adminPage("admin", "profile.php");
  const posts = {
    [PROSE]: false,
    [jump]: true,
    "<jump-calculator></jump-calculator>": true,
    '<div data-skill-widget="jump-calculator"></div>': true,
  };
  for (const [content, isUsed] of Object.entries(posts))
    expect(await loadsScript(await publish(page, content)), content).toBe(isUsed);
});

test("an Author's shortcodes work as the manual prints them, in the classic editor's text too", async () => {
  const page = await visit(await asAuthor(`${jump}\n\nBetween the two.\n\n${sentence}`));
  await shown(page, "jump-calculator >>> [part=answer]").toContain("to clear 15 ft");
  expect(await textOf(page, "p skill-dc[dc='15']")).toBe("the wall");
  expect(await textOf(page, ".entry-content > p")).toBe("Between the two. Only a good climber gets over the wall.");
});

test("an excerpt keeps the words inside a shortcode, and loads no script", async () => {
  await asAuthor(paragraphs(`${jump}\n\n${sentence} Quillfeather fell.\n\n[skillwright swim-calculator bonus=“7”]`));
  const search = `${origin}/?s=Quillfeather`;
  const page = await visit(search);
  expect(await textOf(page, ".wp-block-post-excerpt")).toBe(
    "Only a good climber gets over the wall. Quillfeather fell.",
  );
  expect(await loadsScript(search)).toBe(false);
});

test("the builder's shortcode keeps quotes, brackets and markup as text", async () => {
  const name = `Zoë "the Rat" O'Neil [2] \\n <b id='loose'>&`;
  const code = snippet("shortcode", { tag: "jump-calculator", attributes: { name }, text: "" });
  const page = await visit(await asAuthor(`<!-- wp:shortcode -->${code}<!-- /wp:shortcode -->`));
  expect(await page.$eval("jump-calculator", (widget) => widget.name)).toBe(name);
  expect(await page.$("#loose")).toBeNull();
});

test("a mistake in a shortcode is named, and gives no handler or style", async () => {
  const codes = [
    "[skillwright jump-calculator bonus=“7”]",
    "[skillwright jumper]",
    '[skillwright swim-calculator onclick="void 0" style="color: red" bonsu="7"]',
  ];
  const page = await visit(await asAuthor(paragraphs(codes.join("\n\n"))));
  await shown(page, ".entry-content").toMatch(/straight quotes.*no widget called "jumper"/);
  await shown(page, "swim-calculator >>> [part=error]").toContain('Did you mean "bonus"?');
  expect(await page.$(".entry-content :is([onclick], [style])")).toBeNull();
});

test("the settings are closed to an Author, and to a form without its nonce", async () => {
  const author = await adminPage("author", "profile.php");
  expect((await author.goto(`${origin}/wp-admin/${SETTINGS}`)).status()).toBe(403);
  const admin = await adminPage("admin", SETTINGS);
  await admin.$eval("form [name=_wpnonce]", (nonce) => nonce.remove());
  const [response] = await follow(admin, "#submit");
  expect(response.status()).toBe(403);
});

test("the ruleset, units and layout hold for a post", async () => {
  const admin = await adminPage("admin", SETTINGS);
  for (const [name, value] of Object.entries({ ruleset: "known-lands", units: "metric", layout: "line" }))
    await admin.select(field(name), value);
  await follow(admin, "#submit");
  const page = await visit(await publish(admin, jump));
  await shown(page, "jump-calculator >>> .line").toMatch(/Known Lands.*4\.5 m/);
});

test("the settings page names a mistake in either file, and keeps the text as typed", async () => {
  const page = await adminPage("admin", SETTINGS);
  const broken = '{ "name": "</script></textarea><b id=\\"loose\\">" // A comment\n  "format": 1 }';
  await paste(page, "house-rules", broken);
  await follow(page, "#submit");
  await shown(page, "jump-calculator >>> [part=error]").toContain("comma");
  expect(await page.$eval(field("house-rules"), (box) => box.value)).toBe(broken);
  expect(await page.$("#loose")).toBeNull();
  await paste(page, "house-rules", "");
  await paste(page, "party", '{ "version": 1, "members": 3 }');
  await follow(page, "#submit");
  await shown(page, "skill-party >>> [part=card]").toContain("party cannot be read");
});

test("the campaign's settings are saved, and a post with only a phrase now loads the script", async () => {
  const page = await adminPage("admin", SETTINGS);
  await page.select(field("units"), "imperial");
  await page.select(field("layout"), "card");
  await paste(page, "house-rules", FILES["house-rules.json"]);
  await paste(page, "party", FILES["party.json"]);
  await page.click("[value=all]");
  await follow(page, "#submit");
  await shown(page, "skill-party >>> [part=card]").toContain("Zoë");
  await shown(page, "jump-calculator >>> [part=answer]").toContain("%");
  expect(await loadsScript(await publish(page, PROSE))).toBe(true);
  expect(await loadsScript(await publish(page, "Nothing to roll."))).toBe(false);
  campaign = await asAuthor(paragraphs(campaignPage(jump)));
});

checkCampaign(() => visit(campaign));

describe("beside a plugin that adds inline scripts to ours", () => {
  withPlugin(`add_action( 'wp_enqueue_scripts', function () {
    wp_add_inline_script( 'skillwright', 'var before = !customElements.get("skill-dc");', 'before' );
    wp_add_inline_script( 'skillwright', 'var after = !!customElements.get("skill-dc");' );
  } );`);

  test("both run in their places, and only our own tag is marked to be left alone", async () => {
    const page = await visit(campaign);
    expect(await page.evaluate("[window.before, window.after]")).toEqual([true, true]);
    const marked = await page.$$eval("[data-noptimize='1'][data-no-optimize='1']", (all) => all.map(({ src }) => src));
    expect(marked).toEqual([expect.stringContaining("/skillwright.min.js?")]);
  });
});

// As Autoptimize and LiteSpeed Cache do to a script that is not marked, and as a plugin that knows no mark does to ours.
describe.each(["head", "body"])("with our tag replaced by a bare one at the end of the %s", (place) => {
  withPlugin(String.raw`add_action( 'template_redirect', fn() => ob_start( function ( $page ) {
    preg_match( '#<script[^>]*src=.([^>]*skillwright[.a-z]*\.js)[^>]*></script>#', $page, $tag );
    return strtr( $page, [ $tag[0] => '', '</${place}>' => "<script id='combined' src='$tag[1]'></script></${place}>" ] );
  } ) );`);

  checkCampaign(async () => {
    const page = await visit(campaign);
    expect(await page.$$eval("script[src*=skillwright]", (all) => all.map(({ id }) => id))).toEqual(["combined"]);
    return page;
  });
});

test("a post's headings and tables are linked", async () => {
  const table = "<table><tr><th>Climb DC</th><th>Surface</th></tr><tr><td>15</td><td>A tree</td></tr></table>";
  const page = await visit(await asAuthor(`<h2>Climb</h2>${table}`));
  for (const kind of ["headings", "tables"]) await page.waitForSelector(`.entry-content [data-skill-found=${kind}]`);
  expect(await page.$$("[data-skill-found]:not(.entry-content *)")).toEqual([]);
});

test("PHP had nothing to say about the plugin", () => {
  const lines = readFileSync(machine.path("debug.log"), "utf8").split("\n");
  expect(lines.filter((line) => line.includes("plugins/skillwright"))).toEqual([]);
});
