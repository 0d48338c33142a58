// The scenes, each built from scratch: a sneak against one opposed check, and every kind at its limit.
import { check, seededDice } from "@skillwright/core";
import { knownLands } from "@skillwright/core/known-lands";
import { extendedCheck, groupCheck, sneakPast, tumblePath } from "@skillwright/core/scenes";
import { srd35 } from "@skillwright/core/srd35";
import { against, row } from "../lib/rows.js";
import { sideBySide } from "../lib/timing.js";

const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const party = (size) => times(size, (n) => ({ actor: { bonus: 5 + ((n * 7) % 23), npc: n % 4 === 3 } }));
const guards = (size) =>
  times(size, (n) => ({ actor: { bonus: (n * 5) % 13, npc: n % 4 !== 3 }, inputs: { distanceFeet: 10 * (n % 20) } }));
const sneak = (ruleset, sneakers, observers) =>
  sneakPast(ruleset, { sneakers: party(sneakers), observers: guards(observers) });
const listening = () =>
  groupCheck(srd35.task("listen.hear-sneaker"), { members: party(100), inputs: { opponentBonus: 120 } });
const climb = () =>
  extendedCheck(srd35.task("climb.climb"), { actor: { bonus: 16 }, distanceFeet: 10_000, upward: true, rounds: 1000 });

const oneCheck = () => check(srd35.task("move-silently.sneak"), { opponentBonus: 4 }, { bonus: 7 }).odds();

const SNEAKS = {
  3.5: () => sneak(srd35, 8, 20).odds(),
  "Known Lands": () => sneak(knownLands, 8, 20).odds(),
};

const LARGEST = {
  "Sneak, 100 against 100, 3.5": () => sneak(srd35, 100, 100).odds(),
  "Sneak, 100 against 100, Known Lands": () => sneak(knownLands, 100, 100).odds(),
  "Sneak, 100 against 100, rolled": () => sneak(srd35, 100, 100).roll(seededDice(1)),
  "Group of 100, opposed": () => listening().odds(),
  "Group of 100, opposed, aid plans": () => listening().aidPlans(),
  "Tumble past 100 foes": () => tumblePath(srd35, { actor: { bonus: 60 }, foes: times(100, () => ({})) }).odds(),
  "Climb for 1,000 rounds": () => climb().odds(),
  "Climb for 1,000 rounds, rolled": () => climb().roll(seededDice(1)),
};

export function measure() {
  const [one, ...sneaks] = sideBySide([oneCheck, ...Object.values(SNEAKS)], { warmupMs: 1000 });
  const largest = sideBySide(Object.values(LARGEST), { rounds: 5, turnMs: 0, warmupMs: 0 });
  return [
    ...Object.keys(SNEAKS).map((name, index) => {
      const work = `Sneak, 8 against 20, ${name}: time over one opposed check`;
      return row(work, sneaks[index] / one, "×", { detail: against(sneaks[index], one) });
    }),
    ...Object.keys(LARGEST).map((name, index) => row(name, largest[index], "ms")),
  ];
}
