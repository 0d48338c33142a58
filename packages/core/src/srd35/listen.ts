import { barrierInputs, barriers, pace, SHARED_DIE, SOUNDS } from "../common/hearing.ts";
import {
  choice,
  defineSkill,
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
import { favoredEnemy } from "./favored-enemy.ts";
import { surface } from "./noisy-ground.ts";
import { rules } from "./rules.ts";

const CITE = "3.5 SRD, Listen";
const RETRY: Retry = { kind: "free", text: "Yes: listening again for something missed is a move action.", rounds: 0.5 };

const { talking, "medium-armor": mediumArmor, unarmored, rogue, cat, owl } = SOUNDS;
const sound = choice(
  "Sound",
  {
    battle: ["A battle", -10],
    talking,
    "medium-armor": mediumArmor,
    unarmored,
    rogue,
    whispering: ["People whispering", 15],
    cat,
    owl,
  },
  { default: "talking" },
);

const attention = {
  distracted: flag("Listener distracted"),
  asleep: flag("Listener asleep"),
  fascinated: flag("Listener fascinated", { hint: "Counts only for a check made as a reaction." }),
};
type Attention = typeof attention;

const INATTENTION: TermSpec<Attention>[] = [
  { input: "asleep", value: -10 },
  { input: "fascinated", value: -4 },
];

const NOT_ATTENDING: Rule<Attention> = {
  when: ({ inputs }) => inputs.distracted || inputs.asleep || inputs.fascinated,
  reason: "A listener who is distracted, asleep or fascinated must roll.",
  cite: "3.5 SRD, Using Skills",
};

function heard({ success, inputs }: Roll<Attention>, what: string): OutcomeSpec<{ wakes: boolean }> {
  if (!success) return { id: "failure", text: inputs.asleep ? "Sleeps on." : "Hears nothing." };
  return { id: "success", text: `${inputs.asleep ? "Wakes, and hears" : "Hears"} ${what}.`, wakes: inputs.asleep };
}

export const { skill, hear, hearSneaker } = defineSkill(
  rules,
  {
    id: "listen",
    ability: "wis",
    modifiers: [
      { race: "elf", value: 2 },
      { race: "gnome", value: 2 },
      { race: "half-elf", value: 1 },
      { race: "halfling", value: 2 },
      { feat: "alertness", value: 2 },
      { familiar: "bat", value: 3, cite: "3.5 SRD, Familiars" },
    ],
    everyTask: favoredEnemy,
  },
  {
    hear: task({
      name: "Hear a sound",
      keywords: "noise door eavesdrop wake",
      inputs: { sound, ...barrierInputs, ...attention },
      main: ["sound", "distanceFeet", "doors", "stoneWalls"],
      dc: [{ input: "sound" }, ...barriers(1, CITE), { input: "distracted", value: 5 }],
      bonus: INATTENTION,
      noTake10: [NOT_ATTENDING],
      notes: [SHARED_DIE],
      time: NO_ACTION,
      retry: RETRY,
      fields: { understood: false, wakes: false },
      outcome: (roll) =>
        roll.margin >= 10 && ["talking", "whispering"].includes(roll.inputs.sound)
          ? {
              ...heard(roll, "it well enough to follow the words, in a known language"),
              id: "understood",
              understood: true,
            }
          : heard(roll, "it"),
    }),

    hearSneaker: opposedTask({
      name: "Hear someone sneaking",
      keywords: "guard sentry",
      inputs: { pace: { ...pace, label: "Sneaker's pace" }, surface, ...barrierInputs, ...attention },
      main: ["pace", "distanceFeet"],
      opposed: {
        who: "Sneaker",
        skill: "move-silently",
        terms: [
          { input: "pace", cite: "3.5 SRD, Move Silently" },
          { input: "surface", cite: "3.5 SRD, Move Silently" },
        ],
      },
      bonus: [...barriers(-1, CITE), { input: "distracted", value: -5 }, ...INATTENTION],
      noTake10: [NOT_ATTENDING],
      notes: [SHARED_DIE],
      time: NO_ACTION,
      retry: RETRY,
      fields: { wakes: false },
      outcome: (roll) => heard(roll, "the sneaker"),
    }),
  },
);
