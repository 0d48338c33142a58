import { observerInputs, observerTerms } from "../common/helpers/observers.ts";
import {
  PERFORMANCE_FIELDS,
  PERFORMANCE_OUTCOMES,
  POOR_VENUE,
  performance,
  performanceTiers,
  prosperousCity,
  ROUTINE_DC,
} from "../common/helpers/performance.ts";
import { AGAIN, IF_OBSERVED, lifting, palmInputs, palming, retry } from "../common/sleight-of-hand.ts";
import {
  costlyRetry,
  defineSkill,
  FREE_ACTION,
  flag,
  hours,
  lengthy,
  number,
  opposedTask,
  passOrFail,
  type Setup,
  STANDARD_ACTION,
  type Standing,
  task,
} from "../engine/authoring.ts";
import { aidAnother, plainCheck } from "../engine/general-tasks.ts";
import { CONCEALED_TERMS, concealedInputs, FRISKING } from "./helpers/concealing.ts";
import { rules } from "./rules.ts";

const id = "sleight-of-hand";
const HARDEST_UNTRAINED = 10;

const attemptInputs = { retry, freeAction: flag("As a free action", { upToCharacter: "As a standard action" }) };
const HASTE = { input: "freeAction", value: -20 } as const;
const RETRY = costlyRetry("Yes, at +10 DC on the same target after a failure, or before an observer who noticed.");

const OPEN_TO_ALL = { untrained: true, ability: ({ trained }: Standing) => (trained ? undefined : "dex") } as const;

const ATTEMPT = {
  ...OPEN_TO_ALL,
  bonus: [HASTE],
  inPrint: { time: "A standard action, or a free action at −20" },
  time: ({ inputs }: Setup<typeof attemptInputs>) => (inputs.freeAction ? FREE_ACTION : STANDARD_ACTION),
  retry: RETRY,
};

const WATCHER = { skill: "spot", terms: observerTerms(rules.source) };

const CONCEALING = {
  ...ATTEMPT,
  main: ["object", "baggyClothes"] as const,
  bonus: [...CONCEALED_TERMS, HASTE],
  notes: [
    {
      when: ({ inputs }: Setup<typeof attemptInputs>) => inputs.retry,
      reason: "With no DC to raise, a second try adds its 10 to the opponent's total.",
      explainsTarget: true,
    },
  ],
  outcomes: { failure: "Object is found", success: "Object stays hidden" },
  outcome: passOrFail("Keeps the object hidden.", "Fails to keep the object hidden."),
};

export const { skill, lift, palm, conceal, concealFromSearch, entertain } = defineSkill(
  rules,
  {
    id,
    ability: "dex",
    solo: true,
    trainedOnly: true,
    armorPenalty: 1,
    modifiers: [{ feat: "deft-hands", value: 2 }, { synergy: "bluff" }],
    everyTask: {
      blocked: [
        {
          when: ({ trained, ownDc }) => !trained && ownDc > HARDEST_UNTRAINED,
          goesByDc: true,
          reason: `Without training, no DC above ${HARDEST_UNTRAINED} can be met.`,
        },
      ],
      notes: [
        {
          when: ({ trained }) => !trained,
          reason: "Untrained, this is a bare Dexterity check.",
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
        inPrint:
          "Drawing a hidden weapon provokes no attack of opportunity. It is a standard action, or a move action with Quick Draw.",
      },
    ],
  },
  {
    lift: opposedTask({
      ...lifting,
      ...ATTEMPT,
      summary:
        "A result of 20 gets you a small item from someone. Whether or not you get it, that same result is set against their Spot check to see if they notice. Trying the same victim after a failure adds 10 to the DC, and doing it as a free action gives −20.",
      inputs: { ...attemptInputs, ...observerInputs },
      main: ["retry", "freeAction"],
      opposed: { who: "Victim", ...WATCHER },
    }),

    palm: opposedTask({
      ...palming,
      ...ATTEMPT,
      summary:
        "A DC 10 check makes something the size of a coin vanish into your hand. A close watcher's Spot check is set against your result: they may see the trick, but cannot stop it. Doing it as a free action gives −20.",
      inputs: { ...palmInputs, ...attemptInputs },
      opposed: { who: "Observer", ...WATCHER, ...IF_OBSERVED },
    }),

    conceal: opposedTask({
      name: "Hide an object from view",
      summary:
        "Your Sleight of Hand check is set against an observer's Spot check. You gain +2 for a dagger, +4 for something as tiny as a coin, and +2 in heavy or baggy clothes.",
      keywords: "conceal weapon dagger smuggle",
      ...CONCEALING,
      inputs: { ...concealedInputs, ...observerInputs, ...attemptInputs },
      opposed: { who: "Observer", skill: "spot", terms: [...WATCHER.terms, AGAIN] },
      otherSide: { answeredBy: "spot.notice" },
    }),

    concealFromSearch: opposedTask({
      name: "Hide an object from a frisking",
      summary:
        "Your Sleight of Hand check is set against the frisker's Search check, which gains +4. You gain +2 for a dagger, +4 for something as tiny as a coin, and +2 in heavy or baggy clothes.",
      keywords: "conceal weapon dagger smuggle pat down",
      ...CONCEALING,
      inputs: { ...concealedInputs, ...attemptInputs },
      opposed: { who: "Searcher", skill: "search", terms: [FRISKING, AGAIN] },
      otherSide: { answeredBy: "search.frisk" },
    }),

    entertain: task({
      name: "Entertain with tricks",
      summary:
        "Your tricks earn money as a performance would. A result of 10 brings 1d10 cp a day. In a prosperous city every 5 points more pays better, up to 3d6 gp at 30.",
      dcName: "a routine performance",
      keywords: "perform juggle legerdemain audience earn",
      ...OPEN_TO_ALL,
      inputs: {
        earlierFailures: number("Earlier failures", { max: 20, hint: "Before this audience." }),
        prosperousCity,
      },
      notes: [POOR_VENUE],
      dc: [
        { id: "base", label: "A routine performance", value: ROUTINE_DC },
        { input: "earlierFailures", value: 2, cite: "3.5 SRD, Perform" },
      ],
      time: lengthy("A day's performance", hours(2)),
      retry: costlyRetry("Yes, but each failure before the same audience adds 2 to the DC."),
      fields: PERFORMANCE_FIELDS,
      outcomes: PERFORMANCE_OUTCOMES,
      // The untrained reach only the tiers whose DC they may meet.
      tiers: (setup) =>
        performanceTiers(setup).filter(({ margin }) => setup.trained || setup.ownDc + margin <= HARDEST_UNTRAINED),
      outcome: ({ inputs, margin, trained, ownDc }) =>
        performance({ inputs, margin: trained ? margin : Math.min(margin, HARDEST_UNTRAINED - ownDc) }),
    }),

    check: task({ ...plainCheck({ id, checkRetry: RETRY }), ...OPEN_TO_ALL }),
    aid: task({ ...aidAnother({ id }), ...OPEN_TO_ALL }),
  },
);
