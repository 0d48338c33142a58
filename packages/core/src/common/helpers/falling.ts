export const FALLING_RULES = "3.5 SRD, Falling";
export const FEET_PER_DIE = 10;
const MOST_DICE = 20;

export const d6 = (dice: number): string => (dice > 0 ? `${dice}d6` : "");
export const fallingDice = (feet: number): number => Math.min(MOST_DICE, Math.floor(feet / FEET_PER_DIE + 1e-9));
