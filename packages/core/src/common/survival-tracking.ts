import {
  choice,
  feetText,
  flag,
  lengthy,
  minutes,
  number,
  type OutcomeSpec,
  type Overland,
  passOrFail,
  type Standing,
  type TermSpec,
} from "../engine/authoring.ts";

export const trailInputs = {
  ground: choice(
    "Ground",
    {
      "very-soft": ["Very soft ground", 5],
      soft: ["Soft ground", 10],
      firm: ["Firm ground", 15],
      hard: ["Hard ground", 20],
    },
    { default: "soft" },
  ),
  creatures: number("Creatures tracked", {
    keywords: "creatures, people",
    counts: "creatures",
    min: 1,
    max: 1000,
    default: 1,
  }),
  trailAgeHours: number("Age of the trail", { keywords: "old, ago", unit: "hours", max: 2400 }),
  quarrySize: choice(
    "Size of the quarry",
    {
      fine: ["Fine quarry", 8],
      diminutive: ["Diminutive quarry", 4],
      tiny: ["Tiny quarry", 2],
      small: ["Small quarry", 1],
      medium: "Medium quarry",
      large: ["Large quarry", -1],
      huge: ["Huge quarry", -2],
      gargantuan: ["Gargantuan quarry", -4],
      colossal: ["Colossal quarry", -8],
    },
    { default: "medium" },
  ),
  rainHours: number("Rain on the trail", { unit: "hours", max: 240 }),
  freshSnow: flag("Fresh snow on the trail"),
  visibility: choice("Visibility", {
    clear: "Clear",
    moonlight: ["Moonlight", 3],
    fog: ["Fog or precipitation", 3],
    dark: ["Overcast or moonless night", 6],
  }),
  hiddenTrail: flag("Quarry hides its trail", { hint: "It moves at half speed." }),
};

/** `ageCounts` turns off the usual cost of an old trail, where an edition has another. */
export const trailDc = <I extends typeof trailInputs>(
  ageCounts?: Pick<TermSpec<I>, "when" | "condition">,
): TermSpec<I>[] => [
  { input: "ground" },
  { input: "creatures", per: 3, value: -1 },
  { input: "quarrySize" },
  { input: "trailAgeHours", per: 24, ...ageCounts },
  { input: "rainHours" },
  { input: "freshSnow", value: 10 },
  { input: "visibility" },
  { input: "hiddenTrail", value: 5 },
];

export const TRACKING_PACES = { half: "Half speed", full: ["Full speed", -5] } as const;
const SPEED_FACTORS = { half: 0.5, full: 1, double: 2 };

export const FIND_TRACKS = {
  name: "Find tracks",
  keywords: "track trail footprints spoor",
  outcomes: { failure: "Finds no tracks", success: "Finds the tracks" },
  outcome: passOrFail("Finds the tracks.", "Finds no tracks."),
};

const FOLLOW_FIELDS = { miles: 0, speedFeet: 0 };

interface Pursuit extends Pick<Standing, "character"> {
  readonly success: boolean;
  readonly inputs: { readonly pace: keyof typeof SPEED_FACTORS };
}

const trackingSpeed = ({ inputs, character }: Omit<Pursuit, "success">): number =>
  character.speed * SPEED_FACTORS[inputs.pace];

const BY_THE_MILE: Overland = {
  kind: "overland",
  checkEvery: "mile",
  speedFeet: ({ inputs, character }) => trackingSpeed({ inputs: inputs as Pursuit["inputs"], character }),
  note: "The trail is as old and as hard to follow all along the way.",
};

export const FOLLOW_TRACKS = {
  name: "Follow tracks",
  keywords: "track trail hunt footprints pursue quarry",
  main: ["ground", "trailAgeHours", "pace"],
  reads: ["speed"],
  time: lengthy("The time to travel 1 mile", minutes(10)),
  long: BY_THE_MILE,
  fields: FOLLOW_FIELDS,
  outcomes: { failure: "Loses the trail", success: "Follows the trail" },
  outcome({ success, inputs, character }: Pursuit): OutcomeSpec<typeof FOLLOW_FIELDS> {
    if (!success) return { id: "failure", text: "Loses the trail." };
    const speedFeet = trackingSpeed({ inputs, character });
    const text = `Follows the trail at a speed of ${feetText(speedFeet)}, for 1 mile or until it grows hard to follow.`;
    return { id: "success", text, miles: 1, speedFeet };
  },
} as const;
