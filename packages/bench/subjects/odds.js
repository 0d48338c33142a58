// A check and its exact odds for a new actor, against the peer parsing and rolling once.
import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { check } from "@skillwright/core";
import { srd30 } from "@skillwright/core/srd30";
import { srd35 } from "@skillwright/core/srd35";
import { speedsOverPeer } from "../lib/peer.js";

const newRogue = () => ({
  race: "halfling",
  classes: { rogue: 3 },
  abilities: { str: 12, dex: 17 },
  ranks: { climb: 4, jump: 5, "move-silently": 6, "open-lock": 6, tumble: 5 },
  feats: ["run", "skill-focus:open-lock"],
  armor: "studded-leather",
  heightInches: 38,
});

const oddsOf = (task, inputs) => () => check(task, inputs, newRogue()).odds();

/** One call is the next task, so the time is the mean of them all. */
function inTurn(tasks) {
  let next = 0;
  return () => check(tasks[next++ % tasks.length], {}, newRogue()).odds();
}

function canBeTried(task) {
  return !check(task, {}, newRogue()).blocked;
}

export function measure() {
  const works = {
    "3.0 Jump": oddsOf(srd30.task("jump.leap"), { kind: "running", distanceFeet: 10 }),
    "3.5 Climb": oddsOf(srd35.task("climb.climb"), { fallFeet: 30 }),
    "3.5 Open Lock": oddsOf(srd35.task("open-lock.open"), {}),
    "3.5 Move Silently, opposed": oddsOf(srd35.task("move-silently.sneak"), { opponentBonus: 4 }),
    "Every task in turn": inTurn([...srd30.tasks, ...srd35.tasks].filter(canBeTried)),
  };
  return speedsOverPeer(() => new DiceRoll("1d20+7").total, works);
}
