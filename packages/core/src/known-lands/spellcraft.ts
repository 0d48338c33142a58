import { flag } from "../engine/authoring.ts";
import type { SkillPatch } from "../layers/layer.ts";

const unfamiliarMagic = flag("Unfamiliar form of magic", {
  hint: "Arcane, divine or psionic: a form that the character cannot perform.",
  personal: true,
});

export const patch: SkillPatch = {
  everyTask: {
    inputs: { unfamiliarMagic },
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
