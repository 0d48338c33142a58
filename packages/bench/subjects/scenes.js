// Times the scenes. Run `node bench/scenes.js` after a build. Exits with 1 if a sneak is over its budget.
import { cpus } from "node:os";
import { Bench } from "tinybench";
import { check, seededDice } from "../dist/index.js";
import { knownLands } from "../dist/known-lands/index.js";
import { extendedCheck, groupCheck, sneakPast, tumblePath } from "../dist/scenes/index.js";
import { srd35 } from "../dist/srd35/index.js";

const BUDGET = 100;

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

/** Processor time, which other work on the machine disturbs less than it does the clock. */
function now() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The median time of each case, in milliseconds. Every case builds its scene from scratch. */
function medians(cases, options) {
  const bench = new Bench({ throws: true, now, ...options });
  for (const [name, run] of Object.entries(cases)) bench.add(name, run);
  return bench.runSync().map(({ name, result }) => [name, result.latency.p50]);
}

const report = (name, ms, more = "") => console.log(`${name.padEnd(58)}${ms.toFixed(2).padStart(9)} ms${more}`);

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
const [[baseName, base], ...sneaks] = medians(
  {
    "The odds of one opposed check": () =>
      check(srd35.task("move-silently.sneak"), { opponentBonus: 4 }, { bonus: 7 }).odds(),
    "sneakPast, 8 against 20, 3.5": () => sneak(srd35, 8, 20).odds(),
    "sneakPast, 8 against 20, Known Lands": () => sneak(knownLands, 8, 20).odds(),
  },
  { time: 2000, warmupTime: 500 },
);
report(baseName, base);
for (const [name, ms] of sneaks) {
  report(name, ms, `  ${(ms / base).toFixed(0)} × one check, of ${BUDGET} allowed`);
  if (ms > BUDGET * base) process.exitCode = 1;
}

const limits = {
  "sneakPast, 100 against 100, 3.5": () => sneak(srd35, 100, 100).odds(),
  "sneakPast, 100 against 100, Known Lands": () => sneak(knownLands, 100, 100).odds(),
  "sneakPast, 100 against 100, rolled": () => sneak(srd35, 100, 100).roll(seededDice(1)),
  "groupCheck, 100 members, opposed": () => listening().odds(),
  "groupCheck, 100 members, opposed, aid plans": () => listening().aidPlans(),
  "tumblePath, 100 foes": () => tumblePath(srd35, { actor: { bonus: 60 }, foes: times(100, () => ({})) }).odds(),
  "extendedCheck, 1,000 rounds of climbing": () => climb().odds(),
  "extendedCheck, 1,000 rounds of climbing, rolled": () => climb().roll(seededDice(1)),
};
for (const row of medians(limits, { time: 0, iterations: 5, warmup: false })) report(...row);
