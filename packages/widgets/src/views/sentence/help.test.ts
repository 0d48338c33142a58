import { expect, test } from "vitest";
import { loaded, sentence } from "../../testing/views.ts";
import { helpView } from "../help/help-view.ts";
import { keepingThrows, openingHelp, rowHelpPanel, rowPanel, throwOne, tryingInRow } from "../rolls/steps.ts";
import { cellChance } from "./cell-chance.ts";

const party = [
  { name: "Mira", totals: { "open-lock": 9 } },
  { name: "Tor", race: "elf", classes: { fighter: 2 }, abilities: { dex: 16 } },
];
const lock = (page) => sentence({ skill: "open-lock", dc: 22, ...page }, { party });
const figures = ({ view }) => view.partyRoll.rows.map(({ label, figure }) => `${label} ${figure}`);

function tryOut(widget, asked, words) {
  const offers = helpView(asked, widget.view, true).groups.flatMap((group) => group.offers);
  return widget.act(
    tryingInRow(
      asked,
      offers.find(({ label }) => label.startsWith(words)),
    ),
  );
}

test("a row tries a change for its character alone, rolls with it, and stores nothing", () => {
  const widget = lock();
  const stored = structuredClone(widget.stores.party.value);
  tryOut(widget, widget.view.partyRoll.rows[0].next.asked, "Cat's grace");
  expect(figures(widget)).toEqual(["Mira 50%"]);
  const roll = widget.view.partyRoll;
  widget.act(keepingThrows(throwOne(roll, roll.rows[0], "roll", loaded(1, 11), "id")));
  expect(widget.view.rolls[0].text).toMatch(/11 \+ 11 = 22.*Trying: Cat's grace/);
  expect(figures(widget.act(tryingInRow(roll.rows[0].next.asked)))).toEqual(["Mira 40%"]);
  expect(widget.stores.party.value).toEqual(stored);
});

test("one who cannot try gets a row by trying what would let them", () => {
  const widget = lock();
  const [{ asked }] = widget.view.partyRoll.refusals[0].advisable;
  expect(figures(tryOut(widget, asked, "1 rank"))).toEqual(["Mira 40%", "Tor 15%"]);
});

test("the chance beside a table's DC leaves out what is being tried", () => {
  const widget = lock();
  const chance = () => cellChance(widget.view, widget.view.partyRoll).figure;
  tryOut(widget, widget.view.partyRoll.rows[0].next.asked, "Cat's grace");
  expect(chance()).toBe("40%");
  tryOut(widget, widget.view.partyRoll.refusals[0].advisable[0].asked, "1 rank").stores.ownMember.choose("Tor");
  expect(chance()).toBe("0%");
});

test("under conceal, no row has any advice", () => {
  const { rows, refusals } = lock({ conceal: "" }).view.partyRoll;
  expect([rows[0].next.asked, refusals[0].advisable]).toEqual([undefined, []]);
});

test("one step opens a row and its advice", () => {
  const { view } = lock().act(openingHelp("Mira"));
  expect([rowPanel("Mira"), rowHelpPanel("Mira"), rowHelpPanel("Tor")].map(view.isOpen)).toEqual([true, true, false]);
});
