import { choice, type Rule, type TermSpec } from "../engine/authoring.ts";

export const CONDITIONS = "3.5 SRD, Conditions";
const WEATHER = "3.5 SRD, Weather";

/** What hinders both Search and Spot. */
export const sightInputs = {
  eyesight: choice("Eyesight", { normal: "Normal", dazzled: ["Dazzled", -1], blinded: ["Blinded or in the dark", -4] }),
  weather: choice("Weather", {
    clear: "Clear",
    rain: ["Rain, snow or sleet", -4],
    sandstorm: ["Sandstorm", -4],
    storm: ["Storm", -8],
    "powerful-storm": "Powerful storm",
  }),
};
export type Sight = typeof sightInputs;

export const SIGHT_TERMS: readonly TermSpec<Sight>[] = [
  { input: "eyesight", cite: CONDITIONS },
  { input: "weather", cite: WEATHER },
];

export const NO_VISIBILITY: Rule<Sight> = {
  when: ({ inputs }) => inputs.weather === "powerful-storm",
  reason: "Nothing can be seen in a powerful storm.",
  cite: WEATHER,
};
