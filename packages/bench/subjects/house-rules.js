// Loading a house-rules file as it grows.
import { loadHouseRules } from "@skillwright/core/house-rules";
import { against, amount, LINEAR, row } from "../lib/rows.js";
import { sideBySide } from "../lib/timing.js";

const SIZES = [100, 1000, 10_000];

/** A file with `size` changes: new rows, terms, feats, tasks and skills in equal parts. */
function fileWith(size) {
  const each = (entry) => Object.fromEntries(Array.from({ length: size / 5 }, (_, index) => entry(index)));
  const file = {
    format: 1,
    name: "Benchmark",
    extends: "srd35",
    tasks: {
      "listen.hear": { rows: { sound: each((index) => [`sound ${index}`, { label: `Noise ${index}`, value: 5 }]) } },
      "tumble.past": { dc: each((index) => [`term ${index}`, { label: `Term ${index}`, value: 1 }]) },
    },
    newFeats: each((index) => [`Feat ${index}`, { Jump: 2 }]),
    newTasks: each((index) => [`tumble.stunt ${index}`, { dc: 15 }]),
    newSkills: each((index) => [`Skill ${index}`, { ability: "wis" }]),
  };
  return JSON.stringify(file, null, 2);
}

export function measure() {
  const loads = SIZES.map(fileWith).map((text) => () => loadHouseRules(text));
  const times = sideBySide(loads, { rounds: 5 });
  return SIZES.slice(1).map((size, index) => {
    const [short, long] = times.slice(index);
    const work = `Loading ${amount(size, "changes")}: time over a tenth as many`;
    return row(work, long / short, "×", { alarm: LINEAR, detail: against(long, short) });
  });
}
