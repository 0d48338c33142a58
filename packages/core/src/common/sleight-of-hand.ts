import { flag, type Outcomes, type Roll } from "../engine/authoring.ts";
import { observerInputs } from "./helpers/observers.ts";

export const retry = flag("Trying again", {
  hint: "After a failed or noticed try, on the same target or before the same observer.",
});
export const AGAIN = { input: "retry", value: 10 } as const;

export const IF_OBSERVED = { onlyIf: { observed: [true] } };

export const palmInputs = {
  observed: flag("Closely watched"),
  retry,
  distanceFeet: { ...observerInputs.distanceFeet, ...IF_OBSERVED },
  opponentDistracted: { ...observerInputs.opponentDistracted, ...IF_OBSERVED },
};

const fields = { taken: false, noticed: false };
const TAKING_OUTCOMES: Outcomes = {
  "missed-noticed": "Fails, noticed",
  missed: "Fails, unnoticed",
  "taken-noticed": "Succeeds, noticed",
  taken: "Succeeds, unnoticed",
};

type Attempt = Pick<Roll, "success" | "wins">;

/** Doing the deed and being seen at it are settled apart, by one roll. */
function taking({ success: taken, wins: unseen }: Attempt, deed: string, watched = true) {
  const notice = `, ${taken === unseen ? "and" : "but"} ${unseen ? "goes unnoticed" : "is noticed"}`;
  return {
    id: (taken ? "taken" : "missed") + (unseen ? "" : "-noticed"),
    text: `${deed}${watched ? notice : ""}.`,
    taken,
    noticed: !unseen,
  };
}

export const lifting = {
  name: "Pick a pocket",
  dcName: "lifting the item",
  keywords: "steal lift purse pouch pickpocket",
  otherSide: { answeredBy: "spot.notice" },
  dc: [20, AGAIN],
  fields,
  outcomes: TAKING_OUTCOMES,
  outcome: (roll: Attempt) => taking(roll, roll.success ? "Gets the item" : "Does not get the item"),
};

export const palming = {
  name: "Palm a small object",
  dcName: "palming the object",
  keywords: "coin legerdemain vanish trick",
  otherSide: { answeredBy: "spot.notice" },
  main: ["observed", "retry"] as const,
  dc: [10, AGAIN],
  fields,
  outcomes: TAKING_OUTCOMES,
  outcome: (roll: Attempt & { readonly inputs: { readonly observed: boolean } }) =>
    taking(roll, roll.success ? "Palms it" : "Fumbles it", roll.inputs.observed),
};
