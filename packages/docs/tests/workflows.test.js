import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const FOLDER = new URL("../../../.github/workflows/", import.meta.url);
const workflows = readdirSync(FOLDER).map((name) => readFileSync(new URL(name, FOLDER), "utf8"));
const distinct = (pattern) => [...new Set(workflows.join("\n").match(pattern))];

test("every job runs on one named release of Ubuntu, as the names of its packages change between them", () => {
  expect(distinct(/(?<=runs-on: )\S+/g)).toEqual([expect.stringMatching(/^ubuntu-\d+\.\d+$/)]);
});
