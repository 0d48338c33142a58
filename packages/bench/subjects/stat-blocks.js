// Times parseStatBlock at 10 kB and at 100 kB. Time that grows in line with length gives a ratio near 10.
// Build first, then: node packages/core/bench/stat-block.js
import { Bench } from "tinybench";
import { srd35 } from "../dist/srd35/index.js";
import { parseStatBlock } from "../dist/stat-block/index.js";

const BLOCK = `Moss Hound
Large Magical Beast
Hit Dice: 4d10+8 (30 hp)
Speed: 40 ft. (8 squares), climb 20 ft.
Armor Class: 15 (-1 size, +2 Dex, +4 natural)
Abilities: Str 18, Dex 14, Con 15, Int 2, Wis 12, Cha 6
Skills: Hide -1, Move Silently +5, Survival +1 (+5 tracking by scent)
Feats: Alertness, Track
`;

/** Each input is a start, and a part that repeats to fill the length. */
const INPUTS = {
  "many creatures": ["", BLOCK],
  prose: ["", "The wet steps call for a Balance check. "],
  "one long list": ["Skills: ", "Hide +5, "],
  "unknown skills": ["Skills: ", "Reed Lore +5, "],
  "no commas": ["Skills: ", "Hide +5 "],
  "a line for each": ["Skills:\n", "Hide +5\n"],
  "many lists": ["", "Other skills: Hide +5\n"],
  "open brackets": ["Skills: Hide +1 ", "(["],
  "closed brackets": ["Skills: Hide +1", " (a)"],
  digits: ["Skills: Hide +", "1"],
  "digits, then a line": ["Skills: Hide +1\n", `${"1 ".repeat(2000)}x\ny\n`],
  signs: ["Skills: ", "+1 "],
  "one word": ["Feats: ", "a"],
  feats: ["Feats: ", "Run,"],
  gear: ["Gear: ", "full plate,"],
  "white space": ["Skills: Hide", " \t\n"],
  tabs: ["Skills:", "\t"],
  "table rules": ["", "|-"],
  "table rows": ["", "Speed:\t20 ft.\t30 ft.\n"],
  labels: ["", "Con 1 "],
  markup: ["", "*<a [^"],
  "short lines": ["Feats: ", "A\n"],
};

const fill = ([start, part], length) => (start + part.repeat(length / part.length + 1)).slice(0, length);

/** Processor time, which other work on the machine disturbs less than the clock. */
function now() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function milliseconds(text) {
  const bench = new Bench({ now, time: 100, iterations: 7, warmupTime: 100, warmupIterations: 2, throws: true });
  const [task] = await bench.add("parse", () => parseStatBlock(text, srd35)).run();
  return task.result.latency.p50;
}

const rows = {};
for (const [name, input] of Object.entries(INPUTS)) {
  const short = await milliseconds(fill(input, 10_000));
  const long = await milliseconds(fill(input, 100_000));
  rows[name] = { "10 kB, ms": +short.toFixed(2), "100 kB, ms": +long.toFixed(2), ratio: +(long / short).toFixed(1) };
}
console.table(rows);
console.log(`One ordinary block: ${(await milliseconds(BLOCK)).toFixed(2)} ms`);
