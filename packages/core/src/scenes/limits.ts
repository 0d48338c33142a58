// The most that a scene takes, which a form needs to know before it has one.

export const MOST_A_SIDE = 100;

/** In the time allowed, whatever its unit. */
export const MOST_OF_A_UNIT = 1000;

export const EXTENDED_LIMITS = {
  rounds: { min: 1, max: MOST_OF_A_UNIT },
  distanceFeet: { min: 1, max: 10_000, fractions: true },
  distanceMiles: { min: 0.1, max: 1000, fractions: true },
} as const;
