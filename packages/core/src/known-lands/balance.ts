import { type WidthOf, wideEnough, type widthInputs, widthTerm } from "../common/balance.ts";
import { numeral, SIZES, type Standing } from "../engine/authoring.ts";
import { toName } from "../engine/names.ts";
import type { SkillPatch } from "../layers/layer.ts";
import { typedPatch } from "./helpers/typed-patch.ts";

/** The bands double with each size above Medium, and halve with each below. */
const bandScale = ({ character }: Standing): number => 2 ** (SIZES.indexOf(character.size) - SIZES.indexOf("medium"));

const asIfMedium: WidthOf = (situation) => situation.inputs.widthInches / bandScale(situation);

export const patch: SkillPatch = {
  tasks: {
    "balance.narrow": typedPatch<typeof widthInputs>({
      reads: ["size"],
      summary:
        "For a Medium creature the DC is 10 for a width of 7 to 12 in, 15 for 2 to 6 in, and 20 for less. Those widths double for each size larger, and halve for each size smaller. Success moves you at half speed, a failure stops you, and missing by 5 or more is a fall.",
      dc: { width: { ...widthTerm(asIfMedium), label: "Width, for the creature's size" } },
      automatic: [wideEnough(asIfMedium)],
      notes: [
        {
          when: (setup) => bandScale(setup) !== 1,
          reason: (setup) =>
            `To a ${toName(setup.character.size)} creature, this is what ${numeral(asIfMedium(setup))} in is to a Medium one.`,
        },
        {
          when: ({ character: { actor } }) => !actor.size && !actor.race,
          reason: "No size or race was given, so this assumes a Medium creature.",
          assumes: "a Medium creature",
        },
      ],
    }),
  },
};
