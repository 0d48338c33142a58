import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Dice } from "./dice.ts";
import { requireNumber } from "./input-error.ts";

/** Dice that give the same rolls for the same seed, on every machine. */
export function seededDice(seed: number): Dice {
  const generator = xoroshiro128plus(
    requireNumber("seed", seed, { min: -(2 ** 31), max: Number.MAX_SAFE_INTEGER }) | 0,
  );
  // Without a jump, neighbouring seeds open with related rolls.
  generator.jump();
  return { roll: (sides) => uniformInt(generator, 1, sides) };
}
