import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Dice } from "./dice.ts";
import { requireNumber } from "./require.ts";

/** The generator is linear, so unscrambled seeds 2 and 3 would always open with one odd roll and one even. */
function scramble(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** Dice that give the same rolls for the same seed, on every machine. */
export function seededDice(seed: number): Dice {
  requireNumber("seed", seed, { min: -(2 ** 31), max: Number.MAX_SAFE_INTEGER });
  const generator = xoroshiro128plus(scramble(seed ^ scramble(seed / 2 ** 32)));
  // The jump spreads the seed through the whole of the state.
  generator.jump();
  return { roll: (sides) => uniformInt(generator, 1, requireNumber("sides", sides, { min: 1, max: 1_000_000 })) };
}
