import { Bench } from "tinybench";

const BATCH_MS = 2;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Processor time, which other work on the machine disturbs less than it does the clock. */
function now() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Each answer is stored, so that the compiler cannot drop the work. */
const kept = [];

/** Warms `work` up, and counts how many calls it takes to dwarf the cost of reading the clock. */
function batchSize(work, warmupMs) {
  const start = performance.now();
  let calls = 0;
  for (; calls === 0 || performance.now() - start < warmupMs; calls++) kept[0] = work();
  return Math.ceil((BATCH_MS * calls) / (performance.now() - start));
}

/** The median milliseconds for one call of each function. They take turns, so a slow spell falls on all alike. */
export function sideBySide(works, { rounds = 7, turnMs = 60, warmupMs = 300 } = {}) {
  const sizes = works.map((work) => batchSize(work, warmupMs));
  const turns = Array.from({ length: rounds }, () => {
    const bench = new Bench({ now, time: turnMs, iterations: 1, warmup: false, throws: true });
    for (const [index, work] of works.entries()) {
      const batch = () => {
        for (let call = 0; call < sizes[index]; call++) kept[0] = work();
      };
      bench.add(String(index), batch, { async: false });
    }
    return bench.runSync().map(({ result }) => result.latency.p50);
  });
  return sizes.map((size, index) => median(turns.map((turn) => turn[index])) / size);
}
