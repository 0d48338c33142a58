import { ABILITY_HEADER, plainAbilityCheck, rolledOn } from "../ability-checks.ts";
import { type Defined, defineSkill, task } from "../define.ts";
import type { Rules } from "../rules.ts";
import { passOrFail } from "../task.ts";
import { NO_ACTION, noRetry } from "../time.ts";
import { chase, longChase } from "./chases.ts";
import { resistHunger, resistSuffocation, resistThirst, surviveBurial } from "./hardship.ts";
import { forcedMarch, keepRunning } from "./movement.ts";
import { breakObject, heave } from "./strength.ts";

const avoidMishap = task({
  ...rolledOn("wis"),
  name: "Avoid a scroll's mishap",
  summary:
    "When you fail the caster level check for a scroll, a DC 5 Wisdom check keeps its magic from going wrong. A natural 1 always fails.",
  keywords: "backfire",
  cite: "3.5 SRD, Scrolls",
  dc: [5],
  succeeds: ({ success, natural }) => success && natural !== 1,
  time: NO_ACTION,
  retry: noRetry("No: once for each failed reading."),
  outcomes: { failure: "Mishap", success: "No mishap" },
  outcome: passOrFail(
    "Nothing goes wrong.",
    "A mishap of the DM's choice: the spell strays, is reversed or delayed, or deals its reader 1d6 damage for each of its levels.",
  ),
});

const DRAFTS = {
  check: plainAbilityCheck,
  break: breakObject,
  heave,
  forcedMarch,
  keepRunning,
  chase,
  longChase,
  resistThirst,
  resistHunger,
  resistSuffocation,
  surviveBurial,
  avoidMishap,
};

/** The 3.0 text of these is not at hand, so every ruleset follows 3.5. */
export const defineAbilityChecks = (rules: Rules): Defined<Record<never, never>, typeof DRAFTS> =>
  defineSkill(rules, ABILITY_HEADER, DRAFTS);
