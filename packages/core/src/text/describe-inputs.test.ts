import { expect, test } from "vitest";
import { describeInputs } from "../index.ts";
import { hear } from "../srd30/listen.ts";
import { palm } from "../srd30/pick-pocket.ts";

test("describes each input, the main ones first", () => {
  const [sound, distance] = describeInputs(hear);
  expect(sound).toMatchObject({ name: "sound", kind: "choice", default: "talking", main: true });
  expect(distance).toMatchObject({ name: "distanceFeet", kind: "number", unit: "ft", min: 0 });
  expect(describeInputs(hear).at(-1).main).toBe(false);
});

test("given values, leaves out the inputs that do not matter", () => {
  const names = (values) => describeInputs(palm, values).map(({ name }) => name);
  expect(names({})).not.toContain("opponentBonus");
  expect(names({ observed: true })).toContain("opponentBonus");
  expect(names(undefined)).toContain("opponentBonus");
});
