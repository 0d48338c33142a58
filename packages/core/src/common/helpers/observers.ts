import { flag, number } from "../../engine/authoring.ts";

/** What hinders an opponent who watches. */
export const observerInputs = {
  distanceFeet: number("Distance to the observer", { unit: "ft", max: 5000 }),
  opponentDistracted: flag("Observer distracted"),
};

export const observerTerms = (source: string) =>
  [
    { input: "distanceFeet", value: -1, per: 10, cite: `${source}, Spot` },
    { input: "opponentDistracted", value: -5, cite: `${source}, Spot` },
  ] as const;
