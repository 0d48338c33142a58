// The heap that the rulesets take. This file must not import the core before it measures.
import { row } from "../lib/rows.js";

const RULESETS = ["srd30", "srd35", "known-lands", "known-lands-30"];

function megabytesInUse() {
  globalThis.gc();
  return process.memoryUsage().heapUsed / 1e6;
}

export async function measure() {
  const before = megabytesInUse();
  for (const id of RULESETS) await import(`@skillwright/core/${id}`);
  return [row("All four rulesets, with their code", megabytesInUse() - before, "MB", { limit: 5 })];
}
