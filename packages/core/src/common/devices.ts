import {
  ABILITY_NAMES,
  choice,
  costlyRetry,
  flag,
  number,
  type OutcomeSpec,
  optionalNumber,
  type Roll,
  type TermSpec,
  type Time,
  task,
} from "../engine/authoring.ts";

export const scroll = flag("The item is a scroll");
export const spellLevel = number("Spell level", { max: 9, default: 1 });

const SCROLL_SKILLS = ["spellcraft", "decipher-script"];
export const SCROLL_SYNERGIES = SCROLL_SKILLS.map((synergy) => ({ synergy }));
export const SYNERGIES_IF_SCROLL: readonly TermSpec<{ scroll: typeof scroll }>[] = SCROLL_SKILLS.map((synergy) => ({
  synergy,
  input: "scroll",
}));

export const NEVER_TAKE_10 = { noTake10: [{ reason: "Magic devices are too unpredictable for taking 10 or 20." }] };

const PART_OF_ACTIVATION: Time = { text: "Part of activating the item", rounds: 1 };

export const ACTIVATION = {
  time: PART_OF_ACTIVATION,
  retry: costlyRetry("Yes, but a natural 1 that fails locks the item for a day."),
};

const EMULATION_NOTE = {
  reason: "The user must know what to emulate, and checks at each activation, or hourly to keep it up.",
};
export const EMULATION = { ...ACTIVATION, notes: [EMULATION_NOTE] };

/** A failed activation, which a natural 1 turns into a day's lock-out. */
export function failure(
  { natural }: Pick<Roll, "natural">,
  text = "The item does not respond.",
): OutcomeSpec<{ lockedOut: boolean }> {
  return natural === 1
    ? { id: "locked-out", text: `${text} It cannot be tried again for a day.`, lockedOut: true }
    : { id: "failure", text };
}

export const activateBlindly = task({
  name: "Activate an item blindly",
  keywords: "command word mishap",
  inputs: { activatedBefore: flag("Has activated this item before"), scroll },
  dc: [25],
  bonus: [{ input: "activatedBefore", value: 2 }, ...SYNERGIES_IF_SCROLL],
  notes: [{ reason: "The user must speak, wave the item or otherwise act as if to activate it." }],
  ...ACTIVATION,
  retry: costlyRetry("Yes, but failing by 10 causes a mishap, and a natural 1 that fails locks the item for a day."),
  fields: { mishap: false, damage: "", lockedOut: false },
  outcome(roll) {
    if (roll.success) return { id: "success", text: "The item activates." };
    if (roll.margin > -10) return failure(roll);
    const text = "A mishap: by default the item hits the wrong target, or deals 2d6 damage to its user.";
    return { ...failure(roll, text), id: "mishap", mishap: true, damage: "2d6" };
  },
});

export const decipher = (time: Time) =>
  task({
    name: "Decipher a written spell",
    keywords: "read scroll spellbook",
    inputs: { spellLevel, scroll },
    dc: [25, { input: "spellLevel" }],
    bonus: SYNERGIES_IF_SCROLL,
    time,
    retry: costlyRetry("One try a day, as with Spellcraft."),
    outcome: ({ success }) =>
      success
        ? { id: "success", text: "Deciphers the spell." }
        : { id: "failure", text: "Cannot make out the spell today." },
  });

export const emulateClassFeature = task({
  name: "Emulate a class feature",
  inputs: { neededLevel: number("Class level needed", { max: 40 }), scroll },
  dc: [20, { input: "neededLevel" }],
  bonus: SYNERGIES_IF_SCROLL,
  ...ACTIVATION,
  notes: [
    EMULATION_NOTE,
    { reason: "Only the item is fooled. A class's required alignment must be met, or emulated with a separate check." },
  ],
  fields: { level: 0, lockedOut: false },
  outcome(roll) {
    const level = Math.max(0, roll.total - 20);
    return roll.success
      ? { id: "success", text: `The item takes its user for level ${level} in the class.`, level }
      : failure(roll);
  },
});

export const emulateAbilityScore = task({
  name: "Emulate an ability score",
  inputs: {
    neededScore: optionalNumber("Score needed", { min: 1, max: 50 }),
    ability: choice("Ability", {
      int: "Intelligence (wizard)",
      wis: "Wisdom (divine)",
      cha: "Charisma (sorcerer, bard)",
    }),
    scroll: { ...scroll, default: true },
  },
  reads: ["abilities"],
  dc: [
    { id: "base", label: "Base DC", value: 15, when: ({ inputs }) => inputs.neededScore !== undefined },
    { input: "neededScore" },
  ],
  bonus: SYNERGIES_IF_SCROLL,
  automatic: [
    {
      when: ({ inputs, character }) =>
        (character.actor.abilities?.[inputs.ability] ?? 0) >= (inputs.neededScore ?? Infinity),
      reason: "The user's own score is high enough, so no check is needed.",
    },
  ],
  ...EMULATION,
  fields: { score: 0, lockedOut: false },
  outcome(roll) {
    const { ability, neededScore } = roll.inputs;
    const ownScore = roll.character.actor.abilities?.[ability] ?? 0;
    const score = ownScore >= (neededScore ?? Infinity) ? ownScore : Math.max(0, roll.total - 15);
    const text = `Counts as having ${ABILITY_NAMES[ability]} ${score}`;
    return roll.success
      ? { id: "success", text: `${text}.`, score }
      : { ...failure(roll, `${text}, which is too low.`), score };
  },
});

const emulateOne = (what: string, dc: number) =>
  task({
    name: `Emulate ${what}`,
    inputs: { scroll },
    dc: [dc],
    bonus: SYNERGIES_IF_SCROLL,
    ...EMULATION,
    fields: { lockedOut: false },
    outcome: (roll) =>
      roll.success
        ? { id: "success", text: `The item accepts ${what} of its user's choice, one at a time.` }
        : failure(roll),
  });

export const emulateRace = emulateOne("a race", 25);
export const emulateAlignment = emulateOne("an alignment", 30);
