import { describe, expect, test } from "vitest";
import { loaded, said, sentence } from "../../testing/views.ts";
import { keepingThrows, throwOne } from "../rolls/steps.ts";
import { cellChance } from "./cell-chance.ts";

describe("the page's DC is the task's own", () => {
  const fighter = {
    name: "Tor",
    classes: { fighter: 1 },
    abilities: { int: 12, wis: 10 },
    ranks: { climb: 4 },
    feats: [],
  };

  test("so common knowledge is open to the untrained, up to DC 10", () => {
    const at = (dc) =>
      sentence({ skill: "Knowledge (arcana)", task: "answer", dc }, { party: [fighter] }).view.partyRoll;
    expect(at(10).rows[0].figure).toBe("60%");
    expect(at(11).refusals).toMatchObject([{ names: "Tor", reason: expect.stringContaining("DC 10") }]);
  });

  test("so tracks above DC 10 need the Track feat, whatever the ground", () => {
    const page = { skill: "survival", task: "follow-tracks", ground: "very-soft", dc: 20 };
    expect(sentence(page, { party: [fighter] }).view.partyRoll.refusals[0].reason).toContain("Track");
  });

  test("and a modifier of the reader's adds to it", () => {
    const lock = sentence({ skill: "open-lock", task: "open", dc: 22, bonus: 9 });
    expect(said(lock.enter({ situationalModifier: "3" }).view)).toContain("DC 25");
  });

  test("and under conceal, a trap that only a rogue can find looks like any other", () => {
    const rowAt = (dc) => {
      const trap = sentence({ skill: "search", task: "trap", dc, conceal: "" }, { party: [fighter] });
      const { partyRoll } = trap.view;
      trap.act(keepingThrows(throwOne(partyRoll, partyRoll.rows[0], "roll", loaded(1, 20), "id")));
      const { title, partyRoll: after } = trap.view;
      const [{ figure, words, assumptions, face, takes, result }] = after.rows;
      return { shown: { title, figure, words, assumptions, face, takes, rolls: after.rolls }, success: result.success };
    };
    expect(rowAt(21).shown).toEqual(rowAt(20).shown);
    expect([rowAt(20).success, rowAt(21).success]).toEqual([true, false]);
  });
});

describe("picking a use after the roll", () => {
  const pick = (widget, id) => widget.act(widget.view.lists[0].entering(id));

  test("keeps the dice of a plain check, and the use's limits then hold", () => {
    const party = [
      { name: "Mira", classes: { rogue: 3 }, totals: { search: 8 } },
      { name: "Tor", race: "human", classes: { fighter: 3 }, totals: { search: 8 } },
    ];
    const search = sentence({ skill: "search", dc: 24 }, { party });
    for (const row of search.view.partyRoll.rows)
      search.act(keepingThrows(throwOne(search.view.partyRoll, row, { typed: "16" }, loaded(), row.key)));
    const { rows, refusals } = search.act(search.view.limits[0].fix.step).view.partyRoll;
    expect(rows).toMatchObject([{ label: "Mira", figure: "24", result: { success: true } }]);
    expect(refusals).toMatchObject([{ names: "Tor" }]);
  });

  test("starts afresh from one use to another", () => {
    const climb = sentence({ skill: "climb", dc: 15 }).enter({ die: "2" });
    expect(pick(climb, "climb.climb").view.result.total).toBe(2);
    expect(pick(climb, "climb.catch-self").view.result).toBeUndefined();
  });
});

test("a table's chance is the best character's, named, until the reader has their own", () => {
  const party = [
    { name: "Mira", totals: { climb: -6 } },
    { name: "Ash Greyfell", totals: { climb: 2 } },
  ];
  const cell = sentence({ skill: "climb", dc: 15 }, { party });
  const chance = () => cellChance(cell.view, cell.view.partyRoll);
  expect(chance()).toMatchObject({ figure: "40%", who: "Ash" });
  cell.stores.ownMember.choose("Mira");
  expect(chance()).toEqual({ figure: "0%", title: "Mira's chance: 0%" });
});
