import { seededDice } from "@skillwright/core";
import * as v from "valibot";
import { afterEach, describe, expect, test, vi } from "vitest";
import { browser } from "../testing/tabs.ts";
import { Setting } from "./setting.ts";
import { Store } from "./store.ts";

const item = v.object({ id: v.string("text"), count: v.optional(v.number("a number"), 0) }, "a group");
const FORMAT = {
  version: 2,
  empty: { items: [] },
  schema: v.object({ items: v.pipe(v.array(item, "a list"), v.maxLength(50, "50 or fewer")) }),
};

const textOf = (...items) => JSON.stringify({ version: 1, items });
const put =
  (id, count = 0) =>
  ({ items }) => ({ items: [...items.filter((each) => each.id !== id), { id, count }] });
const remove =
  (id) =>
  ({ items }) => ({ items: items.filter((each) => each.id !== id) });
const idsIn = ({ items }) => items.map(({ id }) => id).sort();

function open(text = null, tabs = 1) {
  const storage = browser(text);
  const stores = Array.from({ length: tabs }, () => new Store(storage.tab(), FORMAT));
  return [Object.assign(storage, { json: () => JSON.parse(storage.text) }), ...stores];
}

afterEach(() => vi.useRealTimers());

describe("a store", () => {
  test("reads an earlier version, and writes the latest", () => {
    const [storage, store] = open(textOf({ id: "a" }));
    store.change(put("b"));
    expect(storage.json()).toMatchObject({ version: 2, items: [{ id: "a" }, { id: "b" }] });
  });

  test("refuses to write what it would not read, and changes nothing", () => {
    const [storage, store] = open(textOf({ id: "a" }));
    expect(() => store.change(put("b", "many"))).toThrow("count must be a number.");
    expect(() => store.change(() => ({ items: Array(51).fill({ id: "a" }) }))).toThrow("items must be 50 or fewer.");
    expect([storage.text, idsIn(store.value), store.isSaved]).toEqual([textOf({ id: "a" }), ["a"], true]);
  });

  test("sets each bad item aside, and keeps it until it is mended", () => {
    const [storage, store] = open(textOf({ id: "a", count: "x" }, { id: "b" }, 7));
    expect(idsIn(store.value)).toEqual(["b"]);
    expect(store.damaged.map(({ problem }) => problem)).toEqual(["count must be a number.", "it must be a group."]);
    store.change(put("c"));
    expect(storage.json().items.slice(2)).toEqual([{ id: "a", count: "x" }, 7]);
    store.change(put("a", 1), store.damaged[0]);
    expect([idsIn(store.value), store.damaged.map(({ item }) => item)]).toEqual([["a", "b", "c"], [7]]);
  });

  test.each([
    ["{broken", "not JSON"],
    ["null", "not JSON"],
    ['{"version":{"toString":1}}', "not JSON"],
    ['{"version":3,"items":[]}', "newer version"],
    ['{"version":1,"items":4}', "items must be a list"],
  ])("never writes over %s until that is discarded", (text, problem) => {
    const [storage, store] = open(text);
    store.change(put("a"));
    expect([storage.text, store.isSaved, idsIn(store.value)]).toEqual([text, false, ["a"]]);
    expect(store.problem).toContain(problem);
    store.discard();
    expect([idsIn(storage.json()), store.isSaved, store.problem]).toEqual([["a"], true, undefined]);
  });

  test("keeps an edit that full storage refused, and stores it when there is room", () => {
    const [storage, store] = open();
    storage.isFull = true;
    store.change(put("a"));
    expect([storage.text, store.isSaved, idsIn(store.value)]).toEqual([null, false, ["a"]]);
    storage.isFull = false;
    store.save();
    expect([idsIn(storage.json()), store.isSaved]).toEqual([["a"], true]);
  });

  test.each([null, textOf({ id: "a" })])("erases %s together with what was not saved", (text) => {
    const [storage, store] = open(text);
    storage.isFull = true;
    store.change(put("b"));
    store.erase();
    expect([storage.text, store.isSaved, store.value.items]).toEqual([null, true, []]);
  });
});

describe("two tabs", () => {
  test("keep all, where a write failed in one while the other saved", () => {
    const [storage, one, other] = open(null, 2);
    storage.isFull = true;
    one.change(put("a"));
    storage.isFull = false;
    other.change(put("b"));
    other.change(put("c"));
    storage.deliver();
    one.change(put("d"));
    expect(idsIn(storage.json())).toEqual(["a", "b", "c", "d"]);
  });

  test("keep both of two writes that cross", () => {
    const [storage, one, other] = open(textOf({ id: "old" }), 2);
    one.change(remove("old"));
    one.change(put("a", 1));
    one.change(put("a", 2));
    other.change(put("b"));
    storage.deliver();
    expect(storage.json().items).toEqual([
      { id: "b", count: 0 },
      { id: "a", count: 2 },
    ]);
  });

  test("do not bring back what one removed after it saw it, however much later", () => {
    vi.useFakeTimers();
    for (const ms of [0, 29_999, 60_001]) {
      const [storage, one, other] = open(null, 2);
      one.change(put("a"));
      storage.deliver();
      vi.advanceTimersByTime(ms);
      other.change(remove("a"));
      storage.deliver();
      expect(storage.json().items).toEqual([]);
    }
  });

  test("do not bring back storage that was cleared", () => {
    const [storage, one] = open();
    one.change(put("a"));
    storage.tab().write(null);
    storage.deliver();
    expect([storage.text, one.value.items]).toEqual([null, []]);
  });

  test("or four lose nothing, however their writes and the news of them fall", () => {
    for (let seed = 0; seed < 100; seed++) {
      const dice = seededDice(seed);
      const [storage, ...stores] = open(null, 1 + dice.roll(3));
      const added = [];
      for (let step = 0; step < 40; step++) {
        const tab = dice.roll(stores.length) - 1;
        storage.isFull = dice.roll(8) === 1;
        if (dice.roll(2) === 1) storage.deliver(tab);
        else stores[tab].change(put(`${added.push(step) && step}`));
      }
      storage.isFull = false;
      for (const store of stores) store.save();
      storage.deliver();
      for (const store of stores) expect(idsIn(store.value), `seed ${seed}`).toEqual(added.map(String).sort());
    }
  });
});

test("a setting lasts for the visit where it cannot be stored, until another tab chooses", () => {
  const storage = browser("srd30");
  const [one, other] = [new Setting(storage.tab()), new Setting(storage.tab())];
  storage.isFull = true;
  one.choose("srd35");
  expect([one.value, one.isSaved, storage.text]).toEqual(["srd35", false, "srd30"]);
  storage.isFull = false;
  other.choose("known-lands");
  storage.deliver();
  expect([one.value, one.isSaved]).toEqual(["known-lands", true]);
});
