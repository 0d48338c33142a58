import * as climbing from "../common/climb.ts";
import { FALL, fallFeet, PROGRESS_FIELDS, progress, UNTIL_A_FALL } from "../common/helpers/losing-hold.ts";
import { choice, defineSkill, FULL_ROUND, flag, MOVE_ACTION, task } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

export const { skill, climb } = defineSkill(
  rules,
  {
    id: "climb",
    ability: "str",
    armorPenalty: 1,
    checkRetry: climbing.CLIMB_RETRY,
    checkMishap: FALL,
    modifiers: [{ race: "halfling", value: 2 }],
    everyTask: climbing.climbersKit,
    gaps: [
      "The sources stop after the table of DCs. They lack being attacked while climbing, climbing faster, pitons, catching a fall and the special cases, such as a climb speed.",
    ],
  },
  {
    climb: task({
      name: "Climb",
      summary:
        "The surface sets the DC, from 0 for a steep slope to 25 for a brick wall. Success moves you a quarter of your speed, or half in a full round. A failure gets you nowhere, and missing by 5 or more is a fall.",
      keywords: "wall cliff rope clamber shimmy tree scale",
      inputs: {
        surface: choice("Surface", climbing.SURFACES, climbing.SURFACE_OPTIONS),
        fullRound: flag("For a full round"),
        fallFeet,
        ...climbing.wallInputs,
      },
      reads: ["speed"],
      dc: climbing.SURFACE_DC,
      bonus: [climbing.ROPE_SYNERGY],
      blocked: [climbing.TOO_SMOOTH],
      notes: [
        {
          when: ({ character }) => character.climbSpeed > 0,
          reason: "The 3.0 sources have no rule for a climb speed, so it changes nothing here.",
        },
      ],
      inPrint: { time: "A move action at a quarter of your speed, or a full-round action at half" },
      time: ({ inputs }) => (inputs.fullRound ? FULL_ROUND : MOVE_ACTION),
      retry: climbing.CLIMB_RETRY,
      long: { ...UNTIL_A_FALL, isUpward: true, fullRoundInput: "fullRound" },
      fields: PROGRESS_FIELDS,
      outcomes: climbing.CLIMB_OUTCOMES,
      outcome: (roll) => progress(roll, "Climbs", roll.character.speed / (roll.inputs.fullRound ? 2 : 4)),
    }),
  },
);
