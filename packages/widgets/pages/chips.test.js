import { expect, test } from "vitest";
import { drawn } from "./browser.js";
import { AUTOLOAD, CLASSIC, partText, startVisits } from "./visit.js";

const { site, open, visit } = await startVisits();

const HOUSE_RULES = '<script type="application/json" id="house">{"format":1,"name":"Ours","extends":"srd35"}</script>';

test.each([
  ["classic script", CLASSIC],
  ["autoloader", AUTOLOAD],
])("the %s makes a Strength check under each kind of rules", async (_, script) => {
  const tags = ['ruleset="srd30"', 'ruleset="known-lands"', 'house-rules="house"'].map(
    (rules, index) => `<skill-check id="c${index}" skill="Strength" dc="15" abilities="str 16" ${rules}></skill-check>`,
  );
  const page = await visit(`<!doctype html>${script}${HOUSE_RULES}${tags.join("")}`);
  for (const index of tags.keys()) expect(await partText(page, `#c${index}`)).toContain("45%");
  expect(page.said).toEqual([]);
});

test("a chip added and switched by keyboard alone shows in another tab", async () => {
  const party = JSON.stringify({ version: 1, members: [{ actor: { name: "Wren", totals: { climb: 8 } } }] });
  const tags =
    '<skill-sheet></skill-sheet><skill-check skill="climb" task="check" dc="15" member="Wren"></skill-check>';
  site.routes.set("/other", `<!doctype html>${CLASSIC}${tags}`);
  const other = await open(`${site.origin}/other`);
  const page = await visit(
    `<!doctype html><script>localStorage["skill-party"] = '${party}'</script>${AUTOLOAD}${tags}`,
  );
  await drawn(page, "skill-sheet");
  const otherAnswer = () => partText(other, "skill-check");

  await page.focus("skill-sheet >>> .opener");
  await page.keyboard.press("Enter");
  await page.keyboard.type("shaken\n");
  await expect.poll(otherAnswer, { timeout: 20_000 }).toContain("60%");
  await page.keyboard.down("Shift");
  await page.keyboard.press("Tab");
  await page.keyboard.up("Shift");
  await page.keyboard.press("Space");
  await expect.poll(otherAnswer, { timeout: 20_000 }).toContain("70%");
  const sizes = await page.$$eval("skill-sheet >>> .chips button", (all) =>
    all.flatMap(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight]),
  );
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(44);
});
