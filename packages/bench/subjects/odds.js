// Exact odds from scratch for a built character, against the peer parsing and rolling once.
import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { check } from "@skillwright/core";
import { srd30 } from "@skillwright/core/srd30";
import { srd35 } from "@skillwright/core/srd35";
import { against, row } from "../lib/rows.js";
import { sideBySide } from "../lib/timing.js";

const ROGUE = {
  race: "halfling",
  classes: { rogue: 3 },
  abilities: { str: 12, dex: 17 },
  ranks: { climb: 4, jump: 5, "move-silently": 6, "open-lock": 6, tumble: 5 },
  feats: ["run", "skill-focus:open-lock"],
  armor: "studded-leather",
  heightInches: 38,
};

const LEAP = { kind: "running", distanceFeet: 10 };

const oddsOf = (task, inputs) => () => check(task, inputs, ROGUE).odds();

/** One call is the next task, so the time is the mean of them all. */
function inTurn(tasks) {
  let next = 0;
  return () => check(tasks[next++ % tasks.length], {}, ROGUE).odds();
}

const isOneDieRoll = (task) => {
  const { blocked, opponent } = check(task, {}, ROGUE);
  return !blocked && !opponent;
};

/** The core keeps what it has built of an actor, so a copy makes it build the character too. */
const withNewActor = (task, inputs) => () => check(task, inputs, { ...ROGUE }).odds();

function ratios(cases) {
  const works = [() => new DiceRoll("1d20+7").total, ...cases.map(([, work]) => work)];
  const [peer, ...ours] = sideBySide(works, { rounds: 21, turnMs: 40 });
  return cases.map(([name, , floor], index) =>
    row(`${name}: speed over the peer`, peer / ours[index], "×", { floor, detail: against(ours[index], peer) }),
  );
}

// Once the engine has run every task, V8 stops specialising it for any one. So the single tasks are timed first.
export const measure = () => [
  ...ratios([
    ["3.0 Jump", oddsOf(srd30.task("jump.leap"), LEAP), 1],
    ["3.5 Jump", oddsOf(srd35.task("jump.leap"), LEAP), 1],
    ["3.5 Climb", oddsOf(srd35.task("climb.climb"), { fallFeet: 30 }), 1],
    ["3.5 Open Lock", oddsOf(srd35.task("open-lock.open"), {}), 1],
  ]),
  ...ratios([
    ["Every one-die task in turn", inTurn([...srd30.tasks, ...srd35.tasks].filter(isOneDieRoll)), 1],
    ["3.5 Climb, with a new actor each time", withNewActor(srd35.task("climb.climb"), { fallFeet: 30 })],
    ["3.5 Move Silently, opposed", oddsOf(srd35.task("move-silently.sneak"), { opponentBonus: 4 })],
  ]),
];
