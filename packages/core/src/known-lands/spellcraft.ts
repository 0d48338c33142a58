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
    dc: { "unfamiliar-magic": { input: "unfamiliarMagic", value: 10 } },
    notes: [
      {
        when: ({ inputs }) => !inputs.unfamiliarMagic,
        reason: "Assumes a form of magic that the character can perform. Any other is +10 DC.",
      },
    ],
  },
};
