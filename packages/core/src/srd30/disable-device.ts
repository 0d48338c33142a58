import {
  DEVICE_FIELDS,
  DEVICE_OUTCOMES,
  disabling,
  GOING_WRONG,
  goalOf,
  RETRY,
  tampering,
} from "../common/disable-device.ts";
import { needsTools } from "../common/helpers/thieves-tools.ts";
import { defineSkill, task } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

export const { skill, disable } = defineSkill(
  rules,
  {
    id: "disable-device",
    ability: "int",
    trainedOnly: true,
    everyTask: needsTools("3.0 SRD, Disable Device"),
    checkRetry: RETRY,
    checkMishap: GOING_WRONG,
    gaps: [
      "The 3.0 notes stop where the entry turns to rogues, so they give no rule for magic traps or for bypassing one.",
    ],
  },
  {
    disable: task({
      ...disabling,
      fields: DEVICE_FIELDS,
      outcomes: DEVICE_OUTCOMES,
      outcome: (roll) => tampering(roll, goalOf(roll)),
    }),
  },
);
