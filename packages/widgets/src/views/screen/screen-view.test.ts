import { knownLands } from "@skillwright/core/known-lands";
import { describe, expect, test } from "vitest";
import { widget } from "../../testing/views.ts";
import { OPPONENT_ENTRY } from "../people/opponents.ts";
import { openingHelp, rowHelpPanel, rowPanel } from "../rolls/steps.ts";
import { asking, screenView } from "./screen-view.ts";

const party = [
  { name: "Mira", totals: { "open-lock": 12, jump: 4, "move-silently": 9, tumble: 8 } },
  { name: "Tor", totals: { jump: 6, "move-silently": -2, "sense-motive": 0 } },
  { name: "Wren", classes: { rogue: 3 }, totals: { "sense-motive": 4, spot: 5, "knowledge:arcana": 7 } },
];
const opponents = [
  { name: "Captain Hesk", totals: { listen: 6, bluff: 3, climb: 8, intimidate: 7, "move-silently": 2 } },
  { name: "Lookout", totals: { listen: 1 } },
];

const screen = (options) => widget(screenView, { party, opponents, ...options });
const asked = (text, options) => screen(options).act(asking({ text })).view;
const rowsOf = ({ check }) => check.roll.rows.map(({ label }) => label).sort();
const attemptOf = ({ check }) => check.roll.rows[0].next.attempt;

describe("names", () => {
  test.each([
    ["Mira picks a good lock", ["Mira"]],
    ["Mira and Tor jump 15 ft", ["Mira", "Tor"]],
    ["jump 15 ft", ["Mira", "Tor", "Wren"]],
    ["Hesk climbs a rope", ["Captain Hesk"]],
  ])("%j is tried by %j", (text, rows) => {
    expect(rowsOf(asked(text))).toEqual(rows);
    expect(asked(text).warnings).toEqual([]);
  });

  test("a named opponent resists, in place of the one who is switched on", () => {
    const { view } = screen()
      .enter({ [OPPONENT_ENTRY]: "Lookout" })
      .act(asking({ text: "sneak past Captain Hesk" }));
    expect(attemptOf(view).opponent.total).toBe(6);
    expect(view.check.details).toEqual(["Against Captain Hesk's Listen: +6"]);
  });

  test("a stranger is not taken for the opponent who is switched on", () => {
    const { view } = screen()
      .enter({ [OPPONENT_ENTRY]: "Lookout" })
      .act(asking({ text: "sneak past the ogre" }));
    expect(view.check.details).toEqual(["Against the ogre's Listen: +0"]);
  });

  test("a name that both sides have gives two readings that can be told apart", () => {
    const { readings } = asked("Mira hides", { opponents: [{ name: "Mira" }] });
    const { label } = readings[0];
    expect(readings.map((each) => each.label)).toEqual([label, `${label} (opponent: Mira)`]);
  });

  test("one member may act against another", () => {
    const view = asked("Mira bluffs Wren");
    expect([rowsOf(view), attemptOf(view).opponent.total]).toEqual([["Mira"], 4]);
  });

  test("a field of Knowledge is in the title, and counts", () => {
    const view = asked("knowledge arcana dc 15");
    expect([view.check.title, attemptOf(view).bonus.total]).toEqual(["Knowledge (arcana)", 7]);
  });
});

describe("when an opponent acts,", () => {
  test.each([
    ["the guard bluffs Wren", 0],
    ["the guard bluffs Wren +5", 5],
    ["Hesk bluffs Wren", 3],
  ])("%j has Wren's Sense Motive meet a Bluff of +%i", (text, bluff) => {
    const view = asked(text);
    expect(rowsOf(view)).toEqual(["Wren"]);
    expect(attemptOf(view)).toMatchObject({
      task: { id: "sense-motive.detect-lie" },
      bonus: { total: 4 },
      opponent: { total: bluff },
    });
  });

  test("the whole party resists where no one is named, and the situation still counts against the right side", () => {
    const view = asked("Hesk sneaks past at 30 ft");
    expect(rowsOf(view)).toEqual(["Mira", "Tor", "Wren"]);
    // The listener takes −1 for each 10 ft.
    expect(attemptOf(view)).toMatchObject({ bonus: { total: -3 }, opponent: { total: 2 } });
  });

  test("and is resisted by no skill, the opponent has the row", () => {
    const view = asked("Hesk intimidates Wren");
    expect([rowsOf(view), attemptOf(view).opponent.total]).toEqual([["Captain Hesk"], 3]);
  });

  test("in Known Lands the player rolls, against 10 + the bonus", () => {
    expect(attemptOf(asked("Hesk bluffs Wren", { ruleset: knownLands }))).toMatchObject({
      roller: "actor",
      dc: { total: 13 },
    });
  });
});

describe("a check's scene", () => {
  test("of sneaking has those who were named, and with no foe named, every opponent", () => {
    const { tag, picks } = asked("Mira and Tor sneak past at 20 ft").scene;
    expect(tag).toBe("sneak-past");
    expect(picks).toMatchObject({
      "joins-Tor": true,
      "joins-Wren": false,
      "watches-Lookout": true,
      "distance-Lookout": 20,
    });
    expect(asked("sneak past Hesk").scene.picks["watches-Lookout"]).toBeUndefined();
  });

  test("of tumbling has the tumbler and the foes", () => {
    expect(asked("tumble past a foe").scene.question).toMatchObject({ member: "Mira", foes: expect.any(String) });
    expect(asked("Mira tumbles past Hesk and Lookout").scene.question.foes).toBe("Captain Hesk, Lookout");
  });

  test("of a long task has its situation, and a check that cannot be repeated has none", () => {
    expect(asked("pick a good lock").scene).toMatchObject({
      tag: "extended-check",
      question: { lock: "good", member: "Mira" },
    });
    expect(asked("knowledge arcana dc 15").scene).toBeUndefined();
    expect(screen().view.scene).toBeUndefined();
  });
});

test("the height of a wall is its scene's distance, and that of a ledge is only its fall", () => {
  const { question } = asked("Tor climbs a 60 ft brick wall").scene;
  expect([question.distanceFeet, question.fallFeet]).toEqual([60, undefined]);
  const ledge = screen()
    .act(asking({ text: "Tor balances on a ledge" }))
    .enter({ fallFeet: "60" }).view.scene.question;
  expect([ledge.distanceFeet, ledge.fallFeet]).toEqual([undefined, 60]);
});

test("a character's advice closes at the next question", () => {
  const table = screen().act(asking({ text: "tumble past a foe" }), openingHelp("Mira"));
  const open = () => [rowPanel("Mira"), rowHelpPanel("Mira")].map(table.view.isOpen);
  expect(open()).toEqual([true, true]);
  table.act(asking({ text: "jump 15 ft" }));
  expect(open()).toEqual([false, false]);
});
