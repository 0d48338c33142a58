// A browser cannot be made to race, so these tests play each order of events on the shelves themselves.
import { afterEach, expect, test, vi } from "vitest";
import { savedHouseRules } from "../client/saved-rules.ts";
import { Shelf } from "../client/workbench/drafts/shelf.ts";
import { readText } from "../client/workbench/rules-file.ts";

const rules = (name) => JSON.stringify({ format: 1, name, extends: "srd35" });

afterEach(() => vi.unstubAllGlobals());

function fakeStorage(room = Infinity) {
  const methods = {
    getItem: (key) => items[key] ?? null,
    removeItem: (key) => delete items[key],
    setItem(key, value) {
      if (Object.keys({ ...items, [key]: value }).length > room) throw new Error("Full");
      items[key] = value;
    },
  };
  const items = Object.create(methods);
  vi.stubGlobal("localStorage", items);
  return items;
}

const edit = (shelf, name) => shelf.edit(rules(name), readText(rules(name)).file);
const savedNames = () =>
  savedHouseRules()
    .map(({ name }) => name)
    .sort();

function twoTabs() {
  const first = new Shelf(null);
  edit(first, "Shared");
  return [first, new Shelf(null)];
}

test("a tab that has missed another's change saves beside it", () => {
  fakeStorage();
  const [first, second] = twoTabs();
  edit(first, "First");
  edit(second, "Second");
  first.catchUp();
  expect(savedNames()).toEqual(["First", "Second"]);
  expect([first.wasCopied, second.wasCopied]).toEqual([false, true]);
});

test("a tab whose save was written over in the same instant saves it again", () => {
  const items = fakeStorage();
  const [first, second] = twoTabs();
  const before = { ...items };
  edit(first, "First");
  Object.assign(items, before);
  edit(second, "Second");
  for (const shelf of [first, second, first]) shelf.catchUp();
  expect(savedNames()).toEqual(["First", "Second"]);
});

test("an edit brings back a draft that another tab has deleted", () => {
  fakeStorage();
  const [first, second] = twoTabs();
  second.setDeleted(second.open.id, true);
  first.catchUp();
  expect([first.open.deleted, savedNames()]).toEqual([true, []]);
  edit(first, "Kept");
  expect(savedNames()).toEqual(["Kept"]);
});

test("erasing a draft makes room for one that did not fit", () => {
  fakeStorage(1);
  const shelf = new Shelf(null);
  edit(shelf, "Old");
  const old = shelf.open.id;
  shelf.start(rules("New"));
  expect([shelf.hasUnsaved, savedNames()]).toEqual([true, ["Old"]]);
  shelf.erase(old);
  expect([shelf.hasUnsaved, savedNames()]).toEqual([false, ["New"]]);
});

test("the single draft stays where it is until it has been saved anew", () => {
  const items = Object.assign(fakeStorage(1), { "skillwright-site-good-draft": rules("Greyfen") });
  expect(new Shelf(null).open.text).toBe(rules("Greyfen"));
  expect(Object.keys(items)).toEqual(["skillwright-site-good-draft"]);
  expect(savedHouseRules()).toMatchObject([{ name: "Greyfen", text: rules("Greyfen") }]);
});

test("the builder tells drafts of one name apart", () => {
  fakeStorage();
  const shelf = new Shelf(null);
  shelf.start(rules("Greyfen"));
  shelf.start(`${rules("Greyfen")}\n`);
  expect(savedNames()).toEqual(["Greyfen", "Greyfen (2)"]);
});
