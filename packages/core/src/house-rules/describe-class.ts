import type { ArmorKind } from "../engine/classes.ts";
import { toName } from "../engine/names.ts";
import { skillName } from "../engine/rules.ts";
import { count, listOf } from "../engine/wording.ts";
import type { LayerClass, LayeredRuleset } from "../layers/layer.ts";

const ARMOR_NAMES: Readonly<Record<ArmorKind, string>> = {
  light: "light armor",
  medium: "medium armor",
  heavy: "heavy armor",
  shield: "shields",
  tower: "tower shields",
};

/** The sentences that tell of a class which a layer adds or restates. */
export function describeClass(id: string, given: LayerClass, { rules, base }: LayeredRuleset): string {
  const { skillPoints, classSkills, armor, spellsFrom, psionicsFrom } = given;
  const points = `${count(skillPoints, "skill point")} a level`;
  const skills = listOf(classSkills.map((skill) => skillName(rules, skill)));
  const sentences = [
    `${toName(id)} ${base.rules.classes.includes(id) ? "now has" : "is a new class, with"} ${points}.`,
    `Class skills: ${skills || "none"}.`,
    armor && `It is proficient with ${listOf(armor.map((kind) => ARMOR_NAMES[kind])) || "no armor"}.`,
    spellsFrom && `It casts spells from level ${spellsFrom}.`,
    psionicsFrom && `It is psionic from level ${psionicsFrom}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}
