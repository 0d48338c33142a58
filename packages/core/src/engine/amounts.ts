import { type Dice, randomDice, rollDie } from "./dice.ts";
import { InputError } from "./input-error.ts";

/** A quantity, such as 16.5 of "sp". The unit is empty for bare dice. */
export interface Amount {
  readonly value: number;
  readonly unit: string;
}

const AMOUNT = /^(?:([1-9]\d{0,2})d([1-9]\d{0,2})([+-]\d{1,4})?|(\d{1,9}))(?: (\D.*))?$/;

function readAmount(text: string): { dice: number; sides: number; fixed: number; unit: string } {
  const match = AMOUNT.exec(text === "" ? "0" : text);
  if (!match) throw new InputError("amount", text, 'dice or a number, then any unit, such as "3d10 sp" or "2d6+3"');
  const [, dice = 0, sides = 0, added, fixed, unit = ""] = match;
  return { dice: Number(dice), sides: Number(sides), fixed: Number(added ?? fixed ?? 0), unit };
}

/** The average of an outcome's dice, such as a performer's "3d10 sp". An empty text is 0. */
export function averageAmount(text: string): Amount {
  const { dice, sides, fixed, unit } = readAmount(text);
  return { value: (dice * (sides + 1)) / 2 + fixed, unit };
}

/** Rolls an outcome's dice. */
export function rollAmount(text: string, source: Dice = randomDice): Amount & { readonly dice: readonly number[] } {
  const { dice, sides, fixed, unit } = readAmount(text);
  const rolls = Array.from({ length: dice }, () => rollDie(source, sides));
  return { value: rolls.reduce((sum, roll) => sum + roll, fixed), unit, dice: rolls };
}
