import {
  choice,
  flag,
  minutes,
  noRetry,
  type OutcomeSpec,
  type Outcomes,
  type Roll,
  type TermSpec,
  task,
} from "../engine/authoring.ts";

const FIELDS = { estimated: false, lowPercent: 0, highPercent: 0, tenthsOfValue: "" };
type Estimate = OutcomeSpec<typeof FIELDS>;

/** An estimate within a range. `tenthsOfValue` holds the dice, if any, that pick the figure. */
export const estimateOf = (
  id: string,
  text: string,
  lowPercent: number,
  highPercent: number,
  tenthsOfValue = "",
): Estimate => ({ id, text, estimated: true, lowPercent, highPercent, tenthsOfValue });

const ROUGH = estimateOf("rough", "Guesses 50% to 150% of the value: 2d6+3 tenths of it.", 50, 150, "2d6+3");
const NONE: Estimate = { id: "failure", text: "Cannot put a value on it." };

export const ONCE_PER_OBJECT = noRetry("No: once for each object, whatever the result.");

const inputs = {
  magnifyingGlass: flag("Magnifying glass", {
    hint: "Counts for a small or highly detailed item.",
    personal: true,
    upToCharacter: true,
  }),
  merchantsScale: flag("Merchant's scale", {
    hint: "Counts for an item that is valued by weight.",
    personal: true,
    upToCharacter: true,
  }),
  stoneOrMetal: flag("Stone or metal item"),
};

const bonus: readonly TermSpec<typeof inputs>[] = [
  { input: "magnifyingGlass", value: 2, type: "circumstance" },
  { input: "merchantsScale", value: 2, type: "circumstance" },
  { race: "dwarf", input: "stoneOrMetal", value: 2 },
];

export const APPRAISING_AIDS = { inputs, bonus };

const rarity = choice(
  "Item",
  { common: ["Common or well known", 12], rare: ["Rare or exotic", 15], "very-rare": ["Very rare", 20] },
  { hint: "The DM may make a rarer item harder still." },
);

/** The editions differ only in how close a success comes, and in their words. `closer` names those successes. */
export const estimateTask = (summary: string, common: Estimate, rare: Estimate, closer: Outcomes, note: string) =>
  task({
    name: "Appraise an item",
    summary,
    keywords: "value worth price gem treasure",
    inputs: { rarity },
    dc: [{ input: "rarity" }],
    notes: [{ reason: note }],
    time: minutes(1),
    retry: ONCE_PER_OBJECT,
    fields: FIELDS,
    outcomes: { failure: "No estimate", rough: "Rough guess", ...closer },
    outcome({ success, trained, inputs }: Roll<{ rarity: typeof rarity }>) {
      const isCommon = inputs.rarity === "common";
      if (success && isCommon) return { ...common };
      if (success) return { ...(trained ? rare : ROUGH) };
      return { ...(trained && isCommon ? ROUGH : NONE) };
    },
  });
