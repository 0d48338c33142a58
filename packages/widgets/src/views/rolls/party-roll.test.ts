import { srd35 } from "@skillwright/core/srd35";
import { describe, expect, test } from "vitest";
import { loaded } from "../../testing/views.ts";
import { newReader } from "../form/reader.ts";
import { facing } from "../people/opponents.ts";
import { sharedAssumptions } from "./assumptions.ts";
import { partyRoll, tallyOf } from "./party-roll.ts";
import { keepingAllThrows, keepingThrows, throwAll, throwOne } from "./steps.ts";

const member = (name, actor, more) => ({ id: name, actor: { name, ...actor }, ...more });

function checkOf(taskId, inputs, members, more) {
  const ways = [{ task: srd35.task(taskId), inputs }];
  const entrants = members.map((each) => ({ key: each.id, label: each.id, member: each, ways }));
  return { key: taskId, entrants, target: "shown", ...more };
}

const unrolled = (check) => partyRoll(check, {});

function thrown(check, how, ...faces) {
  const roll = unrolled(check);
  return keepingThrows(throwOne(roll, roll.rows[0], how, loaded(...faces), "id"))(newReader(0)).rolled;
}

describe("before any dice,", () => {
  const rogue = member("Ash", { totals: { "open-lock": 14 } });
  const lockAt = (dc, members = [rogue]) => unrolled(checkOf("open-lock.check", { dc }, members));

  test.each([
    [24, [true, true]],
    [25, [false, true]],
    [34, [false, true]],
    [35, [false, false]],
  ])("+14 against DC %i is sure by taking 10 and 20: %j", (dc, sure) => {
    expect(lockAt(dc).rows[0].takes.map(({ isSure }) => isSure)).toEqual(sure);
  });

  test("a row gives the chance, and names the least take that is sure", () => {
    expect(lockAt(25).rows[0]).toMatchObject({ figure: "50%", words: "+14. Taking 20 is sure to work." });
  });

  test("those who cannot try share a line", () => {
    const untrained = ["Tor", "Wren", "Brak"].map((name) => member(name, { ranks: { climb: 1 } }));
    const { rows, refusals } = lockAt(25, [...untrained, rogue]);
    expect(rows.map(({ label }) => label)).toEqual(["Ash"]);
    expect(refusals).toMatchObject([{ names: "Tor, Wren, and Brak", reason: expect.stringContaining("training") }]);
  });

  test("a kit that is saved with a character counts", () => {
    const climber = member("Isa", { totals: { climb: 9 } }, { inputs: { climb: { climbersKit: true } } });
    expect(unrolled(checkOf("climb.check", {}, [climber], { target: "hidden" })).rows[0].figure).toBe("+11");
  });
});

describe("a throw", () => {
  const brak = member("Brak", { abilities: { str: 16 }, totals: { climb: 4, spot: 4 } });
  const climb = (dc, who = brak) => checkOf("climb.check", { dc }, [who]);

  test("may be a real die, typed", () => {
    expect(partyRoll(climb(15), thrown(climb(15), { typed: "11" })).rows[0]).toMatchObject({
      figure: "15",
      face: { success: true },
    });
    expect(partyRoll(climb(15), thrown(climb(15), { typed: "21" })).rows[0].dieError).toMatch(/from 1 to 20/);
  });

  test("keeps the character as they were, and the next is made as they are", () => {
    const raging = { ...brak, actor: { ...brak.actor, affectedBy: ["rage"] } };
    const [row] = partyRoll(climb(20, raging), thrown(climb(20), "roll", 1, 15)).rows;
    expect(row.figure).toBe("19");
    expect(row.next.attempt.bonus.total).toBe(6);
  });

  test("is judged, and told to the log, by the check now on show", () => {
    const rolled = thrown(climb(15), "roll", 1, 11);
    const toldAt = (dc) => partyRoll(climb(dc), rolled).rolls;
    expect(toldAt(15)).toMatchObject([{ id: "id", who: "Brak", text: expect.stringContaining("Succeeds") }]);
    expect(toldAt(16)).toMatchObject([{ id: "id", text: expect.stringContaining("Fails") }]);
  });

  test("is out of sight under another check", () => {
    expect(partyRoll(checkOf("spot.check", { dc: 15 }, [brak]), thrown(climb(15), 10)).rows[0].result).toBeUndefined();
  });
});

test("a roll for everyone meets one die of the opponent's, names them, and puts the best first", () => {
  const sneaks = [member("Tor", { totals: { hide: 0 } }), member("Wren", { totals: { hide: 9 } })];
  const opponent = facing(srd35.task("hide.hide"), member("Lookout", { totals: { spot: 5 } }), srd35.skills);
  const check = checkOf("hide.hide", {}, sneaks, { opponent, isRanked: true });
  // The lookout's die, and then for each row a die and two that would break a tie.
  const throws = throwAll(unrolled(check), "roll", loaded(10, 2, 1, 2, 16), () => "id");
  const roll = partyRoll(check, keepingAllThrows(unrolled(check), throws)(newReader(0)).rolled);
  expect(roll.rows.map(({ label, result }) => [label, result.total, result.opponentTotal])).toEqual([
    ["Tor", 16, 15],
    ["Wren", 11, 15],
  ]);
  expect(tallyOf(roll)).toBe("1 of 2 succeeds.");
  expect(roll.rolls[0].text).toContain("Lookout");
});

test("what every row assumes is said once, and what only some assume stays with them", () => {
  const [wren, ash] = ["Wren", "Ash"].map((name) => member(name, { totals: { search: 5 } }));
  const rogue = member("Mira", { classes: { rogue: 3 }, totals: { search: 5 } });
  const sharedBy = (...members) => sharedAssumptions(unrolled(checkOf("search.trap", { dc: 24 }, members)));
  expect([sharedBy(wren, ash), sharedBy(wren, rogue), sharedBy(wren)]).toEqual([["a rogue"], [], []]);
});
