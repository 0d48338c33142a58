import { expect, test } from "vitest";
import { toMetric } from "../index.ts";

test.each([
  ["Jumps 5 ft.", "Jumps 1.5 m."],
  ["Jumps 6 ft 8 in high, reaching 10 ft.", "Jumps 2 m high, reaching 3 m."],
  ["Jumps 6 ft 8 in and clears it.", "Jumps 2 m and clears it."],
  ["Gear: 50 lb", "Gear: 25 kg"],
  ["2 to 6 in wide", "5 to 15 cm wide"],
  ["1,000 ft", "300 m"],
  ["Gets +3 in bright light.", "Gets +3 in bright light."],
  ["Moves 10 ft in a round.", "Moves 3 m in a round."],
])("%j is %j", (text, metric) => {
  expect(toMetric(text)).toBe(metric);
});
