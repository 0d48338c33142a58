import type { Character } from "../engine/actor.ts";
import { flag } from "../engine/authoring.ts";
import { hasMagic } from "../engine/classes.ts";
import type { Task } from "../engine/task.ts";
import type { SkillPatch } from "../layers/layer.ts";

function classesRuleItOut(character: Character, { id, general, skill }: Task): boolean {
  const lacksSpells = hasMagic("spellsFrom", character, skill.rules.classTraits) === false;
  const lacksPsionics = hasMagic("psionicsFrom", character, skill.rules.classTraits) === false;
  // A plain check may be about either.
  if (general) return lacksSpells && lacksPsionics;
  return id.startsWith("psicraft.") ? lacksPsionics : lacksSpells;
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
