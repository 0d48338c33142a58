import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { check } from "../index.ts";
import { srd35 } from "../srd35/index.ts";
import { situationsOf } from "../testing/every-task.ts";
import { bonusOf, dcOf, outcomeAt } from "../testing/helpers.ts";
import { loadHouseRules } from "./index.ts";

const epic = loadHouseRules(readFileSync(new URL("../../examples/epic-skills.jsonc", import.meta.url), "utf8"));

/** Each new task's DC, or an input and the DC of each of its rows. */
const DCS = {
  "appraise.detect-magic": 50,
  "autohypnosis.ignore-poison": 15 + 5,
  "autohypnosis.resist-influence": 50,
  "autohypnosis.toughen": 60,
  "balance.cross-anything": ["footing", 20, 40, 60, 90, 120],
  "bluff.suggest": undefined,
  "bluff.fake-alignment": 70,
  "bluff.fake-thoughts": 100,
  "climb.race": 20,
  "concentration.gesture-grappled": 50 + 1,
  "decipher-script.read-spell": 50 + 5,
  "diplomacy.make-fanatic": ["attitude", 150, 120, 90, 60, 50],
  "escape-artist.slip-through": ["barrier", 80, 120],
  "handle-animal.rear-monster": ["creature", 30 + 1, 35 + 1, 40 + 1],
  "handle-animal.train-monster": ["creature", 40 + 1, 50 + 1, 60 + 1],
  "heal.speed-recovery": ["worth", 50, 100],
  "listen.pierce-illusion": 80,
  "perform.sway": ["shift", 20, 25, 35, 50, 150, 15, 25, 40, 120, 15, 30, 90, 20, 60, 50],
  "ride.stand": 40,
  "ride.control-unthinking": 50,
  "ride.attack-from-cover": 60,
  "search.sense-magic": 60,
  "sense-motive.read-alignment": ["depth", 60, 80],
  "sense-motive.read-thoughts": 100,
  "sleight-of-hand.lift-weapon": 50,
  "sleight-of-hand.vanish": 80,
  "spellcraft.identify-item": ["depth", 50 + 1, 70 + 1],
  "spellcraft.identify-quickly": 50,
  "spot.pierce-illusion": 80,
  "survival.forage-at-speed": 40,
  "survival.defy-weather": 60,
  "survival.defy-terrain": 60,
  "survival.identify-tracks": 60,
  "survival.find-direction": ["familiarity", 40, 60, 80, 100, 120],
  "swim.climb-waterfall": 80,
  "swim.race": ["water", 10, 15, 20],
  "tumble.fall-far": 15,
  "tumble.spring-up": 35,
  "tumble.bounce-up": 50,
  "use-rope.splice-quickly": 50,
  "use-rope.tie-unique": 60,
  "use-rope.animate": 80,
};

const rowsOf = (task, input) => task.inputs[input].rows.map(({ id }) => ({ [input]: id }));

/** How much harder some inputs make a task, on whichever side they count. */
function harderBy(task, inputs, actor = { bonus: 0 }) {
  const hardness = ({ dc, opponent, bonus }) => (dc?.total ?? 0) + (opponent?.total ?? 0) - bonus.total;
  return hardness(check(task, inputs, actor)) - hardness(check(task, {}, actor));
}

test("every task that it adds has the book's DCs", () => {
  const added = epic.tasks.filter(({ id }) => !srd35.tasks.some((old) => old.id === id));
  const dcsOf = (task, [input] = []) =>
    input ? [input, ...rowsOf(task, input).map((row) => dcOf(task, row))] : dcOf(task);
  const found = added.map((task) => [task.id, dcsOf(task, Array.isArray(DCS[task.id]) ? DCS[task.id] : [])]);
  expect(Object.fromEntries(found)).toStrictEqual(DCS);
});

test.each([
  ["disable-device.disable", "rush", [0, 20, 50, 100]],
  ["disable-device.magic-trap", "rush", [0, 20, 50, 100]],
  ["open-lock.open", "rush", [0, 20, 50]],
  ["handle-animal.teach", "rush", [0, 50, 75, 100]],
  ["handle-animal.train", "rush", [0, 25, 50, 75, 100]],
  ["handle-animal.train-monster", "rush", [0, 25, 50, 75, 100]],
  ["disguise.fool", "build", [0, 25, 50]],
])("in %s, the rows of %s are harder by %j", (id, input, amounts) => {
  const task = epic.task(id);
  expect(rowsOf(task, input).map((row) => harderBy(task, row))).toEqual(amounts);
});

test.each([
  ["craft.make", { quickSteps: 3 }, 30],
  ["craft.make", { augmentations: 2 }, 40],
  ["concentration.gesture-grappled", { spellLevel: 9 }, 8],
  ["decipher-script.read-spell", { spellLevel: 9 }, 5 * 8],
  ["forgery.forge", { unseen: true }, 50],
  ["forgery.detect", { unseen: true }, -50],
  ["gather-information.find-out", { discreet: true }, 20],
  ["hide.hide", { another: true }, 30],
  ["intimidate.coerce", { fanatic: true }, 20],
  ["intimidate.demoralize", { fanatic: true }, 20],
  ["spot.read-lips", { fullSpeed: true, repeating: true }, 20 + 20],
])("%s with %j is harder by %i", (id, inputs, amount) => {
  expect(harderBy(epic.task(id), inputs)).toBe(amount);
});

test("a suggestion gives the target +50, and full speed costs a climber or a swimmer 20", () => {
  expect(check(epic.task("bluff.suggest"), { opponentBonus: 4 }).opponent.total).toBe(54);
  expect(["climb.race", "swim.race"].map((id) => bonusOf(epic.task(id), {}, { bonus: 0 }))).toEqual([-20, -20]);
});

test("smooth surfaces can be climbed, and a legendary climber hurries for nothing", () => {
  const climb = epic.task("climb.climb");
  const surfaces = ["conjured-stone", "conjured-ice", "sheer", "sheer-ceiling"];
  expect(surfaces.map((surface) => dcOf(climb, { surface }))).toEqual([22, 25, 70, 100]);
  expect(outcomeAt(climb, { surface: "sheer" }, 70).id).toBe("success");
  const legend = { bonus: 0, feats: ["legendary-climber"] };
  expect([bonusOf(climb, { accelerated: true }, legend), bonusOf(epic.task("climb.race"), {}, legend)]).toEqual([0, 0]);
});

test("quick creation multiplies the result by the higher DC", () => {
  const inputs = { item: "martial-weapon", priceGp: 1000, quickSteps: 3 };
  expect(outcomeAt(epic.task("craft.make"), inputs, 50).progressSp).toBe(50 * (15 + 30));
});

test.each([
  [29, "10 ft"],
  [30, "20 ft"],
  [45, "30 ft"],
  [60, "40 ft"],
  [99, "40 ft"],
  [100, "any height"],
])("a Tumble result of %i lands a fall from %s", (total, words) => {
  expect(outcomeAt(epic.task("tumble.fall-far"), {}, total).text).toContain(words);
});

test("the book's own uses keep their odds", () => {
  const oddsOf = (task, inputs) => check(task, inputs, { bonus: 12 }).odds().success;
  for (const task of srd35.tasks.filter(
    ({ id, general }) => !general && epic.task(id).summary !== srd35.task(id).summary,
  )) {
    const situations = situationsOf(task).filter(({ surface }) => surface !== "smooth");
    expect(situations.map((inputs) => oddsOf(epic.task(task.id), inputs))).toEqual(
      situations.map((inputs) => oddsOf(task, inputs)),
    );
  }
  expect.hasAssertions();
});
