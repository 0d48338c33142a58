import { baseAttackOf, isMindless } from "../character/resisting.ts";
import * as bluffing from "../common/bluff.ts";
import { opponentUnaware, UNAWARE } from "../common/bluff.ts";
import { risky } from "../common/helpers/reluctance.ts";
import { MESSAGE_FIELDS, MESSAGE_OUTCOMES, messageSent } from "../common/helpers/secret-messages.ts";
import type { Character } from "../engine/actor.ts";
import {
  choice,
  costlyRetry,
  defineSkill,
  freeRetry,
  MOVE_ACTION,
  NO_ACTION,
  noRetry,
  number,
  opposedTask,
  STANDARD_ACTION,
  task,
} from "../engine/authoring.ts";
import type { OwnValue } from "../engine/other-side.ts";
import { believability } from "./helpers/believability.ts";
import { UNDERDRESSED, underdressed } from "./helpers/court-dress.ts";
import { favoredEnemy } from "./helpers/favored-enemy.ts";
import { TIE_GOES_TO_TARGET } from "./helpers/strict-tie.ts";
import { rules } from "./rules.ts";

const TOO_SUSPICIOUS = noRetry("Generally not in the same circumstances: failure makes the target suspicious.");

function kindOfMind(target: Character): OwnValue | undefined {
  if (isMindless(target)) return { value: "mindless" };
  return target.score("int") <= 2 ? { value: "animal" } : bluffing.shapeOf(target);
}

export const { skill, lie, feint, divert, sendMessage } = defineSkill(
  rules,
  {
    id: "bluff",
    ability: "cha",
    modifiers: [
      { feat: "persuasive", value: 2 },
      { familiar: "snake", value: 3 },
    ],
    everyTask: favoredEnemy,
    checkRetry: TOO_SUSPICIOUS,
  },
  {
    lie: opposedTask({
      ...bluffing.LIE,
      summary:
        "Your Bluff check is set against the target's Sense Motive check. Win, and they believe you, usually for a round at most. They take −5 if they want to believe you, and gain +5, +10 or +20 as the story grows less likely or asks more of them.",
      inputs: { believability, risky, underdressed, opponentUnaware },
      bonus: [UNDERDRESSED],
      retry: TOO_SUSPICIOUS,
    }),

    feint: opposedTask({
      ...bluffing.FEINT,
      summary:
        "As a standard action, your Bluff check is set against the foe's Sense Motive check plus its base attack bonus. You take −4 if it is not humanoid, or −8 if it has an animal's mind. Win, and its Dexterity does not help its AC against your next melee attack, if you make it by your next turn.",
      inputs: {
        opponentBaseAttack: number("Target's base attack bonus", { max: 100 }),
        creature: choice("Target", {
          humanoid: "Humanoid",
          nonhumanoid: ["Nonhumanoid", -4],
          animal: ["Intelligence 1 or 2", -8],
          mindless: "No Intelligence",
        }),
        opponentUnaware,
      },
      main: ["opponentBaseAttack", "creature"],
      opposed: { who: "Target", skill: "sense-motive", terms: [{ input: "opponentBaseAttack" }], ties: "opponent" },
      otherSide: { fills: { opponentBaseAttack: baseAttackOf }, implies: { creature: kindOfMind } },
      bonus: [{ input: "creature" }],
      blocked: [
        UNAWARE,
        { when: ({ inputs }) => inputs.creature === "mindless", reason: "No feint works on a mindless creature." },
      ],
      notes: [
        TIE_GOES_TO_TARGET,
        {
          when: ({ inputs }) => inputs.creature === "animal",
          reason: "The penalty for animal Intelligence replaces the one for a nonhumanoid.",
        },
      ],
      reads: ["feat:improved-feint"],
      inPrint: { time: "A standard action, or a move action with Improved Feint" },
      solo: true,
      time: ({ character }) => (character.hasFeat("improved-feint") ? MOVE_ACTION : STANDARD_ACTION),
      retry: freeRetry("Yes, freely."),
      outcome: bluffing.feinted("melee attack"),
    }),

    divert: opposedTask({
      name: "Create a diversion to hide",
      summary:
        "Your Bluff check is set against the observer's Sense Motive check. Win, and you may try a Hide check at −10 while they look away. Cover must lie within about 1 ft for each of your ranks in Hide.",
      keywords: "distract look behind you",
      inputs: { opponentUnaware },
      main: [],
      opposed: { who: "Observer", skill: "sense-motive" },
      blocked: [UNAWARE],
      time: STANDARD_ACTION,
      retry: TOO_SUSPICIOUS,
      fields: { hideModifier: 0 },
      outcomes: { failure: "Still watched", success: "Can try to hide" },
      outcome: ({ success }) =>
        success
          ? {
              id: "success",
              text: "Wins a moment for a Hide check at −10, if cover lies within about 1 ft for each of the ranks in Hide. Provokes no attack of opportunity.",
              hideModifier: -10,
            }
          : { id: "failure", text: "Is still watched, but provokes no attack of opportunity." },
    }),

    sendMessage: task({
      name: "Send a secret message",
      summary:
        "Hiding a message in ordinary talk is DC 15 if it is simple, and DC 20 if it is complex. A failure means that it does not get across. Miss by 5 or more and you convey something false.",
      dcName: "sending the secret message",
      keywords: 'innuendo hint code "pass message"',
      inputs: { message: choice("Message", { simple: ["A simple message", 15], complex: ["A complex message", 20] }) },
      dc: [{ input: "message" }],
      notes: [{ reason: "Anyone listening may oppose this same result with a Sense Motive check, to intercept it." }],
      time: NO_ACTION,
      retry: costlyRetry("Once a round, and each try can be misread."),
      fields: MESSAGE_FIELDS,
      outcomes: MESSAGE_OUTCOMES,
      outcome: messageSent,
    }),
  },
);
