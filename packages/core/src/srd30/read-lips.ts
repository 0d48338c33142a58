import { MISREADING } from "../common/helpers/secret-messages.ts";
import { LIP_READING_BANS, lipInputs, readingLips } from "../common/read-lips.ts";
import { defineSkill, task } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

export const { skill, read } = defineSkill(
  rules,
  {
    id: "read-lips",
    solo: true,
    secret: true,
    ability: "int",
    trainedOnly: true,
    exclusiveTo: ["rogue", "aristocrat"],
    checkRetry: readingLips.retry,
    checkMishap: MISREADING,
  },
  {
    read: task({
      ...readingLips,
      inputs: lipInputs,
      blocked: LIP_READING_BANS,
      notes: [
        {
          when: ({ character }) => character.level("aristocrat") > 0 && character.level("rogue") === 0,
          reason: "The entry names only rogues, but the aristocrat's list of class skills has Read Lips too.",
          inPrint: true,
        },
      ],
    }),
  },
);
