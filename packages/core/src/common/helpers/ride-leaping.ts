import {
  costlyRetry,
  type OutcomeSpec,
  optionalNumber,
  PART_OF_MOVEMENT,
  type Roll,
  signed,
} from "../../engine/authoring.ts";
import { addUp, type Line } from "../../engine/lines.ts";
import { JUMP_IN_PRINT, JUMP_OUTCOMES, jumpRetry } from "../jump.ts";
import { SADDLE, saddleInputs, stayingInSaddle } from "../ride.ts";

export const mountJumpBonus = optionalNumber("Mount's Jump bonus", { min: -100, max: 200 });

interface Mounted {
  readonly inputs: { readonly mountJumpBonus: number | undefined };
}

export const MOUNT_JUMPS_NO_WORSE = {
  when: ({ inputs }: Mounted) => inputs.mountJumpBonus === undefined,
  reason: "The mount's Jump bonus was not given, so this assumes that the rider's is the lower.",
  assumes: "the mount jumps no worse",
};

export const leapInputs = { mountJumpBonus, ...saddleInputs };
type Leap = Roll<typeof leapInputs>;

const LEAP_FIELDS = { jumpBonus: 0, falls: false, damage: "" };

export const leaping = {
  name: "Leap an obstacle",
  keywords: "jump fence",
  dc: [15],
  bonus: [SADDLE],
  notes: [
    { reason: "This check keeps the rider on. “See how far a mount leaps” gives the distance." },
    MOUNT_JUMPS_NO_WORSE,
    {
      when: ({ bonus, ownBonus }: Pick<Leap, "bonus" | "ownBonus">) => bonus !== ownBonus,
      reason:
        "A saddle, aid and circumstances are read as bearing on whether the rider stays on, and not on the mount's jump.",
    },
  ],
  time: PART_OF_MOVEMENT,
  retry: costlyRetry("Yes, but a failure throws the rider."),
  fields: LEAP_FIELDS,
  outcomes: stayingInSaddle.outcomes,
};

/** `damage` is what a thrown rider takes, where the edition says. */
export function leapt({ success, ownBonus, inputs }: Leap, damage = ""): OutcomeSpec<typeof LEAP_FIELDS> {
  const jumpBonus = Math.min(ownBonus, inputs.mountJumpBonus ?? Infinity);
  const jumps = `as the mount jumps at ${signed(jumpBonus)}`;
  if (success) return { id: "success", text: `Stays on ${jumps}.`, jumpBonus };
  const text = `Falls off ${jumps}${damage && `, and takes ${damage} damage`}.`;
  return { id: "failure", text, jumpBonus, falls: true, damage };
}

const totalOf = (lines: readonly Line[]): number => addUp(lines).total;

/** The mount's own jump, in both editions. Each adds its rule for the distance. */
export const leapingFar = {
  name: "See how far a mount leaps",
  keywords: 'horse distance jump gap ditch "how far"',
  bonusLimits: [
    {
      id: "no-circumstances",
      label: "Aid and circumstances do not help the mount",
      formula: "",
      value: (_: unknown, lines: readonly Line[]) => -totalOf(lines.filter(({ type }) => type === "circumstance")),
    },
    {
      id: "mount-jump-bonus",
      label: "The mount's Jump bonus is lower",
      formula: "Use it in place of the Ride bonus",
      value: ({ inputs }: Mounted, lines: readonly Line[]) =>
        Math.min(0, (inputs.mountJumpBonus ?? Infinity) - totalOf(lines)),
    },
  ],
  time: PART_OF_MOVEMENT,
  retry: jumpRetry,
  inPrint: JUMP_IN_PRINT,
  outcomes: JUMP_OUTCOMES,
};
