import {
  costlyRetry,
  defineSkill,
  flag,
  freeRetry,
  NO_ACTION,
  noRetry,
  number,
  passOrFail,
  task,
} from "../engine/authoring.ts";
import { rules } from "./rules.ts";

const saveDc = (label: string) => number(label, { max: 100, default: 15 });

export const { skill, memorize, recall, resistFear, toleratePoison, resistDying, actDisabled, ignoreCaltrop } =
  defineSkill(
    rules,
    {
      id: "autohypnosis",
      ability: "wis",
      inAGroup: "each-alone",
      trainedOnly: true,
      modifiers: [{ synergy: "concentration" }],
      checkRetry: noRetry("No: only memorizing and willpower allow another try."),
    },
    {
      memorize: task({
        name: "Memorize a page",
        summary:
          "A DC 15 check fixes one page, of up to 800 words, in your memory for good. You need not understand it, but it cannot be magical writing.",
        keywords: "remember text numbers verse diagram",
        inputs: { magicalWriting: flag("Magical or similarly exotic writing") },
        dc: [15],
        blocked: [
          {
            when: ({ inputs }) => inputs.magicalWriting,
            reason: "Magical and similarly exotic writing cannot be memorized.",
          },
        ],
        notes: [{ reason: "Each page needs its own check. Its meaning need not be understood." }],
        time: NO_ACTION,
        retry: freeRetry(),
        fields: { words: 0 },
        outcomes: { failure: "Does not retain it", success: "Memorizes it" },
        outcome: ({ success }) =>
          success
            ? {
                id: "success",
                text: "Keeps one page, up to 800 words, for good. Recalling it takes another check.",
                words: 800,
              }
            : { id: "failure", text: "Does not retain the page." },
      }),

      recall: task({
        name: "Recall a memorized page",
        summary:
          "Calling a memorized page to mind takes another check. The book gives no DC for it, so this uses the 15 of memorizing.",
        keywords: "remember",
        dc: [{ id: "base", label: "Base DC", value: 15, assumed: true, assumes: "a base DC of 15" }],
        notes: [{ reason: "Recalling has no DC or retry rule of its own, so it uses those of memorizing." }],
        time: NO_ACTION,
        retry: freeRetry(),
        outcomes: { failure: "Cannot recall it", success: "Recalls it" },
        outcome: passOrFail("Recalls the page.", "Cannot call the page to mind, though it is not forgotten."),
      }),

      resistFear: task({
        name: "Shake off fear",
        summary:
          "In the round after you fail a save against fear, a check that reaches the same DC frees you of it. You get one try.",
        keywords: "frightened panicked shaken",
        involves: { reaction: true },
        inputs: { saveDc: saveDc("Fear's save DC") },
        dc: [{ input: "saveDc" }],
        notes: [{ reason: "The check comes in the round after a failed save, even while the fear has hold." }],
        combat: true,
        time: NO_ACTION,
        retry: noRetry("Not against the same fear effect."),
        outcomes: { failure: "Stays afraid", success: "Shakes it off" },
        outcome: passOrFail("Shakes off the fear.", "Stays afraid, and cannot try again against this effect."),
      }),

      toleratePoison: task({
        name: "Tolerate poison",
        summary:
          "You may make this check in place of your second save against a poison, at the same DC. Success spares you its secondary damage.",
        keywords: "secondary damage venom",
        involves: { reaction: true },
        inputs: { saveDc: saveDc("Poison's save DC"), initialSave: flag("This is the first save") },
        dc: [{ input: "saveDc" }],
        blocked: [
          {
            when: ({ inputs }) => inputs.initialSave,
            reason: "The check cannot replace the first save against a poison.",
          },
        ],
        notes: [{ reason: "The check takes the place of the second save against a standard poison." }],
        time: NO_ACTION,
        retry: noRetry(),
        outcomes: { failure: "Suffers the poison", success: "Resists the poison" },
        outcome: passOrFail("Resists the poison's secondary effect.", "Suffers the poison's secondary effect."),
      }),

      resistDying: task({
        name: "Resist dying",
        summary:
          "While you are dying, a DC 15 check replaces the usual roll to become stable. If you fail, you lose 1 hit point and can try again next round.",
        keywords: "stable bleeding negative hit points",
        involves: { reaction: true },
        dc: [15],
        notes: [
          { reason: "The check replaces the d% roll to become stable." },
          { reason: "The entry's table says DC 20 and its text says DC 15. This follows the text." },
        ],
        combat: true,
        time: NO_ACTION,
        retry: costlyRetry("Yes, in place of each later d% roll, while hit points keep falling."),
        fields: { stable: false, damage: 0 },
        outcomes: { failure: "Still dying", success: "Stable" },
        outcome: ({ success }) =>
          success
            ? { id: "success", text: "Stops losing hit points, but regains none.", stable: true }
            : { id: "failure", text: "Loses 1 hit point, and is still not stable.", damage: 1 },
      }),

      actDisabled: task({
        name: "Act at 0 hit points",
        summary:
          "At 0 hit points, a DC 20 check lets you take one strenuous action unharmed. If you fail, either give up the action or drop to −1.",
        keywords: "willpower disabled strenuous",
        dc: [20],
        notes: [{ reason: "Each strenuous action needs its own check." }],
        combat: true,
        time: NO_ACTION,
        retry: freeRetry("Yes, but a later success does not restore a hit point already lost."),
        fields: { damageIfActing: 0 },
        outcomes: { failure: "Acting costs a point", success: "Acts unharmed" },
        outcome: ({ success }) =>
          success
            ? { id: "success", text: "Takes one strenuous action without losing a hit point." }
            : {
                id: "failure",
                text: "Must give up the action, or take it and drop to −1 hit points.",
                damageIfActing: 1,
              },
      }),

      ignoreCaltrop: task({
        name: "Ignore a caltrop wound",
        summary:
          "A caltrop wound halves your speed. A DC 18 check lets you move at full speed, though the wound stays.",
        keywords: "speed foot",
        involves: { reaction: true },
        dc: [18],
        time: NO_ACTION,
        retry: noRetry(),
        outcomes: { failure: "Half speed", success: "Full speed" },
        outcome: passOrFail("Moves at full speed, though the wound remains.", "Still moves at half speed."),
      }),
    },
  );
