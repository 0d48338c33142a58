// Rolling a prepared check, against the peer rolling notation that it has already parsed.
import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { check, seededDice } from "@skillwright/core";
import { srd30 } from "@skillwright/core/srd30";
import { srd35 } from "@skillwright/core/srd35";
import { against, row } from "../lib/rows.js";
import { sideBySide } from "../lib/timing.js";

const FLOOR = 25;

const ATTEMPTS = {
  "3.0 Jump": check(srd30.task("jump.leap"), { distanceFeet: 15 }, { bonus: 7 }),
  "3.5 Climb": check(srd35.task("climb.climb"), {}, { bonus: 7 }),
  "3.5 Move Silently, opposed": check(srd35.task("move-silently.sneak"), { opponentBonus: 4 }, { bonus: 7 }),
};

export function measure() {
  const parsed = new DiceRoll("1d20+7");
  const dice = seededDice(42);
  const rolls = Object.values(ATTEMPTS).map((attempt) => () => attempt.roll(dice).total);
  const peerRoll = () => {
    parsed.roll();
    return parsed.total;
  };
  const [peer, ...ours] = sideBySide([peerRoll, ...rolls]);
  return Object.keys(ATTEMPTS).map((name, index) =>
    row(`${name}: speed over the peer`, peer / ours[index], "×", { floor: FLOOR, detail: against(ours[index], peer) }),
  );
}
