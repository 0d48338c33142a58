import {
  animals,
  HALFWAY_CHECK,
  hitDice,
  interrupted,
  REARING_OUTCOMES,
  rearingOutcome,
  THREE_AT_MOST,
  UNBROKEN_WORK,
} from "../common/handle-animal.ts";
import {
  count,
  defineSkill,
  FREE_ACTION,
  FULL_ROUND,
  flag,
  freeRetry,
  lengthy,
  MOVE_ACTION,
  noRetry,
  number,
  type OutcomeSpec,
  passOrFail,
  type Rule,
  type Standing,
  type Time,
  task,
  weeks,
} from "../engine/authoring.ts";
import { COURSES, PURPOSE_TABLE, purpose, trick } from "./helpers/handle-animal-tricks.ts";
import { rules } from "./rules.ts";

const TRICKS_PER_INTELLIGENCE = 3;

const companion = flag("Own animal companion");
const notAnimal = flag("Not an animal", { hint: "Another kind of creature, with Intelligence 1 or 2." });
const NOT_ANIMAL = { input: "notAnimal", value: 5 } as const;

/** The druid level that an animal companion goes by, or 0 for someone who has none. */
const companionLevel = ({ character: { level } }: Standing): number =>
  Math.max(level("druid"), level("ranger") >= 4 ? Math.floor(level("ranger") / 2) : 0);

const command = (name: string, summary: string, keywords: string, dc: number, time: Time, companionTime: Time) =>
  task({
    name,
    summary,
    keywords,
    inputs: {
      wounded: flag("Hurt", { hint: "Wounded, or with nonlethal or ability damage." }),
      companion,
      notAnimal,
      wild: flag("Not domestic"),
    },
    untrained: true,
    ability: ({ trained }) => (trained ? undefined : "cha"),
    dc: [dc, { input: "wounded", value: 2 }, NOT_ANIMAL],
    blocked: [
      {
        when: ({ trained, inputs }) => !trained && !inputs.companion && (inputs.wild || inputs.notAnimal),
        reason: "With no ranks, a handler can command only a domestic animal or their own companion.",
      },
    ],
    notes: [
      {
        when: ({ trained }) => !trained,
        reason: ({ inputs }) =>
          `With no ranks this is a Charisma check${inputs.companion ? ", to which a companion still adds +4" : ""}.`,
      },
    ],
    inPrint: { time: `${time.text}, or ${companionTime.text.toLowerCase()} for your own animal companion` },
    time: ({ inputs }) => (inputs.companion ? companionTime : time),
    retry: freeRetry(),
    outcomes: { failure: "Does not obey", success: "Obeys" },
    outcome: passOrFail("The animal does it on its next action.", "The animal does not obey."),
  });

const pupil = {
  animalIntelligence: number("Its Intelligence", { min: 1, max: 2, default: 2 }),
  knownTricks: number("Other tricks known", { max: 6, hint: "Leave out a companion's bonus tricks." }),
  notAnimal,
  interrupted,
};
const scent = flag("It has scent", { default: true });

const NEEDS_SCENT: Rule<{ scent: typeof scent }> = {
  when: ({ inputs }) => !inputs.scent,
  reason: "Only an animal with scent can learn to track.",
};

const hasNoRoom = (inputs: { animalIntelligence: number; knownTricks: number }, tricks: number): boolean =>
  inputs.knownTricks + tricks > inputs.animalIntelligence * TRICKS_PER_INTELLIGENCE;
const NO_ROOM = "An animal can learn three tricks with Intelligence 1, and six with Intelligence 2.";

const LESSON_FIELDS = { tricksLearned: 0, days: 0 };

function lesson(success: boolean, what: string, tricks: number, length: number): OutcomeSpec<typeof LESSON_FIELDS> {
  const days = length * 7;
  return success
    ? { id: "success", text: `The animal learns ${what} in ${count(length, "week")}.`, tricksLearned: tricks, days }
    : { id: "failure", text: `The animal learns nothing, after ${count(days / 2, "day")} of work.`, days: days / 2 };
}

const slotsFor = (id: typeof trick.default): number => (id === "attack-anything" ? 2 : 1);
const FIRST_PURPOSE = { purpose: Object.keys(COURSES).filter((id) => id !== "combat-riding-upgrade") };

export const { skill, handle, push, teach, train, rear } = defineSkill(
  rules,
  {
    id: "handle-animal",
    ability: "cha",
    trainedOnly: true,
    modifiers: [{ feat: "animal-affinity", value: 2 }],
    everyTask: {
      inputs: { companion },
      bonus: [{ input: "companion", value: 4, type: "circumstance" }],
      needs: [
        {
          classes: ["druid"],
          when: (setup) => setup.inputs.companion && companionLevel(setup) === 0,
          reason: "Only a druid, or a ranger of 4th level, has an animal companion.",
          assumes: "a druid or ranger",
        },
      ],
    },
    effects: [
      {
        id: "bonus-tricks",
        label: "Companion's bonus tricks",
        value: (standing) => {
          const level = Math.min(companionLevel(standing), 20);
          return level && 1 + Math.floor(level / 3);
        },
        text: (value) =>
          value
            ? `The animal companion knows ${count(value, "bonus trick")}, beyond its limit and with no teaching.`
            : "Only the companion of a druid or ranger knows bonus tricks.",
        inPrint:
          "An animal companion knows 1 bonus trick, and 1 more for every 3 druid levels. A ranger counts half their level. These need no teaching, and do not count toward its limit.",
        cite: "3.5 SRD, Druid",
      },
      {
        id: "wild-empathy",
        label: "Wild empathy",
        value: ({ ranks = 0 }) => (ranks >= 5 ? 2 : 0),
        text: (value) => `${value ? "Gives" : "5 ranks would give"} +2 on wild empathy checks.`,
        inPrint: "",
      },
    ],
    references: [PURPOSE_TABLE],
    gaps: ["The entry gives no time for rearing an animal."],
  },
  {
    handle: command(
      "Handle an animal",
      "A DC 10 check, as a move action, gets an animal to do a trick that it knows. The DC is 2 higher if it is hurt.",
      "command known trick dog horse",
      10,
      MOVE_ACTION,
      FREE_ACTION,
    ),
    push: command(
      "Push an animal",
      "A DC 25 check, over a full round, gets an animal to do a trick that it was never taught, or to make a forced march. The DC is 2 higher if it is hurt.",
      'unknown trick "forced march" hustle',
      25,
      FULL_ROUND,
      MOVE_ACTION,
    ),

    teach: task({
      name: "Teach an animal a trick",
      summary:
        "One trick takes a week and a check of DC 15 or 20. An animal has room for three tricks at Intelligence 1, and six at Intelligence 2.",
      keywords: "dog horse",
      inputs: { trick, ...pupil, scent: { ...scent, onlyIf: { trick: ["track"] } } },
      dc: [{ input: "trick" }, NOT_ANIMAL],
      blocked: [
        { when: ({ inputs }) => hasNoRoom(inputs, slotsFor(inputs.trick)), reason: NO_ROOM },
        NEEDS_SCENT,
        UNBROKEN_WORK,
      ],
      notes: [
        HALFWAY_CHECK,
        {
          when: ({ inputs }) => slotsFor(inputs.trick) > 1,
          reason: "As two tricks, the plain attack included, this is taken to need two weeks and one check.",
        },
      ],
      inPrint: { time: "1 week for each trick" },
      time: ({ inputs }) => weeks(slotsFor(inputs.trick)),
      retry: freeRetry(),
      fields: LESSON_FIELDS,
      outcomes: { failure: "Learns nothing", success: "Learns the trick" },
      outcome: ({ success, inputs }) => lesson(success, "the trick", slotsFor(inputs.trick), slotsFor(inputs.trick)),
    }),

    train: task({
      name: "Train an animal for a purpose",
      summary:
        "One check, of DC 15 or 20, teaches a whole set of tricks for a job such as riding or guarding. It takes two to six weeks, and an animal can have only one such job.",
      keywords: "dog horse",
      inputs: {
        purpose,
        ...pupil,
        // The upgrade replaces the old purpose and every trick, so neither can stand in its way.
        knownTricks: { ...pupil.knownTricks, onlyIf: FIRST_PURPOSE },
        hasPurpose: flag("Already has a purpose", { onlyIf: FIRST_PURPOSE }),
        scent: { ...scent, onlyIf: { purpose: ["hunting"] } },
      },
      dc: [{ input: "purpose" }, NOT_ANIMAL],
      blocked: [
        { when: ({ inputs }) => inputs.hasPurpose, reason: "An animal can have only one general purpose." },
        { when: ({ inputs }) => hasNoRoom(inputs, COURSES[inputs.purpose].tricks.length), reason: NO_ROOM },
        NEEDS_SCENT,
        UNBROKEN_WORK,
      ],
      notes: [
        HALFWAY_CHECK,
        {
          when: ({ inputs }) => inputs.purpose === "combat-riding-upgrade",
          reason: "The new tricks replace every trick that the animal knew.",
          inPrint: "Training a riding animal for combat replaces every trick that it knew.",
        },
      ],
      inPrint: { time: "1 week for each new trick, as the table of purposes shows" },
      time: ({ inputs }) => weeks(COURSES[inputs.purpose].weeks),
      retry: freeRetry(),
      fields: LESSON_FIELDS,
      outcomes: { failure: "Learns nothing", success: "Learns its tricks" },
      outcome({ success, inputs }) {
        const { tricks, weeks: length } = COURSES[inputs.purpose];
        return lesson(success, `its tricks (${tricks.join(", ")})`, tricks.length, length);
      },
    }),

    rear: task({
      name: "Rear a wild animal",
      summary:
        "Raising a wild animal from infancy to be tame has a DC of 15 plus its Hit Dice. You can raise three of a kind together, and you get one try.",
      keywords: "raise domesticate tame",
      inputs: { hitDice, notAnimal, animals, interrupted },
      main: ["hitDice", "notAnimal"],
      dc: [15, { input: "hitDice" }, NOT_ANIMAL],
      blocked: [THREE_AT_MOST, UNBROKEN_WORK],
      notes: [
        HALFWAY_CHECK,
        { reason: "Animals reared together must be of one kind. They can learn tricks meanwhile." },
      ],
      time: lengthy("From infancy until it is grown", weeks(1)),
      retry: noRetry(),
      outcomes: REARING_OUTCOMES,
      outcome: rearingOutcome,
    }),
  },
);
