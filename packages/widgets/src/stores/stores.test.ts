// What users have stored must keep its meaning. See fixtures/README.md before changing anything here.
import { expect, test } from "vitest";
import { fixture } from "../testing/fixture-files.ts";
import { storesHolding } from "../testing/stored.ts";
import { backupFile, notBackedUp } from "./backup.ts";
import { readBackup, restoringOpponents } from "./read-backup.ts";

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
  expect(readBackup(fixture("backup.json"))).toEqual({ ...all, damaged: [] });
  expect(readBackup(backupFile(latest()))).toEqual({ ...all, damaged: [] });
  expect(readBackup(fixture("party-3.json"))).toBeUndefined();
});

const named = (name, id = name, fields = {}) => ({ id, actor: { name, ...fields } });

test("a backup keeps what cannot be read, and that hides nothing else in it", () => {
  const [giant, guard] = [named("Giant", "g", { abilities: { str: 144 } }), named("Guard", "d", { size: "M" })];
  const stores = storesHolding({
    party: JSON.stringify({ version: 2, members: [giant, named("Mira")] }),
    opponents: JSON.stringify({ version: 2, items: [guard, named("Hesk")] }),
  });
  const { party, opponents, damaged } = readBackup(backupFile(stores));
  expect([party.members, opponents.items]).toEqual([[named("Mira")], [named("Hesk")]]);
  expect(damaged.map(({ item }) => item)).toEqual([giant, guard]);
});

test.each([
  ["opponents", "opponents.json", "log"],
  ["opponents", "opponents-2.json", "log"],
  ["log", "log.json", "opponents"],
  ["log", "log-2.json", "opponents"],
])("the %s of %s, downloaded alone, can be imported", (name, file, other) => {
  const empty = { party: { members: [] }, [other]: { items: [] }, damaged: [] };
  expect(readBackup(fixture(file))).toMatchObject({ ...empty, [name]: withoutVersion(file) });
});

test("a restored opponent takes no name that is in use, and comes once", () => {
  const restore = restoringOpponents([named("Guard", "a"), named("Guard 2", "b")]);
  const names = restore(restore([named("guard", "mine")])).map(({ actor }) => actor.name);
  expect(names).toEqual(["guard", "Guard 3", "Guard 2"]);
});

test("what a file has is no longer said to lack one, until it changes", () => {
  expect(notBackedUp(latest())).toEqual(["party", "opponents"]);
  const stores = latest({ safekeeping: "safekeeping.json" });
  expect(notBackedUp(stores)).toEqual([]);
  stores.party.change((party) => ({ ...party, members: party.members.slice(1) }));
  expect(notBackedUp(stores)).toEqual(["party"]);
});
