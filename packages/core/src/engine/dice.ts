import { InputError } from "./input-error.ts";
import { describeRange, fitsRange } from "./require.ts";

/** The sides of the die that every check uses. */
export const FACES = 20;

export const EVERY_FACE: readonly number[] = Array.from({ length: FACES }, (_, index) => index + 1);

/** A source of die rolls. */
export interface Dice {
  /** A whole number from 1 to `sides`. */
  roll(sides: number): number;
}

/** One roll of dice that the caller gave, which may not be dice at all. */
export function rollDie(dice: Dice, sides: number): number {
  const face = dice?.roll?.(sides);
  const range = { min: 1, max: sides };
  if (fitsRange(face, range)) return face;
  throw new InputError(`dice.roll(${sides})`, face, describeRange(range));
}

export const randomDice: Dice = { roll: (sides) => 1 + Math.floor(Math.random() * sides) };
