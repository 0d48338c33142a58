import { pace } from "../common/helpers/pace.ts";
import { barrierInputs, barriers, SHARED_DIE, SOUNDS } from "../common/listen.ts";
import { choice, defineSkill, NO_ACTION, opposedTask, passOrFail, type Retry, task } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

const CITE = "3.0 SRD, Listen";
const RETRY: Retry = {
  kind: "free",
  text: "Yes: listening again for something missed is a full-round action.",
  rounds: 1,
};

export const { skill, hear, hearSneaker } = defineSkill(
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
    ],
  },
  {
    hear: task({
      name: "Hear a sound",
      summary:
        "The sound sets the DC, from 0 for talking to 30 for a gliding owl. Add 1 for every 10 ft, 5 for each door and 15 for each stone wall in between.",
      example: { sound: "unarmored", distanceFeet: 30 },
      keywords: "noise door eavesdrop overhear conversation",
      inputs: { sound: choice("Sound", SOUNDS), ...barrierInputs },
      main: ["sound", "distanceFeet", "doors", "stoneWalls"],
      involves: { reaction: true },
      dc: [{ input: "sound" }, ...barriers(1, CITE)],
      notes: [SHARED_DIE],
      secret: true,
      time: NO_ACTION,
      retry: RETRY,
      outcomes: { failure: "Hears nothing", success: "Hears it" },
      outcome: passOrFail("Hears it.", "Hears nothing."),
    }),

    hearSneaker: opposedTask({
      name: "Hear someone sneaking",
      summary:
        "Your Listen check is set against the sneaker's Move Silently check. You take −1 for every 10 ft, −5 for each door and −15 for each stone wall in between.",
      keywords: "guard sentry keep watch",
      inputs: { pace: { ...pace, label: "Sneaker's pace" }, ...barrierInputs },
      main: ["pace", "distanceFeet"],
      involves: { reaction: true },
      otherSide: { answeredBy: "move-silently.sneak" },
      opposed: { who: "Sneaker", skill: "move-silently", terms: [{ input: "pace", cite: "3.0 SRD, Move Silently" }] },
      bonus: barriers(-1, CITE),
      notes: [SHARED_DIE],
      secret: true,
      time: NO_ACTION,
      retry: RETRY,
      outcomes: { failure: "Hears nothing", success: "Hears the sneaker" },
      outcome: passOrFail("Hears the sneaker.", "Hears nothing."),
    }),
  },
);
