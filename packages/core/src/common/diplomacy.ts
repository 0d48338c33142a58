import { DM_SETS_TIME, noRetry, passOrFail } from "../engine/authoring.ts";

export const RETRIES_FAIL = noRetry("Allowed, but a second try seldom works.");

export const NEGOTIATE = {
  name: "Negotiate or plead a case",
  summary:
    "You and your rival pit Diplomacy checks against each other. The winner has the upper hand in the bargain or the hearing.",
  keywords: "haggle bargain hearing advocate merchant",
  main: [],
  opposed: { who: "Rival", skill: "diplomacy" },
  otherSide: { answeredBy: "diplomacy.negotiate" },
  time: DM_SETS_TIME,
  retry: RETRIES_FAIL,
  outcomes: { failure: "Loses the advantage", success: "Gains the advantage" },
  outcome: passOrFail("Gains the advantage.", "Loses the advantage to the other side."),
} as const;
