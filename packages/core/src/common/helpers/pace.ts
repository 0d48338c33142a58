import { choice } from "../../engine/authoring.ts";

/** How fast someone hides or sneaks. Listen and Spot read it for their opponent. */
export const pace = choice("Pace", {
  half: "Up to half speed",
  full: ["Up to full speed", -5],
  running: ["Running or charging", -20],
});
