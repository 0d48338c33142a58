import { type Load, SIZES, type Size } from "../engine/actor.ts";

/** The most pounds in each band of load. */
interface LoadLimits {
  readonly light: number;
  readonly medium: number;
  readonly heavy: number;
}

const MAXIMUM_FOR_STRENGTH_10_TO_19 = [100, 115, 130, 150, 175, 200, 230, 260, 300, 350];
const BIPED_FACTORS = [1 / 8, 1 / 4, 1 / 2, 3 / 4, 1, 2, 4, 8, 16];
const QUADRUPED_FACTORS = [1 / 4, 1 / 2, 3 / 4, 1, 1.5, 3, 6, 12, 24];

/** The heaviest load of a Medium biped, for a Strength under 30. */
function tabledMaximum(strength: number): number {
  if (strength <= 10) return strength * 10;
  const inTheTeens = MAXIMUM_FOR_STRENGTH_10_TO_19[strength % 10] as number;
  return strength < 20 ? inTheTeens : 4 * inTheTeens;
}

export function loadLimits(strength: number, size: Size, quadruped: boolean): LoadLimits {
  // The table stops at 29, and each further 10 points multiplies the 20s row by 4.
  const row = strength < 30 ? strength : 20 + (strength % 10);
  const maximum = tabledMaximum(row);
  const bySize = (quadruped ? QUADRUPED_FACTORS : BIPED_FACTORS)[SIZES.indexOf(size)] as number;
  const factor = bySize * 4 ** ((strength - row) / 10);
  return {
    light: Math.floor(maximum / 3) * factor,
    medium: Math.floor((maximum * 2) / 3) * factor,
    heavy: maximum * factor,
  };
}

export function loadOf(pounds: number, limits: LoadLimits): Load {
  if (pounds <= limits.light) return { category: "light", checkPenalty: 0 };
  if (pounds <= limits.medium) return { category: "medium", checkPenalty: -3 };
  if (pounds <= limits.heavy) return { category: "heavy", checkPenalty: -6 };
  return { category: pounds <= 2 * limits.heavy ? "overloaded" : "immovable", checkPenalty: -6 };
}

/** The book's table of reduced speeds (20 to 15, 30 to 20, 40 to 30…) is two thirds, rounded up to 5 ft. */
export const reducedSpeed = (speed: number): number => Math.ceil((speed * 2) / 15) * 5;
