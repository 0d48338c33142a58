// Times loading a house-rules file as it grows. Build first, then run: node bench/house-rules.js
import { Bench } from "tinybench";
import { loadHouseRules } from "../dist/house-rules/index.js";

const SIZES = [0, 100, 1000, 10_000];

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

const bench = new Bench({ time: 2000, iterations: 10, warmupIterations: 3, throws: true });
for (const size of SIZES) {
  const text = fileWith(size);
  bench.add(String(size), () => loadHouseRules(text));
}
await bench.run();
console.table(
  bench.tasks.map(({ name, result }) => ({
    changes: Number(name),
    kB: Math.round(fileWith(Number(name)).length / 1000),
    "median ms": Number(result.latency.p50.toFixed(1)),
  })),
);
