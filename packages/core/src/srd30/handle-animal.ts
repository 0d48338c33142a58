import * as handling from "../common/handle-animal.ts";
import { animals, hitDice, interrupted } from "../common/handle-animal.ts";
import {
  count,
  DM_SETS_TIME,
  defineSkill,
  flag,
  freeRetry,
  lengthy,
  noRetry,
  passOrFail,
  task,
  weeks,
} from "../engine/authoring.ts";
import { rules } from "./rules.ts";

const TWO_MONTHS = lengthy("2 months", weeks(8));
const LONG_WORK = {
  notes: [handling.HALFWAY_CHECK],
  retry: noRetry("No: a failure ends all attempts on that animal."),
};

const command = (name: string, summary: string, keywords: string, dc: number) =>
  task({
    name,
    summary,
    keywords,
    dc: [dc],
    time: DM_SETS_TIME,
    retry: freeRetry("Assumed to be allowed, as the sources lack this rule."),
    outcomes: { failure: "Does not obey", success: "Obeys" },
    outcome: passOrFail("The animal obeys.", "The animal does not obey."),
  });

const wildWork = (dc: number) =>
  ({
    ...LONG_WORK,
    inputs: { hitDice, notAnimal: flag("A beast, not an animal"), interrupted },
    main: ["hitDice", "notAnimal"],
    dc: [dc, { input: "hitDice" }, { input: "notAnimal", value: 5 }],
    blocked: [handling.UNBROKEN_WORK],
  }) as const;

export const { skill, handle, push, teach, train, rear } = defineSkill(
  rules,
  {
    id: "handle-animal",
    ability: "cha",
    trainedOnly: true,
    effects: [
      {
        id: "animal-types",
        label: "Kinds of animal to teach",
        value: ({ ranks = 0 }) => ranks,
        text: (value) => `Can teach ${count(value, "kind")} of animal: one for each rank.`,
        inPrint: "A handler can teach one kind of animal for each rank.",
      },
    ],
    gaps: [
      "The sources stop within the descriptions of the tasks.",
      "They lack any untrained use, any synergy, and the rule for retrying a command.",
    ],
  },
  {
    handle: command(
      "Handle a domestic animal",
      "A DC 10 check gets a tame animal to obey you. The DM decides how long that takes.",
      "command drive dog horse",
      10,
    ),
    push: command(
      "Push a domestic animal",
      "Pushing a tame animal is DC 15, where plain handling is DC 10. The DM decides what counts as pushing, and how long it takes.",
      "urge force",
      15,
    ),

    teach: task({
      ...LONG_WORK,
      name: "Teach an animal tasks",
      summary:
        "Two months of work and a DC 15 check teach an animal the tasks of one purpose, or DC 20 if they are unusual. You can teach three animals at once. After a failure, you cannot try again with that animal.",
      keywords: "trick purpose train dog horse",
      inputs: { unusual: flag("Unusual tasks"), animals, interrupted },
      main: ["unusual"],
      dc: [15, { input: "unusual", value: 5 }],
      blocked: [handling.THREE_AT_MOST, handling.UNBROKEN_WORK],
      time: TWO_MONTHS,
      outcomes: { failure: "Learns nothing", success: "Learns" },
      outcome: passOrFail("The animal learns the tasks of one general purpose.", "The animal learns nothing."),
    }),

    train: task({
      ...wildWork(20),
      name: "Train a wild animal or beast",
      summary:
        "Training takes two months, and has a DC of 20 plus the creature's Hit Dice, or 5 more for a beast. After a failure, you cannot try again with that creature.",
      keywords: "tame break",
      time: TWO_MONTHS,
      outcomes: { failure: "Stays untrained", success: "Trains it" },
      outcome: passOrFail("Trains it.", "Fails to train it."),
    }),

    rear: task({
      ...wildWork(15),
      name: "Rear a wild animal or beast",
      summary:
        "Raising a wild creature to be tame takes a year, and has a DC of 15 plus its Hit Dice, or 5 more for a beast. After a failure, you cannot try again with that creature.",
      keywords: "raise domesticate tame",
      time: lengthy("1 year", weeks(52)),
      outcomes: handling.REARING_OUTCOMES,
      outcome: handling.rearingOutcome,
    }),
  },
);
