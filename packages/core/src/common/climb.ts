import { costlyRetry, flag, type Outcomes, type Rule, type Situation, type TermSpec } from "../engine/authoring.ts";

export const SURFACES = {
  slope: ["A slope too steep to walk", 0],
  "knotted-rope-and-wall": ["A knotted rope beside a wall", 0, "knotted rope with a wall"],
  "rope-and-wall": ["A rope beside a wall", 5, "rope with a wall"],
  "knotted-rope": ["A knotted rope", 5],
  "rope-trick": ["The rope of a rope trick spell", 5],
  ledges: ["Ledges: a very rough wall, rigging", 10],
  handholds: ["Good holds: very rough rock, a tree", 15],
  rope: ["An unknotted rope", 15],
  "narrow-holds": ["Narrow holds: a dungeon or ruin wall", 20],
  rough: ["Rough: natural rock, brick", 25],
  overhang: ["Overhang or ceiling, handholds only", 25],
  smooth: "Perfectly smooth, flat and vertical",
} as const;

export const SURFACE_OPTIONS = { default: "narrow-holds", hint: "An incline under 60 degrees is a slope." } as const;

export const wallInputs = {
  chimney: flag("Chimney or opposite walls"),
  corner: flag("In a corner"),
  slippery: flag("Slippery", { keywords: "wet, icy, slick" }),
};

export const SURFACE_DC = [
  { input: "surface" },
  { input: "chimney", value: -10 },
  { input: "corner", value: -5 },
  { input: "slippery", value: 5 },
] as const;

export const TOO_SMOOTH = {
  when: ({ inputs }: Situation) => inputs.surface === "smooth",
  reason: "No one can climb a perfectly smooth, flat, vertical surface.",
} satisfies Rule;

export const ROPE_SYNERGY = {
  synergy: "use-rope",
  condition: "on a rope",
  when: ({ inputs }: Situation) => String(inputs.surface).includes("rope"),
} satisfies TermSpec;

export const climbersKit = {
  inputs: {
    climbersKit: flag("Climber's kit", { keywords: "kit, climbing gear", personal: true, upToCharacter: true }),
  },
  bonus: [{ input: "climbersKit", value: 2, type: "circumstance" }],
} as const;

export const CLIMB_OUTCOMES: Outcomes = { fall: "Falls", failure: "No progress", success: "Climbs" };

export const CLIMB_RETRY = costlyRetry("Yes, but failing by 5 or more is a fall.");
