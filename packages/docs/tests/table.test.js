import { once } from "node:events";
import { appendFileSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import axe from "axe-core";
import { afterEach, beforeAll, describe, expect, test } from "vitest";
import { writeOffline } from "../lib/offline.ts";
import { RULESETS } from "../lib/rulesets.ts";
import { answerOf, BUILT, openSite, shown, textOf } from "./site.js";

const site = openSite();

const SCOUT = { id: "scout", actor: { name: "Scout", totals: { spot: 7, climb: 4 } } };
const GUARD = { id: "guard", actor: { name: "Guard", totals: { listen: 2 } } };

const partyLink = (ruleset, ...members) =>
  `#skill-party=2.${deflateSync(JSON.stringify({ version: 2, ruleset, members })).toString("base64url")}`;

const choose = (view, page = site.page) => page.click(`.views [value=${view}]`);
const press = async (selector) => (await shown(site.page, selector)).click();
const isVisible = (selector, page = site.page) => page.$eval(selector, (element) => element.checkVisibility());
const viewsShown = () => site.page.$$eval("[data-view]:not([hidden])", (all) => all.map((each) => each.dataset.view));
const expectText = (selector, page = site.page) => expect.poll(() => textOf(page, selector));

async function startCharacter(name) {
  await choose("party");
  await press("skill-party >>> .add button");
  await (await shown(site.page, "skill-party >>> [name=name]")).type(name);
}

async function addCharacter(name, totals) {
  await startCharacter(name);
  await site.page.type("skill-party >>> [name=paste]", totals);
  await press("skill-party >>> button::-p-text(Save)");
}

async function visitUntilSaved(address = "table/") {
  await site.visit(address);
  await expectText("#offline-state").toContain("Ready offline");
}

async function stopServer() {
  site.server.close();
  site.server.closeAllConnections();
  await once(site.server, "close");
}

afterEach(async () => {
  site.routes.clear();
  if (!site.server.listening) await once(site.server.listen(new URL(site.origin).port, "127.0.0.1"), "listening");
});

test("a newcomer starts at the party, and the choice of screen or sheet is remembered", async () => {
  await site.visit("table/");
  expect(await viewsShown()).toEqual(["party"]);
  expect([await isVisible("#first-step"), await isVisible("#next-step")]).toEqual([true, false]);
  await addCharacter("Scout", "spot +7");
  await expect.poll(() => isVisible("#next-step")).toBe(true);
  await choose("sheet");
  await choose("party");
  await site.visit("table/");
  expect(await viewsShown()).toEqual(["sheet"]);
  expect(await answerOf(site.page, "skill-sheet")).toContain("Scout");
});

test("a party's link brings its ruleset to the header, which then leads", async () => {
  await site.visit(`table/${partyLink("srd35", SCOUT)}`);
  await choose("screen");
  await expectText("skill-screen >>> [part=ruleset]").toBe("3.5 SRD");
  await site.page.select("#ruleset", "known-lands");
  await site.visit("table/");
  await expectText("skill-screen >>> [part=ruleset]").toBe("Known Lands");
  await expectText("skill-screen >>> [part=card]").toContain("The party is built for 3.5 SRD.");
});

test("the screen follows the header's units", async () => {
  await site.visit(`table/${partyLink("srd35", SCOUT)}`);
  await choose("screen");
  await (await shown(site.page, "skill-screen >>> .asking input")).type("climb a knotted rope take 10\n");
  await expectText("skill-screen >>> .outcome").toMatch(/\d ft\b/);
  await site.page.select("#units", "metric");
  await expectText("skill-screen >>> .outcome").toMatch(/\d m\b/);
});

test.each([
  ["in an open page", "table/"],
  ["in a new page", "table/?from=chat"],
])("a later link's offer is in view %s", async (_, address) => {
  await site.visit(`table/${partyLink("srd35", SCOUT)}`);
  await expectText("skill-party >>> [part=answer]").toContain("1 character");
  await choose("sheet");
  await site.visit(address + partyLink("srd35", SCOUT, GUARD));
  await press("skill-party >>> button::-p-text(Update my party)");
  await expectText("skill-party >>> [part=answer]").toContain("2 characters");
});

test("Chrome finds that it can be installed", async () => {
  // Chrome installs nothing from the private profile that each test has.
  const page = await site.page.browser().newPage();
  const session = await page.createCDPSession();
  const faultsOf = async (path) => {
    await page.goto(site.url + path);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    return installabilityErrors.map(({ errorId }) => errorId);
  };
  expect(await faultsOf("manual/")).toEqual(["no-manifest"]);
  expect(await faultsOf("table/")).toEqual([]);
  await page.close();
});

test.each([180, 192, 512])("the icon of %i px is a PNG of that size", (size) => {
  const png = readFileSync(new URL(`table/icon-${size}.png`, BUILT));
  expect([png.toString("ascii", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(["PNG", size, size]);
});

test("with the server stopped, it opens, takes a character and a link, and rolls in every ruleset", async () => {
  const { page } = site;
  await visitUntilSaved();
  await stopServer();
  await page.reload();
  await addCharacter("Scout", "spot +7");
  await visitUntilSaved(`table/?utm_source=chat&x=1${partyLink("srd30", GUARD)}`);
  await press("skill-party >>> button::-p-text(Update my party)");
  await press("skill-party >>> [part=options] summary");
  await shown(page, "skill-party >>> [part=options] svg[role=img]");

  for (const [index, { id, name }] of RULESETS.entries()) {
    await page.select("#ruleset", id);
    await choose("screen");
    await expectText("skill-screen >>> [part=ruleset]").toBe(name);
    await press("skill-screen >>> [part=grid] .roll");
    await expectText("skill-screen >>> .outcome").toMatch(/Scout.*Guard|Guard.*Scout/);
    const logged = () => page.evaluate(() => localStorage.getItem("skill-log").match(/"time"/g).length);
    await expect.poll(logged).toBe(2 * (index + 1));
  }
  await page.$$eval("skill-screen >>> details", (panels) => panels.map((panel) => panel.setAttribute("open", "")));
  await press("skill-screen >>> [part=opponents] button");
  await page.type("skill-screen >>> [name=paste]", "Skills: Hide +4");
  await press("skill-screen >>> button::-p-text(Cancel)");
  await choose("sheet");
  await (await shown(page, "skill-sheet >>> select")).select("guard");
  await press("skill-sheet >>> .roll");
  await expectText("skill-sheet >>> [part=row]").toContain("Rolled");
  expect(await page.$$("main >>> [part=error]")).toEqual([]);
});

test("with no connection, it says so and switches off the links to the rest of the site", async () => {
  await visitUntilSaved();
  const liveLinks = () => site.page.$$eval(".masthead a:not([inert])", (all) => all.length);
  await site.page.setOfflineMode(true);
  await expect.poll(() => isVisible("#no-connection")).toBe(true);
  expect(await liveLinks()).toBe(0);
  await site.page.setOfflineMode(false);
  await expect.poll(() => isVisible("#no-connection")).toBe(false);
  expect(await liveLinks()).toBeGreaterThan(0);
});

test("only the Table installs the worker, and other pages get today's files", async () => {
  await site.visit("manual/");
  expect(await site.page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
  await visitUntilSaved();
  site.routes.set(new URL("assets/site.css", site.url).pathname, "h1 { color: rgb(1, 2, 3) }");
  await site.visit("manual/");
  expect(await site.page.$eval("h1", (heading) => getComputedStyle(heading).color)).toBe("rgb(1, 2, 3)");
});

describe("a new version", () => {
  const MARKED = ["assets/table.js", "dist/skillwright.js"];
  const newFiles = new Map();

  beforeAll(async () => {
    const folder = mkdtempSync(join(tmpdir(), "skillwright-table-"));
    for (const path of ["table", "assets", "dist/skillwright.js"]) {
      cpSync(new URL(path, BUILT), join(folder, path), { recursive: true });
    }
    for (const file of MARKED) appendFileSync(join(folder, file), `\n(globalThis.newFiles ??= []).push("${file}");`);
    await writeOffline(folder);
    for (const file of readdirSync(folder, { recursive: true })) {
      if (statSync(join(folder, file)).isFile()) newFiles.set(file, readFileSync(join(folder, file)));
    }
    rmSync(folder, { recursive: true });
  });

  function publish(files) {
    for (const file of files) site.routes.set(new URL(file, site.url).pathname, newFiles.get(file));
  }
  const newFilesIn = (page) => page.evaluate(() => globalThis.newFiles?.sort() ?? []);
  const takeNewVersion = (page) => Promise.all([page.waitForNavigation(), page.click("#new-version button")]);

  test("waits for the reader of each tab, and then replaces the saved one", async () => {
    const { page } = site;
    await visitUntilSaved();
    await startCharacter("Half typ");
    expect(await isVisible("#new-version")).toBe(false);

    publish(newFiles.keys());
    const second = await page.browserContext().newPage();
    await second.goto(page.url());
    await expect.poll(() => isVisible("#new-version", second)).toBe(true);
    expect(await newFilesIn(second)).toEqual([]);
    await takeNewVersion(second);
    expect(await newFilesIn(second)).toEqual(MARKED);

    await page.bringToFront();
    await stopServer();
    expect(await isVisible("#new-version")).toBe(true);
    expect(await page.$eval("skill-party >>> [name=name]", ({ value }) => value)).toBe("Half typ");
    expect(await newFilesIn(page)).toEqual([]);
    await takeNewVersion(page);
    await expectText("#offline-state").toContain("Ready offline");
    expect(await newFilesIn(page)).toEqual(MARKED);
    expect(await isVisible("#new-version")).toBe(false);
  });

  test("is refused while it is half published", async () => {
    await visitUntilSaved();
    publish(["table/worker.js", "assets/table.js"]);
    const state = await site.page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((changed) => installing.addEventListener("statechange", changed));
      return installing.state;
    });
    expect(state).toBe("redundant");
    await visitUntilSaved();
    expect(await newFilesIn(site.page)).toEqual([]);
  });
});

test.each(["screen", "sheet", "party"])("with a party, the %s fits 320 px and passes axe", async (view) => {
  const { page } = site;
  await page.setViewport({ width: 320, height: 700 });
  await visitUntilSaved(`table/${partyLink("srd35", SCOUT)}`);
  await choose(view);
  await page.evaluate(axe.source);
  for (const value of ["light", "dark"]) {
    await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
    const { violations } = await page.evaluate(() =>
      window.axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], preload: false }),
    );
    expect(violations.map(({ id, nodes }) => `${value} ${id}: ${nodes[0].html}`)).toEqual([]);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
});
