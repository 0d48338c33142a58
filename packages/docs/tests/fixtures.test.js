// What users have stored must keep its meaning. See fixtures/README.md before changing anything here.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { check, rankRules, rollAmount, seededDice, skillBonus } from "@skillwright/core";
import { loadHouseRules } from "@skillwright/core/house-rules";
import { extendedCheck, groupCheck, sneakPast, tumblePath } from "@skillwright/core/scenes";
import { describe, expect, test } from "vitest";
import { RULESETS } from "../lib/rulesets.ts";
import { answerOf, openSite, shown, textOf } from "./site.js";

const pathOf = (name) => fileURLToPath(new URL(`../../../fixtures/${name}`, import.meta.url));
const read = (name) => readFileSync(pathOf(name), "utf8");

describe("the house-rules file", () => {
  const rules = loadHouseRules(read("house-rules.jsonc"));
  const attempt = (task, inputs = {}, actor = { bonus: 5 }) => check(rules.task(task), inputs, actor);
  const total = (skill, actor) => skillBonus(rules.skill(skill), actor).total;

  test("sets its switches", () => {
    expect([rules.name, rules.base.id]).toEqual(["Greyfen", "known-lands"]);
    expect(attempt("sailing.race").opponent.total).toBe(2);
    expect(attempt("tumble.past", { reflexBonus: 4 }).dc.lines.map(({ value }) => value)).toContain(11);
    expect(attempt("heal.first-aid").resolve({ die: 1 }).total).toBe(1 + 5 - 10);
    expect(attempt("heal.check", { dc: 90 }).resolve({ die: 20 }).success).toBe(true);
  });

  test("merges, renames, removes and changes skills", () => {
    expect(["swim", "decipher-script"].map((id) => rules.skill(id).id)).toEqual(["athletics", "linguistics"]);
    expect(() => rules.skill("forgery")).toThrow(/forgery/);
    expect(() => rules.task("tumble.entertain")).toThrow(/entertain/);
    expect(rules.skill("intimidate")).toMatchObject({ ability: "str", trainedOnly: true, armorPenalty: 2 });
    expect(total("athletics", { ranks: { climb: 3 }, speed: 20 })).toBe(3);
    const disabling = (inputs) => attempt("disable-device.disable", inputs).dc.total;
    expect(disabling({ situationalModifier: "by-candlelight" }) - disabling({})).toBe(3);
  });

  test("changes and adds feats, races and synergies", () => {
    const leap = (kind) => attempt("jump.leap", { kind }, { bonus: 0, feats: ["run"] }).bonus.total;
    expect([leap("running"), leap("standing")]).toEqual([6, 0]);
    expect(total("perception", { feats: ["alertness"] })).toBe(3);
    expect(total("search", { race: "elf" })).toBe(0);
    expect(total("appraise", { race: "gnome" })).toBe(4);
    expect(total("stealth", { race: "gnome" })).toBe(total("stealth", { race: "human" }));
    expect(total("use-rope", { ranks: { heal: 5 } })).toBe(2);
    expect(total("ride", { race: "goblin" })).toBe(4);
    expect(
      total("sailing", { race: "halfling", feats: ["sea-legs"], ranks: { sailing: 1 }, armor: "chain-shirt" }),
    ).toBe(1 + 2 + 1 - 2);
  });

  test("changes tasks", () => {
    const lockDc = (lock, rusted) => attempt("open-lock.open", { lock, rusted }).dc.total;
    expect([lockDc("good", false), lockDc("dwarven", true), lockDc("average", true)]).toEqual([28, 49, 25]);
    expect(() => lockDc("amazing")).toThrow(/amazing/);
    const actor = {
      bonus: 20,
      race: "goblin",
      classes: { rogue: 1 },
      feats: ["sea-legs"],
      ranks: { "disable-device": 5 },
    };
    const lock = attempt("open-lock.open", { lock: "good" }, actor);
    expect(lock).toMatchObject({
      task: { name: "Pick a lock" },
      bonus: { total: 20 + 2 + 1 + 2 },
      time: { rounds: 20 },
      retry: { kind: "costly" },
      secret: true,
    });
    expect(lock.notes).toContain("Greyfen's locks are damp.");
    expect(lock.resolve({ die: 13 }).outcome.text).toBe("Opens it without a scratch.");
    expect(attempt("open-lock.open").resolve({ die: 2 }).outcome.text).toBe("The pick snaps.");
    expect(attempt("heal.first-aid").dc.total).toBe(12);
    expect(attempt("disguise.fool").opponent.lines).toContainEqual(
      expect.objectContaining({ value: 3, label: "Wary town" }),
    );
  });

  test("adds tasks", () => {
    expect(attempt("sailing.steer").inputs).toMatchObject({ sea: "choppy", cargoPounds: 500, night: false });
    const steer = attempt("sailing.steer", {
      sea: "storm",
      cargoPounds: 2500,
      night: true,
      situationalModifier: "fog",
    });
    expect([steer.dc.total, steer.bonus.total, steer.time.rounds]).toEqual([20 + 4 + 5, 3, 600]);
    const said = [16, 17, 20].map((die) => steer.resolve({ die }).outcome.text);
    expect(said).toEqual(["Runs aground.", "Drifts.", "Holds the course."]);
    expect(attempt("sailing.race").retry.kind).toBe("never");
  });
});

test("a house-rules file adds a class, and restates one", () => {
  const rules = loadHouseRules(read("new-classes.json"));
  const witch = (level) => ({ bonus: 0, classes: { "sea-witch": level }, feats: [], armor: "chainmail" });
  const costs = (actor, skills) => skills.map((skill) => rankRules(rules, skill, actor).cost);
  expect(costs(witch(1), ["sailing", "perception", "craft:rope", "knowledge:nature", "climb"])).toEqual([
    1, 1, 1, 1, 2,
  ]);
  expect(costs({ classes: { fighter: 1 } }, ["sailing", "jump"])).toEqual([1, 2]);
  const dcs = (id) => [4, 5].map((level) => check(rules.task(id), {}, witch(level)).dc.total);
  expect([dcs("spellcraft.identify-potion"), dcs("psicraft.identify-tattoo")]).toEqual([
    [25, 25],
    [35, 25],
  ]);
  expect(skillBonus(rules.skill("ride"), { ...witch(1), bonus: undefined }).total).toBe(-5);
});

const rulesetOf = ({ ruleset }) => RULESETS.find(({ id }) => id === ruleset);
const taskOf = (call) => rulesetOf(call).task(call.task);

const ROLLERS = {
  die: ({ sides, times }, dice) => Array.from({ length: times }, () => dice.roll(sides)),
  check: (call, dice) => check(taskOf(call), call.inputs, call.actor).roll(dice),
  rollAmount: ({ amount }, dice) => rollAmount(amount, dice),
  groupCheck: (call, dice) => groupCheck(taskOf(call), call.scene).roll(dice),
  rollAided: (call, dice) => groupCheck(taskOf(call), call.scene).rollAided(call.lead, dice),
  extendedCheck: (call, dice) => extendedCheck(taskOf(call), call.scene).roll(dice),
  sneakPast: (call, dice) => sneakPast(rulesetOf(call), call.scene).roll(dice),
  tumblePath: (call, dice) => tumblePath(rulesetOf(call), call.scene).roll(dice),
};

// The calls of a run share one set of dice, so a call that throws one die more or fewer spoils the rest.
test.each(JSON.parse(read("seeded-rolls.json")))("the seed $seed gives the same run of rolls", ({ seed, calls }) => {
  const dice = seededDice(seed);
  for (const call of calls) expect(ROLLERS[call.roll](call, dice), call.task ?? call.roll).toMatchObject(call.gives);
});

const site = openSite();

describe.each([
  ["party.json", "party-link.txt", "srd35"],
  ["party-2.json", "party-link-2.txt", "srd30"],
  ["party-3.json", "party-link-3.txt", "srd30"],
])("in a browser, with %s,", (file, link, pageRuleset) => {
  const { revisions: _, ...party } = JSON.parse(read(file));
  const { times: __, ...values } = party;
  const migrated = { ...values, version: 3 };

  function showParty(fragment = "") {
    const widgets = '<skill-party></skill-party><climb-calculator member="Zo&euml;"></climb-calculator>';
    const script = `<script src="${site.url}dist/skillwright.js"></script>`;
    site.routes.set("/party.html", `<!doctype html><body data-skill-ruleset="${pageRuleset}">${script}${widgets}`);
    return site.visit(`/party.html${fragment}`);
  }

  async function expectTheParty() {
    await expect.poll(() => answerOf(site.page, "skill-party")).toMatch(/^3 /);
    expect(await textOf(site.page, "skill-party >>> [part=title]")).toBe(party.name);
    // Version 1 follows the page, and the later ones carry their own ruleset.
    expect(await textOf(site.page, "skill-party >>> [part=ruleset]")).toBe("3.5 SRD");
    const climber = site.page.$eval("climb-calculator", (widget) => {
      const heard = new Promise((done) => widget.addEventListener("skill-roll", ({ detail }) => done(detail)));
      widget.shadowRoot.querySelector("[part=dice] button").click();
      return heard;
    });
    expect(await climber).toMatchObject({ actor: party.members[0].actor, inputs: { climbersKit: true } });
  }
  async function stored() {
    const { times: _, writes: __, ...rest } = JSON.parse(await site.page.evaluate(() => localStorage["skill-party"]));
    return rest;
  }

  test("the exported party is imported whole", async () => {
    await showParty();
    await site.page.locator("skill-party >>> [part=options] summary").click();
    await (await shown(site.page, "skill-party >>> [type=file]")).uploadFile(pathOf(file));
    await expectTheParty();
    expect(await stored()).toEqual(migrated);
  });

  test("the same party is read from storage", async () => {
    await site.page.evaluateOnNewDocument((text) => localStorage.setItem("skill-party", text), JSON.stringify(party));
    await showParty();
    await expectTheParty();
    await site.page.select("skill-party >>> #partyRuleset", "known-lands");
    expect(await stored()).toEqual({ ...migrated, ruleset: "known-lands" });
  });

  test("the party's link gives the same party", async () => {
    await showParty(read(link).trim());
    await expectTheParty();
    expect(await stored()).toEqual(migrated);
  });
});

describe("in a browser,", () => {
  test("the stored log, opponents and columns are read", async () => {
    const files = { party: "party", log: "log", opponents: "opponents", "screen-columns": "screen-columns" };
    const texts = Object.entries(files).map(([key, file]) => [`skill-${key}`, read(`${file}.json`)]);
    await site.page.evaluateOnNewDocument((all) => Object.assign(localStorage, Object.fromEntries(all)), texts);
    await site.paste(
      `<script src="${site.url}dist/skillwright.js"></script><skill-screen ruleset="srd35"></skill-screen>`,
    );
    const screenText = (selector) => textOf(site.page, `skill-screen >>> ${selector}`);
    expect(await screenText("[part=grid] thead")).toMatch(/Climb Knowledge \(arcana\)$/);
    expect(await screenText("[part=opponents]")).toMatch(/Lookout spot \+5, listen \+3.*Scout spot 4/);
    expect(await screenText("[part=log]")).toMatch(/Search Rolled 3.*Isa, Climb Rolled 12.*Set by the DM/);
  });

  test("the widgets' links show the same answers", async () => {
    const [jump, sailing, lock, wall] = read("widget-links.txt").trim().split(/\s+/);
    await site.visit(jump);
    // 13 + 7 is 20 ft, which is 6.1 m.
    expect(await answerOf(site.page, "jump-calculator")).toMatch(/\b6(\.1)? m/);
    expect(await site.page.$eval("jump-calculator", ({ style }) => style.length)).toBeGreaterThan(0);

    site.routes.set(`${new URL(site.url).pathname}greyfen.jsonc`, read("house-rules.jsonc"));
    await site.visit(sailing);
    // 5 + 4 against DC 10 + 5.
    expect(await answerOf(site.page, "skill-check")).toMatch(/Drifts/);

    await site.visit(lock);
    // Five tries at one in four.
    expect(await answerOf(site.page, "extended-check")).toMatch(/^76(\.3)?%/);

    await site.visit(wall);
    expect(await site.page.$eval("skill-dc", ({ textContent, dc }) => [textContent, `${dc}`])).toEqual([
      "the <wall> & café",
      "15",
    ]);
  });
});
