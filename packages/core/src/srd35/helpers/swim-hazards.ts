import { roundsUnderwater, SWIM_FIELDS, SWIM_RETRY } from "../../common/swim.ts";
import { choice, costlyRetry, flag, rounds, type Standing, task } from "../../engine/authoring.ts";

const TERRAIN = "3.5 SRD, Terrain";

export const hasSwimSpeed = ({ character }: Standing): boolean => character.swimSpeed > 0;

export const escapeQuicksand = task({
  name: "Struggle in quicksand",
  summary:
    "Staying afloat is DC 10 each round, and moving 5 ft is DC 15. Miss by 5 or more and you sink. Coming back up is DC 15, plus 1 for each round spent under.",
  keywords: "bog marsh sink",
  cite: TERRAIN,
  inputs: {
    goal: choice("Goal", {
      tread: ["Stay afloat", 10],
      move: ["Move 5 ft", 15],
      surface: ["Get back to the surface", 15],
    }),
    roundsUnderwater: { ...roundsUnderwater, label: "Rounds under", onlyIf: { goal: ["surface"] } },
  },
  dc: [{ input: "goal" }, { input: "roundsUnderwater" }],
  time: rounds(1),
  retry: SWIM_RETRY,
  long: { kind: "ground", mishap: "underwater" },
  fields: SWIM_FIELDS,
  outcomes: { underwater: "Goes under", failure: "Gets nowhere", success: "Succeeds" },
  outcome({ success, margin, inputs: { goal } }) {
    if (success && goal === "move") return { id: "success", text: "Moves 5 ft.", feet: 5 };
    if (success) return { id: "success", text: goal === "tread" ? "Stays afloat." : "Reaches the surface." };
    if (goal !== "surface" && margin > -5) return { id: "failure", text: "Gets nowhere, but does not sink." };
    return { id: "underwater", text: "Is under the surface, and drowns once out of breath.", underwater: true };
  },
});

export const escapeRapids = task({
  name: "Survive being swept away",
  summary:
    "In a racing river, a DC 20 check each round keeps your head above water. Beat it by 5 and you can catch hold of something. Three successes in a row get you to the bank.",
  keywords: "rapids river whitewater",
  cite: TERRAIN,
  dc: [20],
  noTake10: [
    {
      when: (setup) => !hasSwimSpeed(setup),
      reason: "Rapids are stormy water, where no one can take 10.",
      inPrint: "Rapids are stormy water, where only a creature with a swim speed can take 10.",
    },
  ],
  notes: [{ reason: "For a river moving 60 ft a round or more. Reaching the bank takes three successes in a row." }],
  time: rounds(1),
  retry: costlyRetry("Each round, but a failure means going under."),
  fields: { underwater: false, stopped: false },
  outcomes: { underwater: "Goes under", success: "Carried on", stopped: "Can stop" },
  outcome({ success, margin }) {
    if (!success) return { id: "underwater", text: "Goes under.", underwater: true };
    return margin < 5
      ? { id: "success", text: "Stays afloat, and is carried on." }
      : { id: "stopped", text: "Stays afloat, and can stop by catching a rock, a branch or a snag.", stopped: true };
  },
});

export const resistCurrent = task({
  name: "Withstand fast water",
  summary:
    "Fast water deals 1d3 nonlethal damage a round, or 1d6 lethal over rocks. A DC 15 check keeps you afloat. If you fail, you must pass another or go under.",
  keywords: "current torrent battered",
  cite: "3.5 SRD, Water Dangers",
  inputs: { rocks: flag("Over rocks and cascades") },
  dc: [15],
  notes: [{ reason: "A Strength check may be made instead. The damage is read as coming on a failure too." }],
  time: rounds(1),
  retry: costlyRetry("Each round, and each round deals damage."),
  fields: { damage: "", nonlethalDamage: "", checksAgain: false },
  outcomes: { failure: "Must check again", success: "Stays afloat" },
  outcome: ({ success, inputs: { rocks } }) => ({
    id: success ? "success" : "failure",
    text: `Takes ${rocks ? "1d6" : "1d3 nonlethal"} damage, and ${success ? "stays afloat" : "must pass another check this round or go under"}.`,
    damage: rocks ? "1d6" : "",
    nonlethalDamage: rocks ? "" : "1d3",
    checksAgain: !success,
  }),
});
