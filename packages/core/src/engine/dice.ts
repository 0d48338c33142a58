/** A source of die rolls. */
export interface Dice {
  /** A whole number from 1 to `sides`. */
  roll(sides: number): number;
}

export const randomDice: Dice = { roll: (sides) => 1 + Math.floor(Math.random() * sides) };
