import { srd30 } from "@skillwright/core/srd30";
import { describe, expect, test } from "vitest";
import { calculator, said } from "../../testing/views.ts";
import { rolling, tryingInCheck } from "../check/steps.ts";
import { eventDetailOf } from "../check/tell-check.ts";
import { helpView } from "../help/help-view.ts";

const lock = (page, options) => calculator("open-lock", { page: { lock: "average", bonus: 9, ...page }, ...options });
const helpOf = ({ view }, showsAll = false) => helpView(view.asked, view, showsAll);
const offersOf = (widget, showsAll) => helpOf(widget, showsAll).groups.flatMap(({ offers }) => offers);
const lines = (offers) => offers.map(({ label, figures }) => `${label}: ${figures}`);

function tryOut(widget, words) {
  const offer = offersOf(widget, true).find(({ label }) => label.startsWith(words));
  return widget.act(tryingInCheck(widget.view.asked, offer));
}

describe("the sentence", () => {
  test.each([
    [
      9,
      "+9 is enough to succeed by taking 20. It takes +14 (5 more) for an even chance, +15 (6 more) to succeed by taking 10, and +24 (15 more) never to fail.",
    ],
    [24, "+24 is enough never to fail."],
  ])("at +%i against DC 25", (bonus, summary) => {
    expect(helpOf(lock({ bonus })).summary.replaceAll("\u00a0", " ")).toBe(summary);
  });

  test("says what training would have to reach, and where nothing would help", () => {
    expect(helpOf(lock({ bonus: "", classes: "rogue 1" })).summary).toMatch(/^With training, it takes \+5 to/);
    expect(helpOf(lock({ affectedBy: "paralyzed" }))).toMatchObject({
      summary: "No one change that is the character's to make would let them try.",
      groups: [],
    });
  });

  test("names no bonus where no roll is needed", () => {
    const spider = calculator("climb", { page: { bonus: 0, affectedBy: "spider-climb" } });
    expect(helpOf(spider).summary).toBe("This succeeds at any bonus.");
  });
});

describe("the offers", () => {
  test("are the best few of each group, and of magic each that beats all that is cheaper", () => {
    expect(helpOf(lock()).groups.map(({ title, offers }) => [title, ...lines(offers)])).toEqual([
      ["Now", "Masterwork thieves' tools: 25% → 35%", "A helper: 25% → 35%"],
      [
        "With magic",
        "Greater heroism: 25% → 45%",
        "Vest of escape: 25% → 45%",
        "Cat's grace: 25% → 35%",
        "Guidance: 25% → 30%",
        "Gloves of Dexterity +2: 25% → 30%",
      ],
      [
        "At the next level",
        "Skill Focus (Open Lock): 25% → 40%",
        "Nimble Fingers: 25% → 35%",
        "1 more rank in Open Lock: 25% → 30%",
      ],
    ]);
    expect(offersOf(lock(), true)).toHaveLength(10 + helpOf(lock()).more);
  });

  test("go by the bonus where there is no chance, or nothing to beat", () => {
    expect(lines(offersOf(lock({ lock: "amazing" })))).toContain("Masterwork thieves' tools: +9 → +11");
    const trader = calculator("profession", { page: { bonus: 4 }, ruleset: srd30 });
    expect(lines(offersOf(trader))).toContain("Skill Focus (Profession): +4 → +6");
  });

  test("leave alone what the page has locked", () => {
    expect(lines(offersOf(lock({ locked: "tools bonus affected-by", affectedBy: "" }), true))).toEqual([
      "A helper: 25% → 35%",
    ]);
  });
});

describe("trying", () => {
  test("changes the answer and the event, and goes back", () => {
    const widget = tryOut(lock(), "Masterwork");
    expect(said(widget.view)).toMatch(/^35%/);
    expect(eventDetailOf(widget.view).inputs.tools).toBe("masterwork");
    expect(lines(offersOf(widget))[0]).toBe("Masterwork thieves' tools: 25% → 35%");
    expect(said(widget.act(tryingInCheck(widget.view.asked)).view)).toMatch(/^25%/);
  });

  test("outlasts another lock, but not other tools or another bonus", () => {
    const triedAfter = (words, changes) => tryOut(lock(), words).enter(changes).view.attempt.tried?.label;
    expect(triedAfter("Masterwork", { lock: "good" })).toBe("Masterwork thieves' tools");
    expect(triedAfter("Masterwork", { tools: "improvised" })).toBeUndefined();
    expect(triedAfter("Skill Focus", { bonus: "4" })).toBeUndefined();
  });

  test("leaves an earlier roll out of it, and marks a later one", () => {
    const widget = tryOut(lock().act(rolling({ die: 14 }, "first")), "Masterwork");
    expect(widget.view.rolls).toEqual([]);
    expect(widget.act(rolling({ die: 14 }, "second")).view.rolls[0].text).toMatch(/= 25 .*Trying: Masterwork/);
  });
});
