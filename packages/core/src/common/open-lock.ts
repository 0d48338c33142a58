import { choice, FULL_ROUND, freeRetry, passOrFail, task } from "../engine/authoring.ts";
import { tools } from "./helpers/thieves-tools.ts";

const lock = choice(
  "Lock",
  {
    "very-simple": ["Very simple lock", 20],
    average: ["Average lock", 25],
    good: ["Good lock", 30],
    amazing: ["Amazing lock", 40],
  },
  { default: "average" },
);

export const openLock = task({
  name: "Open a lock",
  summary:
    "A lock is DC 20, 25, 30 or 40, by its quality. Each try takes a full round, and you can keep trying. Makeshift tools give −2, and masterwork tools +2.",
  keywords: "pick padlock door chest thieves tools unlock lockpick quality",
  inputs: { lock, tools },
  dc: [{ input: "lock" }],
  time: FULL_ROUND,
  retry: freeRetry(),
  outcomes: { failure: "Stays locked", success: "Opens" },
  outcome: passOrFail("Opens the lock.", "Fails to open the lock."),
});
