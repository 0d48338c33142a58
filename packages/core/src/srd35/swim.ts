import {
  GOING_UNDER,
  resistingFatigue,
  roundsUnderwater,
  SWIM_RETRY,
  swimInputs,
  swimming,
  swum,
} from "../common/swim.ts";
import { costlyRetry, defineSkill, NO_ACTION, number, type Situation, task } from "../engine/authoring.ts";
import * as diving from "./helpers/diving.ts";
import * as hazards from "./helpers/swim-hazards.ts";
import { hasSwimSpeed } from "./helpers/swim-hazards.ts";
import { rules } from "./rules.ts";

const water = {
  ...swimInputs.water,
  hint: "A fast river is rough, and rapids are stormy. A flood makes a river one step worse.",
};

const inWater = {
  automatic: [{ when: hasSwimSpeed, reason: "With a swim speed, no check is needed." }],
  noTake10: [
    {
      when: (setup: Situation<{ water: typeof water }>) => setup.inputs.water === "stormy" && !hasSwimSpeed(setup),
      reason: "No one without a swim speed can take 10 in stormy water.",
    },
  ],
};

const breathInputs = {
  roundsUnderwater: { ...roundsUnderwater, default: 10 },
  busyRounds: number("Rounds of effort", {
    unit: "rounds",
    max: 1000,
    hint: "Those in which a standard or full-round action was taken.",
  }),
};

/** Rounds completed since the breath ran out. Negative while some is left. */
function roundsOverdue({ inputs, character }: Situation<typeof breathInputs>): number {
  const score = character.score("con");
  // A round of effort uses two rounds of breath, so effort can at most halve it.
  const lost = Math.min(inputs.busyRounds, inputs.roundsUnderwater, Math.floor(score / 2));
  return inputs.roundsUnderwater - (score - lost);
}

export const { skill, swim, resistFatigue, holdBreath, dive, escapeQuicksand, escapeRapids, resistCurrent } =
  defineSkill(
    rules,
    {
      id: "swim",
      ability: "str",
      inAGroup: "each-alone",
      checkRetry: SWIM_RETRY,
      checkMishap: GOING_UNDER,
      armorPenalty: 2,
      modifiers: [
        { feat: "athletic", value: 2 },
        { id: "swim-speed", label: "Swim speed", value: 8, type: "racial", condition: "", when: hasSwimSpeed },
      ],
      everyTask: {
        reads: ["swimSpeed"],
        alwaysTake10: [{ when: hasSwimSpeed, reason: "A swim speed always allows taking 10." }],
      },
    },
    {
      swim: task({
        ...swimming,
        summary:
          "Calm water is DC 10, rough water 15 and stormy water 20, and your check penalty for armor and load counts double. Success moves you a quarter of your speed, or half in a full round. A failure gets you nowhere, and missing by 5 or more puts you under, holding your breath.",
        ...inWater,
        inputs: { ...swimInputs, water },
        notes: [
          { when: (setup) => !hasSwimSpeed(setup), reason: "Check once each round in the water." },
          {
            when: hasSwimSpeed,
            reason: "With a swim speed, the swimmer can also run, in a straight line.",
            inPrint: true,
          },
        ],
        outcome: (roll) => swum(roll, "Goes under, holding their breath.", roll.character.swimSpeed || undefined),
      }),

      resistFatigue: task({
        ...resistingFatigue("nonlethal"),
        ...inWater,
        inputs: { water },
        notes: [{ when: hasSwimSpeed, reason: "A swim speed is read as sparing the hourly check too." }],
      }),

      holdBreath: task({
        name: "Hold your breath",
        summary:
          "Your breath lasts 1 round for each point of Constitution, and runs out twice as fast while you exert yourself. After that, each round takes a Constitution check, starting at DC 10 and rising by 1. Fail, and you start to drown.",
        dcName: "a Constitution check",
        keywords: "underwater drown air",
        inputs: breathInputs,
        reads: ["abilities"],
        ability: () => "con",
        dc: [
          10,
          {
            id: "overdue",
            label: "Earlier checks",
            formula: "+1 for each",
            value: (situation) => Math.max(0, roundsOverdue(situation)),
          },
        ],
        bonus: [{ feat: "endurance", value: 4 }],
        automatic: [
          {
            when: (setup) => roundsOverdue(setup) < 0,
            reason: "There is still breath enough for this round.",
            inPrint: false,
          },
        ],
        // A swim speed lets a creature take 10 on Swim checks, and this is not one.
        noTake10: [
          {
            when: ({ inputs }: Situation) => inputs.threatened === true,
            reason: "No one can take 10 on this while threatened.",
            inPrint: false,
          },
        ],
        notes: [
          {
            reason:
              "Follows Swim, where breath lasts 1 round per point of Constitution. The drowning rules allow twice that.",
          },
          { when: ({ character }) => character.actor.abilities?.con === undefined, reason: "Assumes Constitution 10." },
        ],
        time: NO_ACTION,
        retry: costlyRetry("Each round, at a DC 1 higher. A failure starts drowning."),
        fields: { drowning: false },
        outcomes: { failure: "Starts to drown", success: "Holds out" },
        outcome: ({ success }) =>
          success
            ? { id: "success", text: "Holds out for another round." }
            : {
                id: "failure",
                text: "Starts to drown: unconscious at 0 hit points now, dying next round, and dead the round after.",
                drowning: true,
              },
      }),

      dive: diving.dive,
      escapeQuicksand: hazards.escapeQuicksand,
      escapeRapids: hazards.escapeRapids,
      resistCurrent: hazards.resistCurrent,
    },
  );
