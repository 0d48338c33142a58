import { costlyRetry, flag, minutes, number, type Rule } from "../engine/authoring.ts";
import { MESSAGE_FIELDS, MESSAGE_OUTCOMES, messageOutcome } from "./helpers/secret-messages.ts";

// A skill of its own in 3.0, and a use of Spot in 3.5.

export const lipInputs = {
  distanceFeet: number("Distance", { unit: "ft", max: 5000, default: 10 }),
  speechModifier: number("Difficult speech", { max: 100, hint: "Added to the DC for complex or mumbled speech." }),
  knowsLanguage: flag("Knows the language", { default: true }),
  seesLips: flag("Can see the lips throughout", { default: true }),
  busy: flag("Doing something else", {
    hint: "Anything but moving at up to half speed.",
    upToCharacter: "Doing nothing else",
  }),
};

export const LIP_READING_BANS: readonly Rule<typeof lipInputs>[] = [
  { when: ({ inputs }) => inputs.distanceFeet > 30, reason: "The speaker must be within 30 ft." },
  { when: ({ inputs }) => !inputs.knowsLanguage, reason: "The reader must know the speaker's language." },
  { when: ({ inputs }) => !inputs.seesLips, reason: "The speaker's lips must stay in sight." },
  {
    when: ({ inputs }) => inputs.busy,
    reason: "Reading lips takes a full minute of attention, moving at no more than half speed.",
  },
];

export const readingLips = {
  name: "Read lips",
  summary:
    "Watch a speaker within 30 ft for a minute, and make a DC 15 check to get the gist. You must know the language, and difficult speech raises the DC. Miss by 5 or more and you get it wrong.",
  keywords: "eavesdrop speech conversation",
  main: ["distanceFeet", "speechModifier"],
  dc: [15, { input: "speechModifier", formula: "whatever the DM adds for difficult speech" }],
  secret: true,
  time: minutes(1),
  retry: costlyRetry("Once a minute, and failing by 5 misleads the reader."),
  fields: MESSAGE_FIELDS,
  outcomes: MESSAGE_OUTCOMES,
  outcome: messageOutcome(
    "Follows the gist of a minute's speech.",
    "Cannot make out the words.",
    "Draws a wrong conclusion about what was said.",
  ),
} as const;
