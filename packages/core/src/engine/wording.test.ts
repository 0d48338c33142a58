import { expect, test } from "vitest";
import { percent } from "./wording.ts";

test("rounds a chance to a certainty only when it is one", () => {
  const chances = [0, 1e-7, 0.0025, 0.005, 0.554, 0.9975, 1 - 1e-7, 0.7 + 0.2 + 0.1, 1];
  expect(chances.map(percent).join(" ")).toBe("0% 0.01% 0.25% 1% 55% 99.75% 99.99% 100% 100%");
});
