import { choice } from "../../engine/authoring.ts";

/** How fast someone hides or sneaks. Listen and Spot read it for their opponent. */
export const pace = choice("Pace", {
  half: "Up to half speed",
  full: ["Up to full speed", -5],
  running: ["Running or charging", -20],
});

/** The same, in the task of whoever sets it. */
export const ownPace = { ...pace, upToCharacter: true };

/** For the task of whoever moves at that pace. */
export const AT_A_RUN = { running: ({ pace }: { readonly pace: string }): boolean => pace === "running" };
