import { expect, test } from "vitest";
import { toId, toName } from "./names.ts";

test.each([
  ["sleight-of-hand", "Sleight of Hand"],
  ["knowledge:the-planes", "Knowledge (the planes)"],
  ["half-elf", "Half-Elf"],
  ["self-sufficient", "Self-Sufficient"],
  ["masterwork-half-plate", "Masterwork Half-Plate"],
  ["behalf-of", "Behalf of"],
])("%s is named %s, which gives the id back", (id, name) => {
  expect(toName(id)).toBe(name);
  expect(toId(name)).toBe(id);
});
