import { choice } from "../../engine/authoring.ts";

export const surface = choice("Ground", {
  quiet: "Ordinary ground",
  noisy: ["Noisy ground: scree, bog, pool, undergrowth, dense rubble", -2],
  "very-noisy": ["Very noisy ground: dense undergrowth, deep snow", -5],
});
