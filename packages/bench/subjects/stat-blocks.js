// Parsing ordinary and awkward text, at 10 kB and at the limit of 100 kB.
import { srd35 } from "@skillwright/core/srd35";
import { parseStatBlock } from "@skillwright/core/stat-block";
import { against, LINEAR, row } from "../lib/rows.js";
import { median, sideBySide } from "../lib/timing.js";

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

const parsing = (text) => () => parseStatBlock(text, srd35);

export function measure() {
  const [ordinary] = sideBySide([parsing(BLOCK)]);
  const kinds = Object.entries(INPUTS).map(([name, input]) => {
    const works = [10_000, 100_000].map((length) => parsing(fill(input, length)));
    const [short, long] = sideBySide(works, { rounds: 5, turnMs: 20, warmupMs: 50 });
    return { name, short, long, growth: long / short };
  });
  const highest = (figure) => kinds.toSorted((a, b) => b[figure] - a[figure])[0];
  const [steepest, slowest] = [highest("growth"), highest("long")];
  return [
    row(`100 kB: time over 10 kB, median of ${kinds.length} kinds`, median(kinds.map(({ growth }) => growth)), "×"),
    row("100 kB: time over 10 kB, worst kind", steepest.growth, "×", {
      alarm: LINEAR,
      detail: `${against(steepest.long, steepest.short)}, ${steepest.name}`,
    }),
    row("The slowest 100 kB", slowest.long, "ms", { detail: slowest.name }),
    row("One ordinary block", ordinary, "ms"),
  ];
}
