import {
  ABILITY_NAMES,
  type Ability,
  costlyRetry,
  flag,
  number,
  type OutcomeSpec,
  type Outcomes,
  optionalNumber,
  type Roll,
  type TermSpec,
  type Time,
  task,
} from "../../engine/authoring.ts";
import type { Draft } from "../../engine/define.ts";
import type { ChoiceInput, Inputs } from "../../engine/inputs.ts";
import type { Fields } from "../../engine/task.ts";

// What magic and psionic devices have in common.

/** Adds a flag for the kind of item that earns synergies, a scroll or a power stone, and those synergies. */
export const withSynergies =
  <Item extends Inputs>(item: Item, synergies: readonly TermSpec<NoInfer<Item>>[]) =>
  <I extends Inputs, F extends Fields>(draft: Draft<I, F>): NoInfer<Draft<I & Item, F>> => ({
    ...draft,
    inputs: { ...draft.inputs, ...item } as I & Item,
    bonus: [...(draft.bonus ?? []), ...(synergies as readonly TermSpec[])],
  });

const PART_OF_ACTIVATION: Time = { text: "Part of activating the item", rounds: 0 };

export const ACTIVATION = {
  time: PART_OF_ACTIVATION,
  retry: costlyRetry("Yes, but a natural 1 that fails locks the item for a day."),
};

const EMULATION_NOTE = {
  reason: "The user must know what to emulate, and checks at each activation, or hourly to keep it up.",
};
export const EMULATION = { ...ACTIVATION, notes: [EMULATION_NOTE] };

export const ACTIVATION_OUTCOMES: Outcomes = {
  "locked-out": "Locked for a day",
  failure: "No response",
  success: "Works",
};

const EMULATION_OUTCOMES: Outcomes = { "locked-out": "Locked for a day", failure: "Too low", success: "Emulates it" };

/** A failed activation, which a natural 1 turns into a day's lock-out. */
export function failure(
  { natural }: Pick<Roll, "natural">,
  text = "The item does not respond.",
): OutcomeSpec<{ lockedOut: boolean }> {
  return natural === 1
    ? { id: "locked-out", text: `${text} It cannot be tried again for a day.`, lockedOut: true }
    : { id: "failure", text };
}

/** The fields and outcome of a use that simply works or does not. */
export const activates = (text: string) => ({
  fields: { lockedOut: false },
  outcomes: ACTIVATION_OUTCOMES,
  outcome: (roll: Pick<Roll, "success" | "natural">) => (roll.success ? { id: "success", text } : failure(roll)),
});

export const USER_ONLY = "Only the item's user may make this check, so no one can aid it.";

export const activatedBefore = flag("Has activated this item before");

export const BLIND_ACTIVATION = {
  name: "Activate an item blindly",
  dc: [25],
  bonus: [{ input: "activatedBefore", value: 2 }],
  time: PART_OF_ACTIVATION,
} as const;

export const emulateClassFeature = task({
  name: "Emulate a class feature",
  summary:
    "With a result of 20 or more, the item treats you as a member of the class, at a level 20 below your result. You can work the item, but gain none of the class's powers.",
  inputs: { neededLevel: number("Class level needed", { max: 40 }) },
  dc: [20, { input: "neededLevel" }],
  inputsAtDc: (dc) => ({ neededLevel: dc - 20 }),
  ...ACTIVATION,
  notes: [
    EMULATION_NOTE,
    { reason: "Only the item is fooled. A class's required alignment must be met, or emulated with a separate check." },
  ],
  fields: { level: 0, lockedOut: false },
  outcomes: EMULATION_OUTCOMES,
  outcome(roll) {
    const level = Math.max(0, roll.inputs.neededLevel + roll.margin);
    const text = `Counts as level ${level} in the class`;
    if (roll.success) return { id: "success", text: `${text}.`, level };
    return level ? { ...failure(roll, `${text}, which is too low.`), level } : failure(roll);
  },
});

/** An emulated score is the result less this. */
const SCORE_BASE = 15;

/** A score that is not given is never assumed to be high enough. */
const knownScore = ({ actor, score }: Roll["character"], ability: Ability): number =>
  actor.abilities?.[ability] === undefined ? 0 : score(ability);

export const emulateAbilityScore = (ability: ChoiceInput<Ability>) =>
  task({
    name: "Emulate an ability score",
    summary:
      "The item treats your ability score as 15 below your result. You need no check if your own score is high enough.",
    example: { neededScore: 10 },
    inputs: {
      neededScore: optionalNumber("Score needed", {
        min: 1,
        max: 50,
        mustAsk: true,
        hint: "For a spell or a power, 10 plus its level.",
      }),
      ability,
    },
    reads: ["abilities"],
    dc: [
      {
        id: "base",
        label: "Base DC",
        value: SCORE_BASE,
        condition: "",
        when: ({ inputs }) => inputs.neededScore !== undefined,
      },
      { input: "neededScore" },
    ],
    inputsAtDc: (dc) => ({ neededScore: dc - SCORE_BASE }),
    automatic: [
      {
        when: ({ inputs, character }) => knownScore(character, inputs.ability) >= (inputs.neededScore ?? Infinity),
        reason: "The user's own score is high enough, so no check is needed.",
        inPrint: false,
      },
    ],
    ...EMULATION,
    succeeds: ({ inputs, total }) => (inputs.neededScore === undefined ? total - SCORE_BASE >= 1 : undefined),
    fields: { score: 0, lockedOut: false },
    outcomes: EMULATION_OUTCOMES,
    outcome(roll) {
      const { ability, neededScore } = roll.inputs;
      const ownScore = knownScore(roll.character, ability);
      const emulated = neededScore === undefined ? roll.total - SCORE_BASE : neededScore + roll.margin;
      const score = ownScore >= (neededScore ?? Infinity) ? ownScore : Math.max(0, emulated);
      const text = `Counts as having ${ABILITY_NAMES[ability]} ${score}`;
      return roll.success
        ? { id: "success", text: `${text}.`, score }
        : { ...failure(roll, `${text}, which is too low.`), score };
    },
  });

const emulateOne = (what: string, dc: number) =>
  task({
    name: `Emulate ${what}`,
    summary: `A DC ${dc} check makes an item treat you as having ${what} of your choice, one at a time. Fail with a natural 1, and the item will not work for you for a day.`,
    dc: [dc],
    ...EMULATION,
    ...activates(`The item accepts ${what} of its user's choice, one at a time.`),
  });

export const emulateRace = emulateOne("a race", 25);
export const emulateAlignment = emulateOne("an alignment", 30);
