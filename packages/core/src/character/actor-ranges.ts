import { MODIFIER_RANGE } from "../engine/inputs.ts";
import type { Range } from "../engine/require.ts";

const SPEED: Range = { min: 0, max: 1000, fractions: true };

/** The range of each actor field that is one number. */
export const ACTOR_RANGES = {
  bonus: MODIFIER_RANGE,
  heightInches: { min: 1, max: 2400, fractions: true },
  carriedPounds: { min: 0, max: 1_000_000, fractions: true },
  speed: SPEED,
  climbSpeed: SPEED,
  swimSpeed: SPEED,
} as const;
