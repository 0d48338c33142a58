import type { ArmorRow } from "../../engine/rules.ts";

/** The two editions print the same penalties and weights. */
export const ARMOR: Readonly<Record<string, ArmorRow>> = {
  padded: [0, 10, "light"],
  leather: [0, 15, "light"],
  "studded-leather": [-1, 20, "light"],
  "chain-shirt": [-2, 25, "light"],
  hide: [-3, 25, "medium"],
  "scale-mail": [-4, 30, "medium"],
  chainmail: [-5, 40, "medium"],
  breastplate: [-4, 30, "medium"],
  "splint-mail": [-7, 45, "heavy"],
  "banded-mail": [-6, 35, "heavy"],
  "half-plate": [-7, 50, "heavy"],
  "full-plate": [-6, 50, "heavy"],
};

export const SHIELDS: Readonly<Record<string, ArmorRow>> = {
  buckler: [-1, 5],
  "light-wooden": [-1, 5],
  "light-steel": [-1, 6],
  "heavy-wooden": [-2, 10],
  "heavy-steel": [-2, 15],
  tower: [-10, 45],
};
