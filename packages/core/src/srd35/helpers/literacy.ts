import type { Standing } from "../../engine/authoring.ts";

/** A level in any other class brings literacy. A pure barbarian has it only by spending 2 skill points. */
export const onlyBarbarian = ({ character }: Standing): boolean =>
  character.level("barbarian") > 0 && character.classes.size === 1;
