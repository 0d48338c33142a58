import { barrierInputs, barriers } from "../../common/listen.ts";
import { choice, type Rule, type TermSpec } from "../../engine/authoring.ts";

const WILDERNESS = "3.5 SRD, Wilderness";
const WEATHER = "3.5 SRD, Weather";

/** How well a sound carries. Listen and Move Silently both read it. */
export const earshotInputs = {
  ...barrierInputs,
  terrain: choice("Terrain", { other: "Anywhere else", forest: "Forest", mountains: "Mountains" }),
  weather: choice("Weather", {
    calm: "Calm",
    "strong-wind": ["Strong wind", -2],
    rain: ["Rain, snow, sleet, hail, a sandstorm or severe wind", -4],
    storm: ["A storm, or windstorm-force wind", -8],
    hurricane: "A powerful storm, such as a blizzard or hurricane",
  }),
};
type Earshot = typeof earshotInputs;

/** Distance, doors and walls. `sign` is 1 to raise a DC, and −1 to lower the listener's total. */
export const soundPath = (sign: 1 | -1): TermSpec<Earshot>[] => [
  ...barriers(sign, "3.5 SRD, Listen").map(
    (term): TermSpec<Earshot> =>
      term.per
        ? { ...term, when: ({ inputs }) => inputs.terrain === "other", condition: "outside forests and mountains" }
        : term,
  ),
  {
    id: "forest-distance",
    label: "Distance in a forest",
    input: "distanceFeet",
    value: sign * 2,
    per: 10,
    condition: "",
    when: ({ inputs }) => inputs.terrain === "forest",
    cite: WILDERNESS,
  },
  {
    id: "mountain-distance",
    label: "Distance in mountains",
    input: "distanceFeet",
    value: sign,
    per: 20,
    condition: "",
    when: ({ inputs }) => inputs.terrain === "mountains",
    cite: WILDERNESS,
  },
];

export const WEATHER_PENALTY: TermSpec<Earshot> = { input: "weather", cite: WEATHER };

export const DROWNED_OUT: Rule<Earshot> = {
  when: ({ inputs }) => inputs.weather === "hurricane",
  reason: "Nothing can be heard over the wind of a powerful storm.",
  cite: WEATHER,
};
