import { SHARED_TABLES } from "../common/edition.ts";
import type { Character } from "../engine/actor.ts";
import { flag } from "../engine/authoring.ts";
import type { SkillPatch } from "../layers/layer.ts";

/** The level at which each class begins to cast spells. None of the book's classes is psionic. */
const FIRST_SPELLS = { adept: 1, bard: 1, cleric: 1, druid: 1, paladin: 4, ranger: 4, sorcerer: 1, wizard: 1 };

function classesRuleItOut({ classes, level }: Character, taskId: string): boolean {
  const allKnown = classes.size > 0 && [...classes.keys()].every((id) => SHARED_TABLES.classes.includes(id));
  const casts = Object.entries(FIRST_SPELLS).some(([id, first]) => level(id) >= first);
  return allKnown && (!casts || taskId.startsWith("psicraft."));
}

const unfamiliarMagic = flag("Unfamiliar form of magic", {
  hint: "Arcane, divine or psionic: a form that the character cannot perform.",
  personal: true,
  onFor: classesRuleItOut,
});

export const patch: SkillPatch = {
  everyTask: {
    inputs: { unfamiliarMagic },
    reads: ["classes"],
    alsoMain: ["unfamiliarMagic"],
    alsoSummary:
      "The DC is 10 higher if the magic is of a kind that you cannot use yourself, be it arcane, divine or psionic.",
    dc: { "unfamiliar-magic": { input: "unfamiliarMagic", value: 10 } },
    notes: [
      {
        when: ({ inputs }) => !inputs.unfamiliarMagic,
        reason: "Assumes a form of magic that the character can perform. Any other is +10 DC.",
        assumes: "a familiar form of magic",
      },
    ],
  },
};
