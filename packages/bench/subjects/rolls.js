// Rolling a prepared check, against the peer rolling notation that it has already parsed.
import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { check, seededDice } from "@skillwright/core";
import { srd30 } from "@skillwright/core/srd30";
import { srd35 } from "@skillwright/core/srd35";
import { speedsOverPeer } from "../lib/peer.js";

const TARGETS = { alarm: { atLeast: 3 } };

/** Each call gives a whole result: its total, its outcome in words, and its steps. */
function rolling(task, inputs) {
  const attempt = check(task, inputs, { bonus: 7 });
  const dice = seededDice(42);
  return () => attempt.roll(dice);
}

export function measure() {
  const parsed = new DiceRoll("1d20+7");
  const peerRoll = () => {
    parsed.roll();
    return parsed.total;
  };
  const works = {
    "3.0 Jump": rolling(srd30.task("jump.leap"), { distanceFeet: 15 }),
    "3.5 Climb": rolling(srd35.task("climb.climb"), {}),
    "3.5 Move Silently, opposed": rolling(srd35.task("move-silently.sneak"), { opponentBonus: 4 }),
  };
  return speedsOverPeer(peerRoll, works, TARGETS);
}
