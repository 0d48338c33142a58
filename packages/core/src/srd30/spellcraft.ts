import * as identifying from "../common/helpers/identifying.ts";
import * as lore from "../common/spellcraft.ts";
import { defineSkill } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

export const {
  skill,
  identifyCasting,
  identifyEffect,
  identifyMaterial,
  identifyAura,
  identifyWard,
  decipher,
  learn,
  prepareBorrowed,
  drawDiagram,
  understandStrange,
} = defineSkill(
  rules,
  {
    id: "spellcraft",
    ability: "int",
    trainedOnly: true,
    gaps: ["Some spells call for a Spellcraft check of their own, and their descriptions are not among the sources."],
  },
  {
    identifyCasting: lore.identifyCasting,
    identifyEffect: lore.identifyEffect,
    identifyMaterial: lore.identifyMaterial,
    identifyAura: lore.identifyAura,
    identifyWard: lore.identifyWard,
    decipher: lore.decipher,
    learn: lore.learn,
    prepareBorrowed: lore.prepareBorrowed,
    drawDiagram: identifying.drawDiagram("strengthens dimensional anchor on a summoned creature"),
    understandStrange: identifying.understandStrange,
  },
);
