import { expect, test } from "vitest";
import { CALCULATORS, heightsIn, markupOf, WITH_LINE } from "./heights.js";
import { CLASSIC, startVisits } from "./visit.js";

const { visit } = await startVisits();

// The dice are seeded, since a height depends on the outcome.
const SEEDED = "<script>let seed = 1; Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647</script>";
const pageOf = (markup) => visit(`<!doctype html>${SEEDED}${CLASSIC}<main>${markup}</main>`);

const rollAll = (page) => page.$$eval("main >>> .roll", (buttons) => buttons.map((button) => button.click()));

test("on a phone, the median card is at most 520 px tall and none is over 640, with targets fit for a thumb", async () => {
  const page = await pageOf(markupOf(CALCULATORS));
  const heights = await heightsIn(page);
  const [, median] = heights[Math.floor(heights.length / 2)];
  console.log(`${heights.length} cards: median ${median} px, tallest ${heights[0].join(" ")} px`);
  expect(heights.length).toBeGreaterThan(150);
  expect(median).toBeLessThanOrEqual(520);
  expect(heights.filter(([, height]) => height > 640)).toEqual([]);

  const small = await page.$$eval("main >>> :is(button, select, summary, .box input, .flag label)", (targets) =>
    targets
      .filter(({ offsetWidth, offsetHeight }) => offsetWidth < 40 || offsetHeight < 42)
      .map(({ outerHTML }) => outerHTML),
  );
  expect(small).toEqual([]);

  await rollAll(page);
  expect((await heightsIn(page)).filter(([, height]) => height > 640)).toEqual([]);
});

test("a line is at most 180 px tall, and cuts nothing off, before a roll and after", async () => {
  const page = await pageOf(markupOf(WITH_LINE, 'layout="line"'));
  const before = await heightsIn(page);
  await rollAll(page);
  const after = await heightsIn(page);
  console.log(`${before.length} lines: tallest ${before[0][1]} px, and ${after[0][1]} px after a roll`);
  expect(before.length).toBeGreaterThan(250);
  expect([...before, ...after].filter(([, height]) => height > 180)).toEqual([]);
  const cut = await page.$$eval("main >>> :is([part=title], [part=answer])", (parts) =>
    parts
      .filter((part) => part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 2)
      .map(({ textContent }) => textContent),
  );
  expect(cut).toEqual([]);
});

test("where there is room, the form stands beside the answer", async () => {
  const page = await pageOf("<climb-calculator></climb-calculator>");
  const tops = () =>
    page.$$eval("main >>> .columns > *", (columns) => new Set(columns.map(({ offsetTop }) => offsetTop)).size);
  await heightsIn(page);
  expect(await tops()).toBe(2);
  await page.setViewport({ width: 900, height: 600 });
  expect(await tops()).toBe(1);
});
