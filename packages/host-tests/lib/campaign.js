// One small campaign, and what a reader must be able to do with it on every host.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { shown } from "./browser.js";

export const SCRIPT = readFileSync(new URL(import.meta.resolve("@skillwright/widgets/dist/skillwright.js")), "utf8");

export const HOUSE_RULES = {
  format: 1,
  name: "Harder tumbling",
  extends: "srd35",
  tasks: { "tumble.past": { dc: 20 } },
};

export const PARTY = { version: 1, members: [{ actor: { name: "Zoë", totals: { climb: 6, listen: 4 } } }] };

export const FILES = {
  "skillwright.js": SCRIPT,
  "house-rules.json": JSON.stringify(HOUSE_RULES),
  "party.json": JSON.stringify(PARTY),
};

export const PROSE = "A DC 21 Listen check catches the whisper.";

/** The campaign's page, from the manual's own Jump calculator in the host's form, and two more widgets like it. */
export function campaignPage(jump) {
  const like = (widget) => jump.replace('jump-calculator distance-feet="15" bonus="7"', widget);
  return [PROSE, jump, like('tumble-calculator task="past" bonus="7"'), like("skill-party")].join("\n\n");
}

async function press(page, widget, words) {
  await shown(page, `${widget} >>> button`).toContain(words);
  await page.click(`${widget} >>> button::-p-text(${words})`);
}

/** `open` shows the campaign's page to a new reader. */
export function checkCampaign(open) {
  test("a calculator answers, takes a new bonus, and rolls", async () => {
    const page = await open();
    // Under 3.5 a jump of 15 feet is DC 15: +7 needs an 8, and +4 an 11.
    await shown(page, "jump-calculator >>> [part=answer]").toContain("65%");
    await page.locator("jump-calculator >>> [name=bonus]").fill("4");
    await shown(page, "jump-calculator >>> [part=answer]").toContain("50%");
    await press(page, "jump-calculator", "Roll");
    await shown(page, "jump-calculator >>> [part=answer]").toMatch(/\d+ \+ 4 = \d+/);
    expect(await page.$$("body >>> [part=error]")).toEqual([]);
  });

  test("the house rules hold", async () => {
    const page = await open();
    // +7 needs a 13 for the house's DC 20.
    await shown(page, "tumble-calculator >>> [part=answer]").toMatch(/40%.*DC 20/);
    await shown(page, "tumble-calculator >>> [part=ruleset]").toContain(HOUSE_RULES.name);
  });

  test("a phrase in the prose opens the party's chances", async () => {
    const page = await open();
    await shown(page, "skill-dc[data-skill-found]").toBe("DC 21 Listen check");
    await page.locator("skill-dc[data-skill-found] >>> [part=opener]").click();
    // +4 needs a 17.
    await shown(page, "skill-dc[data-skill-found] >>> [part=row]").toMatch(/Zoë.*20%/);
  });

  test("a character typed key by key joins the author's party, and outlasts the page", async () => {
    const page = await open();
    const address = page.url();
    await shown(page, "skill-party >>> [part=card]").toContain("Zoë");
    await press(page, "skill-party", "Add a character");
    // MkDocs has shortcuts on n, p and s.
    await page.focus("skill-party >>> [name=name]");
    await page.keyboard.type("Ravenspur");
    await press(page, "skill-party", "Save");
    await page.reload();
    await shown(page, "skill-party >>> [part=card]").toMatch(/Zoë.*Ravenspur/);
    expect(page.url()).toBe(address);
  });
}
