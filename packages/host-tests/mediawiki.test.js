import { randomUUID } from "node:crypto";
import { appendFileSync, symlinkSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { shown, startBrowser, textOf } from "./lib/browser.js";
import { campaignPage, checkCampaign, FILES, SCRIPT } from "./lib/campaign.js";
import { newMachine } from "./lib/machine.js";
import { recipes } from "./lib/manual.js";

const MEDIAWIKI = "/usr/share/mediawiki";
const machine = newMachine(["mediawiki", "php-sqlite3", "php-xml", "php-mbstring", "php-intl"], (path) => ({
  MW_CONFIG_FILE: path("LocalSettings.php"),
}));
const visit = await startBrowser();
const [loader, block, template, sentence, ownRules] = recipes("wikis-and-markdown", "MediaWiki");
let origin;

const maintain = (script, args, input) =>
  machine.run("php", [`${MEDIAWIKI}/maintenance/${script}.php`, ...args], input);
const address = (title) => `${origin}/w/index.php?title=${title}`;

async function install() {
  origin = await machine.serve("root");
  symlinkSync(MEDIAWIKI, machine.path("root/w"));
  const options = {
    dbtype: "sqlite",
    dbpath: machine.path("data"),
    confpath: machine.path(""),
    server: origin,
    scriptpath: "/w",
    skins: "Vector",
    pass: randomUUID(),
  };
  maintain("install", [...Object.entries(options).map(([name, value]) => `--${name}=${value}`), "Campaign", "Admin"]);
  appendFileSync(machine.path("LocalSettings.php"), "$wgPingback = $wgUseInstantCommons = $wgEnableEmail = false;\n");
}

beforeAll(async () => {
  await install();
  const pages = {
    "MediaWiki:Skillwright.js": SCRIPT,
    "MediaWiki:House-rules.json": FILES["house-rules.json"],
    "MediaWiki:Party.json": FILES["party.json"],
    "MediaWiki:Common.js": loader,
    "Template:Check": template,
    Tower: campaignPage(block),
    Fen: `${sentence}\n${ownRules}`,
  };
  for (const [title, text] of Object.entries(pages)) maintain("edit", ["-u", "Admin", title], text);
});

test("the wiki keeps the script as it was saved", async () => {
  const response = await fetch(`${address("MediaWiki:Skillwright.js")}&action=raw&ctype=text/javascript`);
  expect((await response.text()) === SCRIPT.trimEnd()).toBe(true);
});

checkCampaign(() => visit(address("Tower")));

test("the template conceals a check only when asked to", async () => {
  const page = await visit(address("Fen"));
  await page.locator("skill-dc[skill=climb] >>> [part=opener]").click();
  // +6 needs a 9.
  await shown(page, "skill-dc[skill=climb] >>> [part=row]").toMatch(/Zoë.*60%/);
  await page.keyboard.press("Escape");
  await page.locator("skill-dc[skill=hide] >>> [part=opener]").click();
  await shown(page, "skill-dc[skill=hide] >>> [part=row]").toContain("Zoë");
  expect(await textOf(page, "skill-dc[skill=hide] >>> [part=card]")).not.toMatch(/%|DC 20/);
});

test("house rules in a <pre> are read, and not the heading of the same name", async () => {
  const page = await visit(address("Fen"));
  expect(await page.$$("#Greyfen")).toHaveLength(2);
  await shown(page, "tumble-calculator >>> [part=answer]").toContain("DC 18");
});
