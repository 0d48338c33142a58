import { choice, type Rule, type TermSpec } from "../../engine/authoring.ts";

export const CONDITIONS = "3.5 SRD, Conditions";
const WEATHER = "3.5 SRD, Weather";

/** What hinders both Search and Spot. The weather has the same row ids as Listen's. */
export const sightInputs = {
  eyesight: choice("Eyesight", { normal: "Normal", dazzled: ["Dazzled", -1], blinded: ["Blinded or in the dark", -4] }),
  weather: choice("Weather", {
    calm: "Calm",
    rain: ["Rain, snow, sleet or a sandstorm", -4],
    storm: ["Storm", -8],
    hurricane: "Powerful storm: hurricane, blizzard",
  }),
};
export type Sight = typeof sightInputs;

export const SIGHT_TERMS: readonly TermSpec<Sight>[] = [
  { input: "eyesight", cite: CONDITIONS },
  { input: "weather", cite: WEATHER },
];

export const NO_VISIBILITY: Rule<Sight> = {
  when: ({ inputs }) => inputs.weather === "hurricane",
  reason: "Nothing can be seen in a powerful storm.",
  cite: WEATHER,
};

export const CANNOT_SEE: readonly Rule<Sight>[] = [
  { when: ({ inputs }) => inputs.eyesight === "blinded", reason: "Spotting takes sight.", cite: CONDITIONS },
  NO_VISIBILITY,
];
