import { expect, test } from "vitest";
import { readInput } from "../index.ts";
import { srd35 } from "../srd35/index.ts";

const read = (field, text) => readInput(srd35.task("climb.climb"), field, text);

test.each(["Skills:", "**Skills:**", "**Skills**:", "__Skills__", "[b]Skills:[/b]", "<b>Skills</b>", "'''Skills:'''"])(
  "%s at the start of a typed field is no name",
  (label) => expect(read("totals", `${label} Hide +8, Spot +2`)).toEqual({ hide: 8, spot: 2 }),
);

test.each([
  ["feats", "**Feats:** Dodge, Run", ["dodge", "run"]],
  ["race", "**Race:** High Elf", "elf"],
  ["classes", "[b]Class[/b] Rogue 3", { rogue: 3 }],
  ["armor", "*Armor:* chain shirt", "chain-shirt"],
  ["speed", "**Speed:** 20 ft", 20],
  ["totals", "**Hide** +8", { hide: 8 }],
  ["totals", "Knowledge: arcana +8", { "knowledge:arcana": 8 }],
  ["totals", "Listen/Spot +3/+2", { listen: 3, spot: 2 }],
])("%s from %j", (field, text, value) => expect(read(field, text)).toEqual(value));
