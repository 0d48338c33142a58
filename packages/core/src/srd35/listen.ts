import { pace } from "../common/helpers/pace.ts";
import { SHARED_DIE, SOUNDS } from "../common/listen.ts";
import {
  choice,
  defineSkill,
  FREE_ACTION,
  flag,
  NO_ACTION,
  type OutcomeSpec,
  opposedTask,
  type Retry,
  type Roll,
  type Rule,
  type TermSpec,
  task,
} from "../engine/authoring.ts";
import { DROWNED_OUT, earshotInputs, soundPath, WEATHER_PENALTY } from "./helpers/earshot.ts";
import { favoredEnemy } from "./helpers/favored-enemy.ts";
import { surface } from "./helpers/noisy-ground.ts";
import { FULL_SPEED_READING } from "./helpers/stealth.ts";
import { rules } from "./rules.ts";

const RETRY: Retry = { kind: "free", text: "Yes: listening again for something missed is a move action.", rounds: 0.5 };

const { cat, owl, ...louder } = SOUNDS;
const sound = choice(
  "Sound",
  {
    battle: ["A battle", -10],
    ...louder,
    whispering: ["People whispering", 15],
    cat,
    owl,
  },
  { default: "talking" },
);

const attention = {
  distracted: flag("Listener distracted"),
  asleep: flag("Listener asleep", { keywords: "asleep, sleeping, wake" }),
  fascinated: flag("Listener fascinated", { hint: "Counts only for a check made as a reaction." }),
};
type Attention = typeof attention;

const INATTENTION: TermSpec<Attention>[] = [
  { input: "asleep", value: -10 },
  { input: "fascinated", value: -4 },
];

const NOT_ATTENDING: Rule<Attention> = {
  when: ({ inputs }) => inputs.asleep || inputs.fascinated,
  reason: "A listener who is asleep or fascinated must roll.",
  inPrint: "A listener who is asleep or fascinated cannot take 10. A sleeper who succeeds wakes up.",
  cite: "3.5 SRD, Using Skills",
};

function heard({ success, inputs }: Roll<Attention>, what: string): OutcomeSpec<{ wakes: boolean }> {
  if (!success) return { id: "failure", text: inputs.asleep ? "Sleeps on." : "Hears nothing." };
  return { id: "success", text: `${inputs.asleep ? "Wakes, and hears" : "Hears"} ${what}.`, wakes: inputs.asleep };
}

export const { skill, hear, hearSneaker, locate } = defineSkill(
  rules,
  {
    id: "listen",
    ability: "wis",
    sense: "hearing",
    inAGroup: "anyone-notices",
    modifiers: [
      { race: "elf", value: 2 },
      { race: "gnome", value: 2 },
      { race: "half-elf", value: 1 },
      { race: "halfling", value: 2 },
      { feat: "alertness", value: 2 },
      { familiar: "bat", value: 3, cite: "3.5 SRD, Familiars" },
    ],
    everyTask: {
      ...favoredEnemy,
      notes: [
        ...favoredEnemy.notes,
        {
          when: ({ character, printed }) =>
            printed === undefined && character.familiar !== undefined && !character.hasFeat("alertness"),
          reason: "A familiar within arm's reach also grants Alertness: list the feat to count it.",
        },
      ],
    },
  },
  {
    hear: task({
      name: "Hear a sound",
      summary:
        "The sound sets the DC, from −10 for a battle and 0 for talking to 30 for a gliding owl. Add 1 for every 10 ft, 5 for each door, 15 for each stone wall, and 5 if you are distracted. Beat the DC by 10 to follow what is said.",
      example: { sound: "unarmored", distanceFeet: 30 },
      keywords: "noise door eavesdrop wake overhear conversation",
      inputs: { sound, ...earshotInputs, ...attention },
      main: ["sound", "distanceFeet", "doors", "stoneWalls"],
      involves: { reaction: true },
      dc: [{ input: "sound" }, ...soundPath(1), { input: "distracted", value: 5 }],
      bonus: [WEATHER_PENALTY, ...INATTENTION],
      blocked: [DROWNED_OUT],
      noTake10: [NOT_ATTENDING],
      notes: [SHARED_DIE],
      time: NO_ACTION,
      retry: RETRY,
      fields: { understood: false, wakes: false },
      outcomes: { failure: "Hears nothing", success: "Hears it", understood: "Follows the words" },
      outcome: (roll) =>
        roll.margin >= 10 && ["talking", "whispering"].includes(roll.inputs.sound)
          ? {
              understood: true,
              ...heard(roll, "it well enough to follow the words, in a known language"),
              id: "understood",
            }
          : heard(roll, "it"),
    }),

    hearSneaker: opposedTask({
      name: "Hear someone sneaking",
      summary:
        "Your Listen check is set against the sneaker's Move Silently check. You take −1 for every 10 ft, −5 for each door and −15 for each stone wall in between. Being distracted gives −5, and being asleep −10.",
      keywords: "guard sentry keep watch",
      inputs: { pace: { ...pace, label: "Sneaker's pace" }, surface, ...earshotInputs, ...attention },
      main: ["pace", "distanceFeet"],
      involves: { reaction: true },
      otherSide: { answeredBy: "move-silently.sneak" },
      opposed: {
        who: "Sneaker",
        skill: "move-silently",
        terms: [
          { input: "pace", cite: "3.5 SRD, Move Silently" },
          { input: "surface", cite: "3.5 SRD, Move Silently" },
        ],
      },
      bonus: [...soundPath(-1), WEATHER_PENALTY, { input: "distracted", value: -5 }, ...INATTENTION],
      blocked: [DROWNED_OUT],
      noTake10: [NOT_ATTENDING],
      notes: [SHARED_DIE, FULL_SPEED_READING],
      time: NO_ACTION,
      retry: RETRY,
      fields: { wakes: false },
      outcomes: { failure: "Hears nothing", success: "Hears the sneaker" },
      outcome: (roll) => heard(roll, "the sneaker"),
    }),

    locate: opposedTask({
      name: "Locate an unseen creature",
      summary:
        "Your Listen check is set against the creature's Move Silently check, or against DC 0 if it fights or speaks, at −1 for every 10 ft. Success tells you roughly where it is. Succeed by 20 to know the exact spot.",
      dcName: "a creature that fights or speaks",
      keywords: "invisible darkness blind pinpoint",
      cite: "3.5 SRD, Invisibility",
      inputs: {
        activity: choice("The creature is", {
          half: "Moving at half speed",
          full: ["Moving at full speed", -4],
          running: ["Running or charging", -20],
          noisy: "Fighting or speaking",
        }),
        ...earshotInputs,
        distracted: attention.distracted,
      },
      main: ["activity", "distanceFeet"],
      otherSide: { answeredBy: "move-silently.sneak", shares: { activity: "pace" } },
      dc: [
        {
          id: "base",
          label: "Fighting or speaking",
          value: 0,
          formula: "0, with no opposed roll, if the creature fights or speaks",
          condition: "with no opposed roll",
          when: ({ inputs }) => inputs.activity === "noisy",
        },
      ],
      opposed: {
        who: "Creature",
        skill: "move-silently",
        terms: [{ input: "activity" }],
        ties: "actor",
        onlyIf: { activity: ["half", "full", "running"] },
      },
      bonus: [...soundPath(-1), WEATHER_PENALTY, { input: "distracted", value: -5, cite: "3.5 SRD, Listen" }],
      blocked: [DROWNED_OUT],
      notes: [
        {
          when: ({ inputs }) => inputs.activity === "full",
          reason: "The table for invisible creatures gives −4 at full speed, where Move Silently gives −5.",
        },
      ],
      time: FREE_ACTION,
      retry: { kind: "free", text: "Yes, once each round." },
      fields: { pinpointed: false },
      outcomes: { failure: "Hears nothing", success: "Hears roughly where", pinpointed: "Pinpoints it" },
      outcome({ success, margin }) {
        if (!success) return { id: "failure", text: "Hears nothing." };
        return margin >= 20
          ? { id: "pinpointed", text: "Hears exactly where it is, though it stays unseen.", pinpointed: true }
          : { id: "success", text: "Hears roughly where it is." };
      },
    }),
  },
);
