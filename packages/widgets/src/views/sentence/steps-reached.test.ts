import { expect, test } from "vitest";
import { loaded, sentence } from "../../testing/views.ts";
import { helpView } from "../help/help-view.ts";
import { keepingThrows, throwOne, tryingInRow } from "../rolls/steps.ts";
import { stepsReached } from "./steps-reached.ts";

const DCS = [10, 15, 20];
const SAGE = { name: "Wren", ranks: { "knowledge:local": 5 } };

const stepOf = (actor, page) => sentence({ skill: "Knowledge (local)", dc: 10, ...page }, { party: [actor] });
const reached = ({ view }, dcs = DCS) => stepsReached(view, dcs)[0]?.reached;

function rolled(step, die, how = "roll") {
  const roll = step.view.partyRoll;
  return step.act(keepingThrows(throwOne(roll, roll.rows[0], how, loaded(1, die), "id")));
}

test("a total reaches each DC that it meets", () => {
  expect(reached(stepOf(SAGE))).toBeUndefined();
  expect(reached(rolled(stepOf(SAGE), 9))).toEqual([true, false, false]);
  expect(reached(rolled(stepOf(SAGE), 10))).toEqual([true, true, false]);
  expect(reached(rolled(stepOf(SAGE), 1, 10))).toEqual([true, true, false]);
});

test("a modifier that is given after the roll counts", () => {
  const step = rolled(stepOf(SAGE), 9);
  expect(reached(step.enter({ checkModifier: "6" }))).toEqual([true, true, true]);
  expect(reached(step.enter({ situationalModifier: "1" }))).toEqual([true, true, false]);
});

test("so does advice that is being tried", () => {
  const step = stepOf(SAGE, { dc: 20 });
  const { asked } = step.view.partyRoll.rows[0].next;
  const offers = helpView(asked, step.view, true).groups.flatMap((group) => group.offers);
  const cunning = offers.find(({ label }) => label.startsWith("Fox's cunning"));
  expect(reached(rolled(step.act(tryingInRow(asked, cunning)), 8))).toEqual([true, true, false]);
});

test("a reader with no party stays one character", () => {
  const step = sentence({ skill: "gather-information", dc: 10 }).enter({ die: "15" });
  expect(stepsReached(step.view, DCS)).toMatchObject([{ who: "", reached: [true, true, false] }]);
  step.enter({ affectedBy: "shaken" });
  expect(stepsReached(step.view, DCS)).toMatchObject([{ who: "", reached: [true, false, false] }]);
});

test("the untrained reach nothing above DC 10", () =>
  expect(reached(rolled(stepOf({ name: "Tor", ranks: {} }), 20))).toEqual([true, false, false]));

test("a bard's lore has no such limit", () => {
  const step = stepOf({ name: "Ilsa", classes: { bard: 3 } }, { skill: "knowledge", task: "bardic" });
  expect(reached(rolled(step, 17))).toEqual([true, true, true]);
});

test("only a rogue reaches a trap above DC 20", () => {
  const fighter = { name: "Tor", classes: { fighter: 5 }, race: "human", totals: { search: 9 } };
  const step = stepOf(fighter, { skill: "search", task: "trap", dc: 20 });
  expect(reached(rolled(step, 20), [20, 21])).toEqual([true, false]);
});
