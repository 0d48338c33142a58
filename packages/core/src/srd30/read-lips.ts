import { distanceFeet, within30Feet } from "../common/close-view.ts";
import { MESSAGE_FIELDS, messageOutcome } from "../common/secret-messages.ts";
import { costlyRetry, defineSkill, flag, minutes, number, task } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

const RETRY = costlyRetry("Once a minute, and each try can mislead.");

export const { skill, read } = defineSkill(
  rules,
  {
    id: "read-lips",
    secret: true,
    ability: "int",
    trainedOnly: true,
    exclusiveTo: ["rogue", "aristocrat"],
    checkRetry: RETRY,
  },
  {
    read: task({
      name: "Read lips",
      keywords: "eavesdrop speech watch",
      inputs: {
        distanceFeet,
        speechModifier: number("Difficult speech", {
          max: 100,
          hint: "Added to the DC for complex or mumbled speech.",
        }),
        knowsLanguage: flag("Knows the language", { default: true }),
        seesLips: flag("Can see the lips throughout", { default: true }),
        busy: flag("Doing something else", { hint: "Anything but moving at up to half speed." }),
      },
      main: ["distanceFeet", "speechModifier"],
      dc: [15, { input: "speechModifier" }],
      blocked: [
        within30Feet("speaker"),
        { when: ({ inputs }) => !inputs.seesLips, reason: "The speaker's lips must stay in sight." },
        { when: ({ inputs }) => !inputs.knowsLanguage, reason: "The reader must know the speaker's language." },
        {
          when: ({ inputs }) => inputs.busy,
          reason: "Reading lips takes a full minute of attention, moving at no more than half speed.",
        },
      ],
      notes: [
        {
          when: ({ character }) => character.level("aristocrat") > 0 && character.level("rogue") === 0,
          reason: "The entry names only rogues, but the aristocrat's list of class skills has Read Lips too.",
        },
      ],
      secret: true,
      time: minutes(1),
      retry: RETRY,
      fields: MESSAGE_FIELDS,
      outcome: messageOutcome(
        "Follows the gist of a minute's speech, though usually not every detail.",
        "Cannot make out the words.",
        "Draws a wrong conclusion about what was said.",
      ),
    }),
  },
);
