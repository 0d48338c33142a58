import { describe, expect, test, vi } from "vitest";
import { drawn } from "./browser.js";
import { AUTOLOAD, appears, CLASSIC, partText, startVisits } from "./visit.js";

const { site, visit } = await startVisits();

const members = [{ actor: { name: "Tor", totals: { climb: -2 } } }, { actor: { name: "Mira", totals: { climb: 7 } } }];
site.routes.set("/party.json", JSON.stringify({ version: 1, members }));
site.routes.set(
  "/rules.json",
  JSON.stringify({ format: 1, name: "Ours", extends: "srd35", newSkills: { Sailing: { ability: "wis" } } }),
);

const chapter = (skill) => `<h2>${skill} (Str)</h2><p>It takes a DC 10 ${skill} check.</p>
  <table><tr><th>Task<th>DC<tr><td>Hard<td>15</table>`;
const ALL = 'data-skill-links="phrases tables headings"';

const links = (page) =>
  page.$$eval("[data-skill-found]", (all) =>
    all.map((each) => `${each.dataset.skillFound} ${each.getAttribute("skill")}`),
  );
const linksOf = (skill) => ["headings", "phrases", "tables"].map((kind) => `${kind} ${skill}`);
const expectLinks = (page, expected) => expect.poll(() => links(page), { timeout: 10_000 }).toEqual(expected);

describe.each([
  ["the classic script", CLASSIC],
  ["the autoloader", AUTOLOAD],
])("settings on the tag of %s", { timeout: 60_000 }, (_, script) => {
  const tag = (attributes) => script.replace("<script", `<script ${attributes}`);

  test("hold for the page, below those of an element", async () => {
    const page =
      await visit(`<!doctype html>${tag('data-skill-ruleset="srd35" data-skill-units="metric" data-skill-layout="line"')}
      <jump-calculator id="page"></jump-calculator>
      <p data-skill-ruleset="srd30" data-skill-units="imperial"><jump-calculator id="own" layout="card"></jump-calculator>`);
    expect(await partText(page, "#page", "ruleset")).toBe("3.5 SRD");
    expect(await partText(page, "#page")).toMatch(/\d\sm\b/);
    expect(await page.$("#page >>> [part=field]")).toBeNull();
    expect(await partText(page, "#own", "ruleset")).toBe("3.0 SRD");
    expect(await partText(page, "#own")).toMatch(/\d\sft\b/);
    expect(await page.$("#own >>> [part=field]")).not.toBeNull();
  });

  test("hold from another script's tag, which the parser reaches after the widget has drawn", async () => {
    const page = await visit("<!doctype html>");
    const write = (markup) => page.evaluate((text) => document.write(text), markup);
    // A module would wait for the parser.
    await write(`${script.replace('type="module"', "$& async")}<jump-calculator></jump-calculator>`);
    await appears(page, "jump-calculator >>> [part=answer]");
    await write('<script type="application/json" data-skill-ruleset="srd35">{}</script>');
    await page.evaluate(() => document.close());
    await expect.poll(() => partText(page, "jump-calculator", "ruleset")).toBe("3.5 SRD");
  });

  test("link a house rule's own skill, and open its calculator", async () => {
    const page = await visit(
      `<!doctype html>${tag(`${ALL} data-skill-house-rules="rules.json"`)}${chapter("Sailing")}`,
    );
    await expectLinks(page, linksOf("Sailing"));
    await page.click("h2 >>> [part=opener]");
    await appears(page, "h2 >>> [part=answer]");
    expect(await partText(page, "h2 >>> skill-check", "title")).toBe("Sailing");
  });

  test("link only within the selector, now and later", async () => {
    const page = await visit(`<!doctype html>${tag(`${ALL} data-skill-within=".rules"`)}
      <div>${chapter("Swim")}</div><div class="rules">${chapter("Climb")}</div>`);
    await expectLinks(page, linksOf("Climb"));
    await page.evaluate(
      (markup) => document.body.insertAdjacentHTML("beforeend", markup),
      `<div class="rules">${chapter("Jump")}</div>`,
    );
    await expectLinks(page, [...linksOf("Climb"), ...linksOf("Jump")]);
  });

  test("name a bad selector in the console", async () => {
    const page = await visit(`<!doctype html>${tag(`${ALL} data-skill-within="main >>"`)}<main>${chapter("Climb")}`);
    await vi.waitUntil(() => page.said.length > 0, 10_000);
    expect(page.said).toEqual([expect.stringContaining('data-skill-within="main >>" is not a CSS selector')]);
    expect(await links(page)).toEqual([]);
  });

  test("start to link when the attribute comes later", async () => {
    const page = await visit(`<!doctype html>${script}${chapter("Climb")}`);
    await page.$eval("script", (own) => own.setAttribute("data-skill-links", ""));
    await expectLinks(page, ["phrases Climb"]);
  });

  test("add nothing with a second copy", async () => {
    const page = await visit(`<!doctype html>${tag(ALL)}${CLASSIC}${chapter("Climb")}`);
    await page.waitForNetworkIdle({ idleTime: 100 });
    expect(await links(page)).toEqual(linksOf("Climb"));
    expect(page.said).toEqual([]);
  });

  test("give a party, whose best member's chance shows until the reader picks another", async () => {
    const page = await visit(`<!doctype html>${tag(`${ALL} data-skill-party="party.json"`)}${chapter("Climb")}`);
    const chance = () => page.$eval("td >>> [part=opener] [title]", ({ title, textContent }) => [title, textContent]);
    await appears(page, "td >>> [part=opener] [title]");
    expect(await chance()).toEqual(["Mira's chance, the party's best: 65%", "65% Mira"]);
    await page.click("td skill-dc");
    await drawn(page, "td skill-dc");
    await page.select("td >>> [name=member]", "Tor");
    await drawn(page, "td skill-dc");
    expect(await chance()).toEqual(["Tor's chance: 20%", "20%"]);
    expect(await page.$eval("table", ({ textContent }) => textContent)).toBe("TaskDCHard15");
    await page.evaluate(() => localStorage.clear());
  });
});

test("a faulty house-rules file is named in the console, and the built-in skills are still linked", async () => {
  const page = await visit(
    `<!doctype html>${CLASSIC}<body ${ALL} data-skill-house-rules="party.json">${chapter("Climb")}`,
  );
  await expectLinks(page, linksOf("Climb"));
  expect(page.said).toEqual([expect.stringContaining("The house rules cannot be used.")]);
}, 60_000);

test("with no party, the autoloader fetches no rules for a linked page", async () => {
  site.served.length = 0;
  const page = await visit(`<!doctype html>${AUTOLOAD}<body ${ALL}>${chapter("Climb")}`);
  await expectLinks(page, linksOf("Climb"));
  await drawn(page, "[data-skill-found]");
  expect(site.served.filter(({ script }) => script.includes("srd3"))).toEqual([]);
}, 60_000);
