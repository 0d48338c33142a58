// What users have stored must keep its meaning. See fixtures/README.md before changing anything here.
import { expect, test } from "vitest";
import { fixture } from "../testing/fixture-files.ts";
import { storesHolding } from "../testing/stored.ts";
import { backupFile, notBackedUp } from "./backup.ts";
import { readBackup } from "./read-backup.ts";

const withoutVersion = (name) => {
  const { version: _, ...rest } = JSON.parse(fixture(name));
  return rest;
};

const LATEST = { party: "party-3.json", opponents: "opponents-2.json", log: "log-2.json" };
const latest = (others = {}) =>
  storesHolding(
    Object.fromEntries(Object.entries({ ...LATEST, ...others }).map(([key, name]) => [key, fixture(name)])),
  );

test.each([
  ["opponents", "opponents.json"],
  ["opponents", "opponents-2.json"],
  ["log", "log.json"],
  ["log", "log-2.json"],
  ["columns", "screen-columns.json"],
  ["party", "party-3.json"],
])("the stored %s of %s open whole", (name, file) => {
  const store = storesHolding({ [name]: fixture(file) })[name];
  expect(store.value).toMatchObject(withoutVersion(file));
  expect(store.damaged).toEqual([]);
});

test("a backup holds the party, the opponents and the log", () => {
  const all = Object.fromEntries(Object.entries(LATEST).map(([name, file]) => [name, withoutVersion(file)]));
  expect(readBackup(fixture("backup.json"))).toEqual(all);
  expect(readBackup(backupFile(latest()))).toEqual(all);
  expect(readBackup(fixture("party-3.json"))).toBeUndefined();
});

test("what a file has is no longer said to lack one, until it changes", () => {
  expect(notBackedUp(latest())).toEqual(["party", "opponents"]);
  const stores = latest({ safekeeping: "safekeeping.json" });
  expect(notBackedUp(stores)).toEqual([]);
  stores.party.change((party) => ({ ...party, members: party.members.slice(1) }));
  expect(notBackedUp(stores)).toEqual(["party"]);
});
