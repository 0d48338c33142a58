import { RETRIES_FAIL } from "../../common/diplomacy.ts";
import { flag, type OutcomeSpec, type Roll, type Rule } from "../../engine/authoring.ts";

export const crowdInputs = {
  contested: flag("A rival directs it elsewhere"),
  opponentUnaware: flag("Crowd can neither see nor hear"),
};
type CrowdRoll = Pick<Roll, "margin" | "wins" | "lead">;

export const CROWD_UNAWARE: Rule<typeof crowdInputs> = {
  when: ({ inputs }) => inputs.opponentUnaware,
  reason: "A crowd must see or hear whoever directs it.",
};

export const SAME_SKILL: Rule<typeof crowdInputs> = {
  when: ({ inputs }) => inputs.contested,
  reason: "Assumes that the rival uses the same skill, and so has the same DC.",
  assumes: "both use this skill",
};

const heeded = ({ margin, wins }: CrowdRoll): boolean => margin >= 0 && wins;

/** What Diplomacy and Intimidate share in directing a crowd. */
export const DIRECT_CROWD = {
  name: "Direct a crowd",
  dcName: "moving the crowd",
  keywords: "mob street move",
  cite: "3.5 SRD, Urban Adventures",
  main: ["contested"],
  succeeds: heeded,
  retry: RETRIES_FAIL,
  outcomes: { outdone: "The rival wins", failure: "Ignored", success: "Directs the crowd" },
  outcome(roll: CrowdRoll): OutcomeSpec<Record<never, never>> {
    if (heeded(roll)) return { id: "success", text: "Sends the crowd the chosen way." };
    const rivalMargin = roll.margin - roll.lead;
    return !roll.wins && rivalMargin >= 0
      ? { id: "outdone", text: "Loses the crowd to the rival." }
      : { id: "failure", text: "Is ignored: the crowd heeds no one." };
  },
} as const;

export const RIVAL = { who: "Rival", onlyIf: { contested: [true] } };
