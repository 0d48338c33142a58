import * as tumbling from "../common/tumble.ts";
import { costlyRetry, defineSkill, type OutcomeSpec, PART_OF_MOVEMENT, type Roll, task } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

const AMONG_FOES = {
  combat: true,
  time: PART_OF_MOVEMENT,
  retry: costlyRetry("Once a round, and failure draws attacks."),
  fields: tumbling.TUMBLE_FIELDS,
};

const tumbles =
  (where: string) =>
  ({ success }: Pick<Roll, "success">): OutcomeSpec<typeof tumbling.TUMBLE_FIELDS> => ({
    id: success ? "success" : "failure",
    text: `Tumbles up to 20 ft ${where}, ${success ? "and provokes no" : "but provokes"} attacks of opportunity.`,
    feet: 20,
    provokes: !success,
  });

export const { skill, past, through, softenFall, entertain } = defineSkill(
  rules,
  {
    id: "tumble",
    ability: "dex",
    inAGroup: "each-alone",
    trainedOnly: true,
    armorPenalty: 1,
    modifiers: [{ synergy: "jump" }],
    everyTask: tumbling.needsFullSpeed,
    checkRetry: tumbling.USUALLY_ONCE,
    effects: tumbling.DODGE_BONUSES,
  },
  {
    past: task({
      name: "Tumble past foes",
      summary:
        "A DC 15 check lets you tumble up to 20 ft past foes without drawing attacks of opportunity. If you fail you still move, but they can attack.",
      keywords: "attack of opportunity dodge AoO avoid around",
      dc: [15],
      ...AMONG_FOES,
      outcomes: tumbling.PAST_OUTCOMES,
      outcome: tumbles("past the foes"),
    }),

    through: task({
      name: "Tumble through foes",
      summary:
        "A DC 25 check lets you tumble up to 20 ft through spaces that foes hold, without drawing attacks of opportunity. If you fail you still move, but they can attack.",
      keywords: "attack of opportunity occupied square space AoO",
      dc: [25],
      ...AMONG_FOES,
      outcomes: tumbling.PAST_OUTCOMES,
      outcome: tumbles("through the foes' spaces"),
    }),

    softenFall: tumbling.softenFall,
    entertain: tumbling.entertain,
  },
);
