import { ALL_BUT_TOWER, CLASS_TRAITS as IN_BOTH_EDITIONS } from "../../common/helpers/class-traits.ts";
import { ARMOR_KINDS, type ClassTraits, type TraitsByClass } from "../../engine/classes.ts";

// A prestige class that only a caster or a psionic character can enter has that magic from its first level.
const CASTER: ClassTraits = { armor: [], spellsFrom: 1 };
const PSIONIC: ClassTraits = { armor: [], psionicsFrom: 1 };

export const CLASS_TRAITS: TraitsByClass = {
  ...IN_BOTH_EDITIONS,

  psion: PSIONIC,
  "psychic-warrior": { ...PSIONIC, armor: ALL_BUT_TOWER },
  soulknife: { ...PSIONIC, armor: ["light", "shield"] },
  wilder: { ...PSIONIC, armor: ["light", "shield"] },

  "arcane-archer": { ...CASTER, armor: ["light", "medium", "shield", "tower"] },
  "arcane-trickster": CASTER,
  archmage: CASTER,
  assassin: { ...CASTER, armor: ["light"] },
  blackguard: { ...CASTER, armor: ARMOR_KINDS },
  "dragon-disciple": CASTER,
  duelist: { armor: [] },
  "dwarven-defender": { armor: ARMOR_KINDS },
  "eldritch-knight": CASTER,
  hierophant: CASTER,
  "horizon-walker": { armor: [] },
  loremaster: CASTER,
  "mystic-theurge": CASTER,
  shadowdancer: { armor: ["light"] },
  thaumaturgist: CASTER,

  cerebremancer: { ...CASTER, ...PSIONIC },
  elocater: { ...PSIONIC, armor: ["light"] },
  metamind: PSIONIC,
  "psion-uncarnate": PSIONIC,
  "psionic-fist": PSIONIC,
  pyrokineticist: PSIONIC,
  slayer: { ...PSIONIC, armor: ["light", "medium", "heavy"] },
  thrallherd: PSIONIC,
  "war-mind": PSIONIC,
};
