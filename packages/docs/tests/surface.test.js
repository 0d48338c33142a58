import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { COMMAND, LISTINGS } from "../surface/listings.ts";

for (const { name, file, text } of LISTINGS) {
  test(`${name} lists what the code offers`, () => {
    const advice = `The public surface differs from ${name}. If that is meant, run \`${COMMAND}\` and commit the result`;
    expect(text().split("\n"), advice).toEqual(readFileSync(file, "utf8").split(/\r?\n/));
  });
}
