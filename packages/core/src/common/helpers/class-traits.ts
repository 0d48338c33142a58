import { ARMOR_KINDS, type ArmorKind, type TraitsByClass } from "../../engine/classes.ts";

export const ALL_BUT_TOWER: readonly ArmorKind[] = ["light", "medium", "heavy", "shield"];

/** The classes that both editions have. The 3.0 text is not at hand, so both follow 3.5. */
export const CLASS_TRAITS: TraitsByClass = {
  barbarian: { armor: ["light", "medium", "shield"] },
  bard: { armor: ["light", "shield"], spellsFrom: 1 },
  cleric: { armor: ALL_BUT_TOWER, spellsFrom: 1 },
  druid: { armor: ["light", "medium", "shield"], spellsFrom: 1 },
  fighter: { armor: ARMOR_KINDS },
  monk: { armor: [] },
  paladin: { armor: ALL_BUT_TOWER, spellsFrom: 4 },
  ranger: { armor: ["light", "shield"], spellsFrom: 4 },
  rogue: { armor: ["light"] },
  sorcerer: { armor: [], spellsFrom: 1 },
  wizard: { armor: [], spellsFrom: 1 },
  adept: { armor: [], spellsFrom: 1 },
  aristocrat: { armor: ARMOR_KINDS },
  commoner: { armor: [] },
  expert: { armor: ["light"] },
  warrior: { armor: ARMOR_KINDS },
};
