import { defineSkill, flag, freeRetry, opposedTask, passOrFail, STANDARD_ACTION, task } from "../engine/authoring.ts";
import { rules } from "../srd35/rules.ts";

const PLAIN = {
  summary: "Roll the die.",
  time: STANDARD_ACTION,
  retry: freeRetry(),
  outcome: passOrFail("Succeeds.", "Fails."),
};

/** A small skill for testing the engine, under 3.5's tables with any of them replaced. */
export function sampleSkill({ switches = {}, header = {}, fixed = {}, opposed = {} } = {}) {
  return defineSkill(
    { ...rules, ...switches },
    { id: "balance", ability: "dex", ...header },
    {
      fixed: task({ name: "Beat DC 15", inputs: { easy: flag("Easy") }, dc: [15], ...PLAIN, ...fixed }),
      contest: opposedTask({ name: "Beat a rival", opposed: { who: "Rival", skill: "spot" }, ...PLAIN, ...opposed }),
      open: task({ name: "Just roll", ...PLAIN, outcome: () => ({ id: "done", text: "Rolls." }) }),
    },
  );
}
