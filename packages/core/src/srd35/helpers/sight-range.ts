// How far one can see in each terrain.
import { choice, feetText, numeral, type Reference, type Situation } from "../../engine/authoring.ts";
import type { Sight } from "./sight.ts";

const TERRAIN = "3.5 SRD, Terrain";

/** The farthest that a Spot check can succeed is `dice` dice of `sides` sides, times `feet`. */
type Range = readonly [label: string, dice: number, sides: number, feet: number];

const IN_THE_OPEN = {
  "sparse-forest": ["Sparse forest", 3, 6, 10],
  "medium-forest": ["Medium forest", 2, 8, 10],
  "dense-forest": ["Dense forest", 2, 6, 10],
  moor: ["Moor", 6, 6, 10],
  swamp: ["Swamp", 2, 8, 10],
  "gentle-hills": ["Gentle hills", 2, 10, 10],
  "rugged-hills": ["Rugged hills", 2, 6, 10],
  mountains: ["Mountains", 4, 10, 10],
  desert: ["Desert", 6, 6, 20],
  dunes: ["Dunes", 6, 6, 10],
  plains: ["Plains", 6, 6, 40],
} as const;

/** No weather shortens these further. */
const SHUT_IN = {
  sandstorm: ["Inside a sandstorm", 1, 10, 5],
  "clear-water": ["Under clear water", 4, 8, 10],
  "murky-water": ["Under murky or moving water", 1, 8, 10],
} as const;

const RANGES: Readonly<Record<string, Range>> = { ...IN_THE_OPEN, ...SHUT_IN };
const LEFT_BY_WEATHER: Readonly<Record<string, number>> = { rain: 1 / 2, storm: 1 / 4 };

const LABELS = Object.fromEntries(Object.entries(RANGES).map(([id, [label]]) => [id, label]));

export const landscape = choice("Terrain", LABELS);
/** For a check that may be made anywhere, as in a dungeon. */
export const anyLandscape = choice<string>("Terrain", { any: "Anywhere else", ...LABELS });

type Looking = Situation<Sight & { readonly landscape: typeof anyLandscape }>;

interface SightRange {
  /** As in "3d6 × 10 ft". */
  readonly dice: string;
  readonly least: number;
  readonly most: number;
}

const diceText = (dice: number, sides: number, feet: number): string => `${dice}d${sides} × ${numeral(feet)} ft`;

/** Undefined where the terrain sets no limit. */
export function sightRange({ inputs: { landscape, weather } }: Pick<Looking, "inputs">): SightRange | undefined {
  const range = RANGES[landscape];
  if (!range) return undefined;
  const [, dice, sides, clearFeet] = range;
  const feet = clearFeet * (landscape in IN_THE_OPEN ? (LEFT_BY_WEATHER[weather] ?? 1) : 1);
  return { dice: diceText(dice, sides, feet), least: dice * feet, most: dice * sides * feet };
}

/** The row of weather that holds a sandstorm has this penalty already. */
export const SANDSTORM = {
  id: "sandstorm",
  label: "Inside a sandstorm",
  value: -4,
  condition: "",
  when: ({ inputs }: Pick<Looking, "inputs">) => inputs.landscape === "sandstorm" && inputs.weather === "calm",
  cite: TERRAIN,
};

type AtADistance = { readonly inputs: Looking["inputs"] & { readonly distanceFeet: number } };

const isBeyond = (limit: "least" | "most", setup: AtADistance): boolean =>
  setup.inputs.distanceFeet > (sightRange(setup)?.[limit] ?? Infinity) + 1e-9;

export const OUT_OF_SIGHT = {
  when: (setup: AtADistance) => isBeyond("most", setup),
  reason: (setup: AtADistance) => `No one can be spotted here beyond ${feetText(sightRange(setup)?.most ?? 0)}.`,
  inPrint: "The terrain limits how far off anyone can be spotted. Rain or snow halves that, and a storm quarters it.",
  cite: TERRAIN,
};

export const MAY_BE_OUT_OF_SIGHT = {
  when: (setup: AtADistance) => isBeyond("least", setup),
  reason: (setup: AtADistance) =>
    `Sight reaches ${sightRange(setup)?.dice} here, so this assumes a roll that is enough.`,
  assumes: "that sight reaches this far",
};

export const SIGHT_RANGES: Reference = {
  name: "The farthest that others can be spotted",
  columns: ["Terrain", "Distance"],
  rows: Object.values(RANGES).map(([label, ...range]) => [label, diceText(...range)]),
};
