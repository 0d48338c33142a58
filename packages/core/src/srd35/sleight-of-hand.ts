import { PERFORMANCE_FIELDS, performance, ROUTINE_DC } from "../common/performing.ts";
import { observerInputs, observerTerms } from "../common/spotting.ts";
import {
  costlyRetry,
  defineSkill,
  FREE_ACTION,
  flag,
  number,
  type OutcomeSpec,
  opposedTask,
  passOrFail,
  type Roll,
  type Setup,
  STANDARD_ACTION,
  task,
} from "../engine/authoring.ts";
import { aidAnother, plainCheck } from "../engine/general-tasks.ts";
import { CONCEALED_TERMS, concealedInputs, FRISKING } from "./concealing.ts";
import { rules } from "./rules.ts";

const id = "sleight-of-hand";
const HARDEST_UNTRAINED = 10;

const attemptInputs = {
  retry: flag("Trying again", { hint: "After a failure on the same target, or before an observer who noticed." }),
  freeAction: flag("As a free action"),
};
const AGAIN = { input: "retry", value: 10 } as const;
const HASTE = { input: "freeAction", value: -20 } as const;
const RETRY = costlyRetry("Yes, at +10 DC on the same target after a failure, or before an observer who noticed.");

const ATTEMPT = {
  untrained: true,
  bonus: [HASTE],
  time: ({ inputs }: Setup<typeof attemptInputs>) => (inputs.freeAction ? FREE_ACTION : STANDARD_ACTION),
  retry: RETRY,
};

const WATCHER = { skill: "spot", terms: observerTerms(rules.source) };
const IF_OBSERVED = { onlyIf: { observed: [true] } };

const TAKING_FIELDS = { taken: false, noticed: false };

/** Doing the deed and being seen at it are settled apart, by one roll. */
function taking(roll: Pick<Roll, "success" | "wins">, deed: string, watched = true): OutcomeSpec<typeof TAKING_FIELDS> {
  const { success: taken, wins: unseen } = roll;
  const notice = `, ${taken === unseen ? "and" : "but"} ${unseen ? "goes unnoticed" : "is noticed"}`;
  return {
    id: (taken ? "taken" : "missed") + (unseen ? "" : "-noticed"),
    text: `${deed}${watched ? notice : ""}.`,
    taken,
    noticed: !unseen,
  };
}

const CONCEALING = {
  ...ATTEMPT,
  bonus: [...CONCEALED_TERMS, HASTE],
  notes: [
    {
      when: ({ inputs }: Setup<typeof attemptInputs>) => inputs.retry,
      reason: "With no DC to raise, a second try adds its 10 to the opponent's total.",
    },
  ],
  outcome: passOrFail("Keeps the object hidden.", "The object is found."),
};

export const { skill, lift, palm, conceal, concealFromSearch, entertain } = defineSkill(
  rules,
  {
    id,
    ability: "dex",
    trainedOnly: true,
    armorPenalty: 1,
    modifiers: [{ feat: "deft-hands", value: 2 }, { synergy: "bluff" }],
    everyTask: {
      blocked: [
        {
          when: ({ trained, dc }) => !trained && dc > HARDEST_UNTRAINED,
          reason: `Without training, no DC above ${HARDEST_UNTRAINED} can be met.`,
        },
      ],
      notes: [
        {
          when: ({ trained }) => !trained,
          reason: "Untrained, this is a Dexterity check, to which armor and the skill's other modifiers still apply.",
        },
      ],
    },
    effects: [
      {
        id: "draw-hidden-weapon",
        label: "Rounds to draw a hidden weapon",
        value: ({ character }) => (character.hasFeat("quick-draw") ? 0.5 : 1),
        text: (value) =>
          `Drawing a hidden weapon is a ${value < 1 ? "move" : "standard"} action, and provokes no attack of opportunity.`,
      },
    ],
  },
  {
    lift: opposedTask({
      name: "Pick a pocket",
      keywords: "steal lift purse pouch",
      ...ATTEMPT,
      inputs: { ...attemptInputs, ...observerInputs },
      main: ["retry", "freeAction"],
      dc: [20, AGAIN],
      opposed: { who: "Victim", ...WATCHER },
      fields: TAKING_FIELDS,
      outcome: (roll) => taking(roll, roll.success ? "Gets the item" : "Does not get the item"),
    }),

    palm: opposedTask({
      name: "Palm a small object",
      keywords: "coin legerdemain vanish trick",
      ...ATTEMPT,
      inputs: {
        observed: flag("Closely watched"),
        ...attemptInputs,
        distanceFeet: { ...observerInputs.distanceFeet, ...IF_OBSERVED },
        opponentDistracted: { ...observerInputs.opponentDistracted, ...IF_OBSERVED },
      },
      dc: [10, AGAIN],
      opposed: { who: "Observer", ...WATCHER, ...IF_OBSERVED },
      fields: TAKING_FIELDS,
      outcome: (roll) => taking(roll, roll.success ? "Palms it" : "Fumbles it", roll.inputs.observed),
    }),

    conceal: opposedTask({
      name: "Hide an object from view",
      keywords: "conceal weapon dagger smuggle",
      ...CONCEALING,
      inputs: { ...concealedInputs, ...observerInputs, ...attemptInputs },
      opposed: { who: "Observer", skill: "spot", terms: [...WATCHER.terms, AGAIN] },
    }),

    concealFromSearch: opposedTask({
      name: "Hide an object from a frisking",
      keywords: "conceal weapon dagger smuggle pat down",
      ...CONCEALING,
      inputs: { ...concealedInputs, ...attemptInputs },
      main: ["object", "baggyClothes"],
      opposed: { who: "Searcher", skill: "search", terms: [FRISKING, AGAIN] },
    }),

    entertain: task({
      name: "Entertain with tricks",
      keywords: "perform juggle legerdemain audience earn",
      untrained: true,
      inputs: { earlierFailures: number("Earlier failures", { max: 20, hint: "Before this audience." }) },
      dc: [
        { id: "base", label: "A routine performance", value: ROUTINE_DC },
        { input: "earlierFailures", value: 2, cite: "3.5 SRD, Perform" },
      ],
      time: { text: "A day's performance" },
      retry: costlyRetry("Yes, but each failure before the same audience adds 2 to the DC."),
      fields: PERFORMANCE_FIELDS,
      // Every tier above the first has a DC that the untrained cannot meet.
      outcome: ({ margin, trained }) => performance({ margin: trained ? margin : Math.min(margin, 0) }),
    }),

    check: task({ ...plainCheck({ id, checkRetry: RETRY }), untrained: true }),
    aid: task({ ...aidAnother({ id }), untrained: true }),
  },
);
