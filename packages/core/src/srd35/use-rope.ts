import * as knots from "../common/use-rope.ts";
import {
  costlyRetry,
  defineSkill,
  FULL_ROUND,
  MOVE_ACTION,
  minutes,
  noRetry,
  number,
  STANDARD_ACTION,
  task,
} from "../engine/authoring.ts";
import { rules } from "./rules.ts";

const HARDEST_THROW_FEET = 50;

export const { skill, tie, secureHook, splice, bind, untieBridge } = defineSkill(
  rules,
  { id: "use-rope", ability: "dex", modifiers: [{ feat: "deft-hands", value: 2 }], everyTask: knots.goodRope },
  {
    tie: task({ ...knots.tying, notes: [{ reason: "Tying provokes an attack of opportunity." }], time: FULL_ROUND }),

    secureHook: task({
      name: "Throw a grappling hook",
      summary:
        "The DC is 10, plus 2 for every 10 ft that you throw, up to DC 20. Miss by 4 or less and the hook just falls. Miss by more and it seems firm, but gives way after 1d4 rounds of weight.",
      keywords: "grapnel secure",
      inputs: { distanceFeet: number("Distance thrown", { unit: "ft", max: 1000, default: 20 }) },
      dc: [
        10,
        { input: "distanceFeet", value: 2, per: 10 },
        {
          id: "cap",
          label: "Distance counts only up to 50 ft",
          formula: "DC 20 at most",
          value: ({ inputs }) => -2 * Math.floor(Math.max(0, inputs.distanceFeet - HARDEST_THROW_FEET) / 10 + 1e-9),
        },
      ],
      notes: [
        { reason: "The throw provokes an attack of opportunity." },
        {
          when: ({ inputs }) => inputs.distanceFeet > HARDEST_THROW_FEET,
          reason: "The DC stops rising at 50 ft. Whether a longer throw can reach is up to the DM.",
        },
      ],
      secret: true,
      time: STANDARD_ACTION,
      retry: costlyRetry("Yes, if the hook falls. After a failure by 5 or more it seems secure."),
      fields: { holdsRounds: "" },
      outcomes: { loose: "Only seems secure", failure: "Misses", success: "Holds" },
      outcome({ success, margin }) {
        if (success) return { id: "success", text: "Sets the hook securely." };
        if (margin > -5) return { id: "failure", text: "Misses, and the hook falls." };
        return {
          id: "loose",
          text: "Seems to set the hook, but it gives way after 1d4 rounds under weight.",
          holdsRounds: "1d4",
        };
      },
    }),

    splice: knots.splice,
    bind: knots.bind(rules.source, minutes(1)),

    untieBridge: task({
      name: "Untie a rope bridge quickly",
      summary: "Untying one end of a rope bridge takes two full rounds. A DC 15 check cuts that to a move action.",
      cite: "3.5 SRD, Terrain",
      inputs: { silkRope: { ...knots.goodRope.inputs.silkRope, upToCharacter: false } },
      main: [],
      dc: [15],
      time: { ...MOVE_ACTION, text: "A move action, or two full-round actions on a failure" },
      retry: noRetry("No: a failure only takes longer."),
      fields: { rounds: 0 },
      outcomes: { failure: "Unties it slowly", success: "Unties it quickly" },
      outcome: ({ success }) =>
        success
          ? { id: "success", text: "Unties one end with a move action.", rounds: 0.5 }
          : { id: "failure", text: "Unties one end slowly, in two full-round actions.", rounds: 2 },
    }),
  },
);
