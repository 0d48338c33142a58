/** Feet and pounds, or metres and kilograms. The core always calculates in the first. */
export type Units = "imperial" | "metric";

/** The books' own conversion: 5 ft is 1.5 m, and 1 lb is 0.5 kg. */
export const METRIC = {
  ft: { unit: "m", factor: 0.3 },
  in: { unit: "cm", factor: 2.5 },
  lb: { unit: "kg", factor: 0.5 },
  miles: { unit: "km", factor: 1.584 },
} as const;
