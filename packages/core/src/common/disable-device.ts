import {
  choice,
  costlyRetry,
  FULL_ROUND,
  flag,
  type OutcomeSpec,
  type Outcomes,
  optionalNumber,
  type Roll,
  type Time,
} from "../engine/authoring.ts";
import type { Mishap } from "../engine/skill.ts";
import type { TaskSpec } from "../engine/task.ts";
import { tools } from "./helpers/thieves-tools.ts";

const device = choice(
  "Device",
  {
    simple: ["Simple: jam a lock", 10],
    tricky: ["Tricky: sabotage a wagon wheel", 15],
    difficult: ["Difficult: disarm or reset a trap", 20],
    wicked: ["Wicked: a complex trap, clockwork", 25],
  },
  { default: "difficult", hint: "A simple device can also be rigged to fail after 1d4 rounds or minutes of use." },
);

const goal = choice("Goal", {
  typical: "As in the device's example",
  trap: "Disarm or reset a trap",
  sabotage: "Jam or sabotage",
  rig: "Rig to fail later",
});
type Goal = Exclude<typeof goal.default, "typical">;

/** The table's examples of simple and tricky devices are sabotage, and of the others, traps. */
export function goalOf({ inputs }: Pick<Roll<{ device: typeof device; goal: typeof goal }>, "inputs">): Goal {
  if (inputs.goal !== "typical") return inputs.goal;
  return ["simple", "tricky"].includes(inputs.device) ? "sabotage" : "trap";
}

export const TIMES: Readonly<Record<typeof device.default, Time>> = {
  simple: FULL_ROUND,
  tricky: { text: "1d4 rounds" },
  difficult: { text: "2d4 rounds" },
  wicked: { text: "2d4 rounds" },
};

export const leaveNoTrace = flag("Leave no trace", { upToCharacter: "Letting the work show" });
export const NO_TRACE = { input: "leaveNoTrace", value: 5 } as const;

export const RETRY = costlyRetry("Only after failing by 4 or less, and knowing of the failure.");

export const GOING_WRONG: Mishap = {
  id: "goes-wrong",
  label: "Goes wrong",
  text: "Something goes wrong: it sets off a trap, and sabotage only seems to work.",
  by: 5,
};

export const DEVICE_FIELDS = { disabled: false, canRetry: false, sprung: false, fooled: false };

export const DEVICE_OUTCOMES: Outcomes = {
  sprung: "Sets it off",
  fooled: "Wrongly thinks it done",
  failure: "No effect",
  success: "Disables it",
};

const SUCCESSES: Readonly<Record<Goal, string>> = {
  trap: "Disarms the trap, or resets it.",
  sabotage: "Puts the device out of action.",
  rig: "Rigs the device to fail after some use, usually 1d4 rounds or minutes.",
};

export function tampering(
  { success, margin }: Pick<Roll, "success" | "margin">,
  aim: Goal,
): OutcomeSpec<Record<keyof typeof DEVICE_FIELDS, boolean>> {
  if (success) return { id: "success", text: SUCCESSES[aim], disabled: true };
  if (margin > -GOING_WRONG.by)
    return { id: "failure", text: "Fails, and can try again if aware of it.", canRetry: true };
  return aim === "trap"
    ? { id: "sprung", text: "Sets off the trap.", sprung: true }
    : { id: "fooled", text: "Believes that the job is done, but the device still works.", fooled: true };
}

const inputs = {
  device,
  goal,
  tools,
  leaveNoTrace,
  dc: optionalNumber("Its own DC", { max: 200, hint: "Replaces the table's DC, for a device that lists one." }),
};

/** The task, less its outcome: only the 3.5 text tells what more a rogue can do. */
export const disabling = {
  name: "Disable a device",
  summary:
    "The DC runs from 10 for a simple device to 25 for the most complex, and is 5 higher to leave no trace. Miss by 4 or less and you may try again. Miss by more and a trap goes off, or your sabotage only seems to work.",
  keywords: "disarm trap remove jam sabotage rig reset",
  inputs,
  main: ["device", "tools", "leaveNoTrace"],
  dc: [{ input: "device", condition: "", when: ({ inputs }) => inputs.dc === undefined }, { input: "dc" }, NO_TRACE],
  secret: true,
  inPrint: {
    time: "A full-round action for a simple device, 1d4 rounds for a tricky one, and 2d4 rounds for any harder",
  },
  time: ({ inputs }) => TIMES[inputs.device],
  retry: RETRY,
} satisfies Omit<TaskSpec<typeof inputs>, "outcome">;
