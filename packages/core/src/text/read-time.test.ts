import { expect, test } from "vitest";
import { readTime } from "./read-time.ts";

test.each([
  ["3 weeks", 3, "weeks"],
  ["1 Round", 1, "rounds"],
  ["an hour", 1, "hours"],
  ["1½ days", 1.5, "days"],
  ["2,5h", 2.5, "hours"],
  ["10\u00a0min.", 10, "minutes"],
  ["30 seconds", 5, "rounds"],
])("reads %s", (text, amount, unit) => {
  expect(readTime("time", text)).toEqual({ amount, unit });
});

test.each(["", "3", "weeks", "0 days", "-1 day", "2 months", "5 m", "1 hour 30 minutes"])("refuses %j", (text) => {
  expect(() => readTime("time", text)).toThrow('such as "3 weeks"');
});
