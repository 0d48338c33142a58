import { choice, flag, type TermSpec } from "../../engine/authoring.ts";

const cite = "3.5 SRD, Sleight of Hand";

/** An object hidden on the body, as both Sleight of Hand and Search see it. */
export const concealedInputs = {
  object: choice("Object", {
    small: "A small object or light weapon",
    dagger: ["A dagger", 2],
    tiny: ["A coin, ring or shuriken", 4],
  }),
  baggyClothes: flag("Heavy or baggy clothes", { upToCharacter: true }),
};

export const CONCEALED_TERMS: readonly TermSpec<typeof concealedInputs>[] = [
  { input: "object", cite },
  { input: "baggyClothes", value: 2, cite },
];

export const FRISKING = { id: "frisking", label: "Frisking", value: 4, cite };
