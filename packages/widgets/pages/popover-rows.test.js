import { expect, test } from "vitest";
import { drawn } from "./browser.js";
import { AUTOLOAD, appears, partText, startVisits } from "./visit.js";

const { visit, site } = await startVisits();

const HEAD = `<!doctype html><meta name="viewport" content="width=device-width">${AUTOLOAD}`;
const PHONE = { width: 360, height: 700, isMobile: true, hasTouch: true };
const DESKTOP = { width: 1280, height: 800 };

const check = (dc) => `<skill-dc skill="gather-information" dc="${dc}">DC ${dc}</skill-dc>`;
const steps = (count, draw) => Array.from({ length: count }, (_, index) => draw(check(10 + index))).join("");
const table = (count, width = "") =>
  `<table id="rows" ${width}>${steps(count, (each) => `<tr><td>${each}<td>A rumour`)}</table>`;

async function shown(markup, viewport, head = HEAD) {
  const page = await visit(head + markup);
  await page.setViewport(viewport);
  await drawn(page, "skill-dc, skill-total");
  return page;
}

/** Runs in the page. Opens the second check, and tells where its card stands. */
async function placeOfCard() {
  const [, check] = document.querySelectorAll("skill-dc");
  check.scrollIntoView({ block: "end" });
  check.shadowRoot.querySelector("[part=opener]").click();
  await check.updateComplete;
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const boxes = [check, document.querySelector("#rows"), check.shadowRoot.querySelector("[popover]")];
  const [words, rows, card] = boxes.map((each) => each.getBoundingClientRect());
  const { offsetTop, height } = visualViewport;
  const isOnScreen = ({ top, bottom }) => top > offsetTop - 1 && bottom < offsetTop + height + 1;
  if (!isOnScreen(words) || !isOnScreen(card)) return "off the screen";
  if (card.left >= rows.right) return "beside";
  if (Math.abs(card.bottom - offsetTop - height) > 1)
    return card.top >= rows.bottom || card.bottom <= rows.top ? "apart" : "on the rows";
  if (card.top < words.bottom) return "on the words";
  return card.top >= rows.bottom ? "a sheet under all rows" : "a sheet";
}

test.each(
  [
    ["a table on a desktop", table(4), DESKTOP, "beside"],
    ["a wide table", table(4, 'width="100%"'), DESKTOP, "apart"],
    ["a wide and long table", table(40, 'width="100%"'), DESKTOP, "a sheet"],
    ["a table at the end of a phone's page", table(4), PHONE, "a sheet under all rows"],
    ["a list on a phone", `<ul id="rows">${steps(3, (each) => `<li>${each}`)}</ul>`, PHONE, "a sheet under all rows"],
    ["a long table on a phone", table(40), PHONE, "a sheet"],
    ["a desktop's page that a phone shrinks", table(4), PHONE, "a sheet under all rows", AUTOLOAD],
  ].map(([name, markup, viewport, place, head]) => ({ name, markup, viewport, place, head })),
)("the popover of $name is $place", async ({ markup, viewport, place, head }) => {
  const page = await shown(`<div style="height: 2500px"></div>${markup}`, viewport, head);
  expect(await page.evaluate(placeOfCard)).toBe(place);
});

test.each([1, 1.2, 1.6])("at a line height of %d, every part of a die opens its own check", async (lineHeight) => {
  const page = await shown(`<p style="line-height: ${lineHeight}">${steps(3, (each) => `${each}<br>`)}`, PHONE);
  const strays = await page.$$eval("skill-dc", (checks) =>
    checks.flatMap((check) => {
      const { left, width, top, bottom } = check.shadowRoot.querySelector("[part=opener] svg").getBoundingClientRect();
      const heights = [top + 2, (top + bottom) / 2, bottom - 2];
      return heights.filter((y) => document.elementFromPoint(left + width / 2, y) !== check);
    }),
  );
  expect(strays).toEqual([]);
});

test("a total fetches its card at a tap, and the stat-block reader only to add the creature", async () => {
  const page = await shown(
    '<p>Guards (<skill-total skill="spot" bonus="5" name="Guards">Spot +5</skill-total>)',
    PHONE,
  );
  const fetched = () =>
    ["total-card", "page-creature"].filter((key) => site.served.some(({ script }) => script.includes(key)));
  expect(fetched()).toEqual([]);
  await page.tap("skill-total >>> [part=opener]");
  await expect.poll(() => partText(page, "skill-total"), { timeout: 30_000 }).toMatch(/^Total: \d+/);
  expect(fetched()).toEqual(["total-card"]);
  await page.tap("skill-total >>> .keep button");
  await appears(page, "skill-total >>> [part=notice]");
  expect(await partText(page, "skill-total", "notice")).toBe("Added to the opponents: Guards, with 1 skill.");
});
