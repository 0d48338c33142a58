import { existsSync, readdirSync, readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { TAGS } from "../lib/tags.ts";
import { answerOf, BUILT, openSite, shown, visibleTexts } from "./site.js";

const site = openSite();
const files = readdirSync(BUILT, { recursive: true }).filter((file) => file.endsWith(".html"));
const pages = new Map(files.map((file) => [file, readFileSync(new URL(file, BUILT), "utf8")]));

test("every link is relative and leads somewhere", () => {
  const isSound = (link, file) => {
    const url = new URL(link, new URL(file, BUILT));
    if (/^(data|https):/.test(link)) return true;
    if (url.pathname.endsWith("/")) url.pathname += "index.html";
    if (!url.href.startsWith(BUILT.href) || !existsSync(url)) return false;
    return !url.hash || readFileSync(url, "utf8").includes(`id="${url.hash.slice(1)}"`);
  };
  const broken = [...pages]
    .filter(([file]) => file !== "404.html")
    .flatMap(([file, html]) =>
      [...html.matchAll(/<(?:a|link|script|img|iframe)\b[^>]*? (?:href|src)="([^"]*)"/g)]
        .filter(([, link]) => !isSound(link, file))
        .map(([, link]) => `${file}: ${link}`),
    );
  expect(broken).toEqual([]);
});

test("every tag in the manifest has a demo in a page's own HTML", () => {
  const everything = [...pages.values()].join("");
  expect(TAGS.map(({ tagName }) => tagName).filter((tag) => !new RegExp(`<${tag}[\\s>]`).test(everything))).toEqual([]);
});

// The alarm for a calculator, 115 kB, and 20 kB for the page itself.
test.each(["jump", "craft", "perception", "spellcraft"])("the %s page loads under 135 kB gzip", async (skill) => {
  await site.visit(`skills/${skill}/`);
  expect(site.gzipBytes()).toBeLessThan(135_000);
});

test("the Known Lands download works as it is", async () => {
  const zip = unzipSync(readFileSync(new URL("known-lands/known-lands.zip", BUILT)));
  for (const [name, bytes] of Object.entries(zip)) site.routes.set(`/ocs/${name}`, bytes);
  await site.visit("/ocs/skills.html");
  // One for each formula of the campaign, and an example of its opposed checks.
  const skillsLinked = () => site.page.$$eval(".dc skill-dc", (all) => all.map(({ skill }) => skill));
  await expect
    .poll(skillsLinked)
    .toEqual(["Stealth", "Bluff", "Concentration", "Diplomacy", "Survival", "Tumble", "Tumble"]);
  await site.page.click("skill-dc[skill=Survival]");
  await (await shown(site.page, "skill-dc[skill=Survival] >>> [name^=term]")).type("2");
  // With no bonus, DC 17 takes 17 or more.
  await expect.poll(() => answerOf(site.page, "skill-dc[skill=Survival]")).toContain("20%");
  expect(await site.page.$$("body >>> [part=error]")).toEqual([]);
  expect(await site.page.$$eval("a", (all) => all.filter(({ hash }) => !hash).map(({ href }) => href))).toEqual([]);
});

test("the Known Lands skills page leads back to the site, under its rules", async () => {
  await site.visit("known-lands/skills.html");
  const links = await site.page.$$eval("#site a", (all) => all.map(({ href }) => href));
  expect(links).toContain(site.url);
  await site.visit(links.at(-1));
  expect(await visibleTexts(site.page, ".index a")).toContain("Perception");
});

test("the 404 page works from any depth of a site at its host's root", async () => {
  for (const file of readdirSync(BUILT, { recursive: true }).filter((name) => /^(assets|dist).*\.\w+$/.test(name))) {
    site.routes.set(`/${file}`, readFileSync(new URL(file, BUILT)));
  }
  site.routes.set("/skills/jupm/index.html", pages.get("404.html"));
  await site.visit("/skills/jupm/");
  await site.page.type("#search", "jump");
  await expect.poll(() => site.page.$eval("#found a", ({ pathname }) => pathname)).toBe("/skills/jump/");
  expect(await site.page.$eval(".lead a", ({ pathname }) => pathname)).toBe("/");
});
