import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { entryPointsOf, skillOf } from "../lib/entry-points.ts";
import { BUILT, openSite, textOf } from "./site.js";

const site = openSite();
const API = new URL("api/", BUILT);
const files = readdirSync(API, { recursive: true }).filter((file) => file.endsWith(".html"));
const read = (file) => readFileSync(new URL(file, API), "utf8").replaceAll("<wbr/>", "");
const withoutTags = (html) => html.replace(/<[^>]*>/g, "");
const titleOf = (file) => withoutTags(/<h1>.*?<\/h1>/s.exec(read(file))[0]);

const ENTRY_POINTS = entryPointsOf("@skillwright/core").filter((entry) => entry.types && !skillOf(entry));

test.each(ENTRY_POINTS.map(({ name }) => name))("the front page leads to %s, which lists its exports", async (name) => {
  const [, file] = new RegExp(`<a href="([^"]+)"[^>]*>${name}</a>`).exec(read("index.html"));
  expect(titleOf(file)).toBe(`Module ${name}`);
  const exported = Object.keys(await import(name));
  expect(exported).not.toEqual([]);
  expect(exported.filter((each) => !read(file).includes(`id="${each.toLowerCase()}`))).toEqual([]);
});

const SKILL_ENTRIES = entryPointsOf("@skillwright/core").filter(skillOf);

test("each import of one skill has a page under its ruleset's, with every export and its outcome's fields", async () => {
  for (const { name, key } of SKILL_ENTRIES) {
    const [, rulesetId] = key.split("/");
    const list = read(`modules/core_${rulesetId}.html`);
    const [, file] = new RegExp(`<a href="../(documents/[^"]+)"[^>]*>${key.slice(2)}</a>`).exec(list);
    const sections = read(file).split("<h2").slice(1).map(withoutTags);
    const { skill: _, ...tasks } = await import(name);
    for (const [exportName, { fields }] of Object.entries(tasks)) {
      const outcome = sections.find((text) => text.includes(`check(${exportName},`)).split("Outcome")[1];
      for (const field of Object.keys(fields)) expect(outcome, `${name} ${exportName}`).toContain(`${field}: `);
    }
  }
});

test("a task's example shows its real outcome", () => {
  // In 3.0, a running jump of 15 + 7 covers 5 ft and 12 more.
  const page = files.find((file) => /documents.*srd30.jump\.html/.test(file));
  expect(withoutTags(read(page))).toContain("feet: 17, capped: false");
});

test("every type that a signature names is a link, unless it is TypeScript's own", () => {
  const named = files.flatMap((file) => [...read(file).matchAll(/<span class="tsd-signature-type">([A-Z]\w*)</g)]);
  const OWN = ["Error", "NoInfer", "Omit", "Partial", "Pick", "Readonly", "Record"];
  expect(named.length).toBeGreaterThan(0);
  expect(named.map(([, name]) => name).filter((name) => !OWN.includes(name))).toEqual([]);
});

test("a type with no export is marked, and one with an export is not", () => {
  expect(titleOf("interfaces/core.not_importable.Load.html")).toContain("Not Importable");
  expect(titleOf("interfaces/core.Actor.html")).toBe("Interface Actor");
});

test("internal members stay out, and so do the types that only they name", () => {
  const page = read("interfaces/core.Ruleset.html");
  expect(page).toContain('id="tasks"');
  expect(page).not.toContain("classTables");
  expect(files.filter((file) => /\.(ClassTables|Rules|TaskSpec)\.html$/.test(file))).toEqual([]);
});

test("optional members look optional", () => {
  const text = withoutTags(read("interfaces/core.Odds.html"));
  expect(text).toContain("success?: number");
  expect(text).toContain("outcomes: readonly");
});

test("the search, the contents and the way back all work", async () => {
  const { page } = site;
  // A pointer can miss a link while the page is still scrolling to an anchor.
  const follow = (selector) => Promise.all([page.waitForNavigation(), page.$eval(selector, (link) => link.click())]);
  await page.setViewport({ width: 1300, height: 800 });
  await site.visit("api/");
  await page.click("#tsd-search-trigger");
  // What is typed before the index has loaded finds nothing.
  const search = async () => {
    await page.locator("#tsd-search-input").fill("");
    await page.type("#tsd-search-input", "readHouseRules");
    return page.waitForSelector("#tsd-search-results a", { timeout: 2000 });
  };
  await expect.poll(search).toBeTruthy();
  await follow("#tsd-search-results a");
  expect(await textOf(page, "h1")).toBe("Function readHouseRules");
  await follow(".tsd-signature a::-p-text(HouseRules)");
  await follow('.page-menu a[href="#applyto"]');
  expect(await textOf(page, ":target")).toContain("applyTo");
  await follow(".site-links a::-p-text(manual)");
  expect(page.url()).toBe(`${site.url}manual/core/`);
});
