import { history, redo, undo } from "@codemirror/commands";
import { EditorState } from "@codemirror/state";
import { seededDice } from "@skillwright/core";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { savedHouseRules } from "../client/saved-rules.ts";
import { otherTabsStep, ownStep } from "../client/workbench/editor/steps.ts";
import { readText } from "../client/workbench/rules-file.ts";
import { browser } from "./workbench-tabs.js";

const rules = (name) => JSON.stringify({ format: 1, name, extends: "srd35" });
const edit = (shelf, name) => shelf.edit(rules(name), readText(rules(name)).file);
/** As a new tab's builder finds them. */
const savedNames = (storage) =>
  savedHouseRules(storage.open().stored)
    .map(({ name }) => name)
    .sort();

beforeEach(() => vi.stubGlobal("navigator", { storage: { persist: vi.fn(async () => true) } }));
afterEach(() => vi.unstubAllGlobals());

function oneDraftIn(tabs) {
  const storage = browser();
  const first = storage.open();
  edit(first, "Shared");
  return [storage, first, ...Array.from({ length: tabs - 1 }, () => storage.open())];
}

describe("two tabs", () => {
  test("that write at once keep both texts, and each goes on with its own", () => {
    const [storage, first, second] = oneDraftIn(2);
    edit(first, "Firs");
    edit(first, "First");
    edit(second, "Second");
    storage.settle();
    expect(savedNames(storage)).toEqual(["First", "Second"]);
    expect([first.open.name, second.open.name]).toEqual(["First", "Second"]);
    expect([first.copy, second.copy]).toEqual([first.open, undefined]);
    edit(first, "Mine");
    edit(second, "Yours");
    storage.settle();
    expect(savedNames(storage)).toEqual(["Mine", "Yours"]);
  });

  test("that write the same text, or take turns, keep one draft", () => {
    const [storage, first, second] = oneDraftIn(2);
    for (const shelf of [first, second]) edit(shelf, "Same");
    for (const [turn, shelf] of [first, second, second, first].entries()) {
      storage.settle();
      edit(shelf, `Turn ${turn}`);
    }
    storage.settle();
    expect([savedNames(storage), second.open.name]).toEqual([["Turn 3"], "Turn 3"]);
  });

  test("keep both texts, where a write failed in one while the other saved", () => {
    const [storage, first, second] = oneDraftIn(2);
    storage.room = 0;
    edit(first, "First");
    storage.room = 2;
    edit(second, "Second");
    storage.settle();
    expect([savedNames(storage), first.open.name, first.hasUnsaved]).toEqual([["First", "Second"], "First", false]);
  });

  test("keep an edit that crosses a deletion", () => {
    const [storage, first, second] = oneDraftIn(2);
    edit(first, "Kept");
    second.delete(second.open.id);
    storage.settle();
    expect(savedNames(storage)).toEqual(["Kept"]);
  });

  test.each([
    ["deleted", (shelf, id) => shelf.delete(id), { open: { deleted: true }, isOpenGone: false }],
    ["erased", (shelf, id) => shelf.erase(id), { isOpenGone: true }],
  ])("bring back a draft that one has %s, with an edit in the other", (_, remove, state) => {
    const [storage, first, second] = oneDraftIn(2);
    remove(second, second.open.id);
    storage.settle();
    expect({ open: first.open, isOpenGone: first.isOpenGone }).toMatchObject(state);
    expect(savedNames(storage)).toEqual([]);
    edit(first, "Kept");
    expect(savedNames(storage)).toEqual(["Kept"]);
  });

  test("never write over a newer version's text of the open draft", () => {
    const [storage, first] = oneDraftIn(1);
    const { id } = first.open;
    storage.texts[id] = '{"version":3}';
    first.news.add(id);
    storage.settle();
    edit(first, "Later");
    expect([savedNames(storage), storage.texts[id], first.hasUnsaved]).toEqual([["Later"], '{"version":3}', false]);
  });

  // Each edit adds a word, so a text holds every edit that led to it.
  test("or four lose no edit, however their writes, full storage and the news fall", () => {
    for (let seed = 0; seed < 100; seed++) {
      const dice = seededDice(seed);
      const [storage, ...tabs] = oneDraftIn(1 + dice.roll(3));
      const pick = (list) => list[dice.roll(list.length) - 1];
      const words = [];
      for (let step = 0; step < 40; step++) {
        const [tab, action] = [pick(tabs), dice.roll(12)];
        storage.room = dice.roll(8) === 1 ? 0 : Infinity;
        if (action <= 4) tab.hear();
        else if (action === 5) tab.switchTo(pick(tab.drafts).id);
        else if (action === 6) tab.delete(tab.open.id);
        else if (action === 7) tab.bringBack(pick(tab.drafts).id);
        else {
          words.push(`<${step}>`);
          tab.edit(tab.open.text + words.at(-1), undefined);
        }
      }
      storage.room = Infinity;
      for (const tab of tabs) tab.save();
      storage.settle();
      const textsIn = ({ drafts }) => drafts.map(({ text }) => text).sort();
      const stored = textsIn(storage.open());
      const lost = words.filter((word) => !stored.some((text) => text.includes(word)));
      expect(lost, `seed ${seed}`).toEqual([]);
      for (const tab of tabs) expect(textsIn(tab), `seed ${seed}`).toEqual(stored);
    }
  });

  test("or three undo and redo only to texts that the draft had, in any order", () => {
    let undone = 0;
    for (let seed = 0; seed < 100; seed++) {
      const dice = seededDice(seed);
      const [, ...shelves] = oneDraftIn(1 + dice.roll(2));
      const had = new Set([shelves[0].open.text]);
      const tabs = shelves.map(withEditor);
      for (let step = 0; step < 40; step++) {
        const [tab, action] = [tabs[dice.roll(tabs.length) - 1], dice.roll(6)];
        const [text, at] = [tab.text(), dice.roll(tab.text().length) - 1];
        if (action <= 2) tab.shelf.hear();
        else if (action <= 4) {
          if (action === 3) tab.make(ownStep(text, rules(`${10 + dice.roll(9)}`)));
          else tab.make({ changes: { from: at, insert: "1" }, userEvent: "input.type" });
          had.add(tab.text());
        } else {
          if (tab.run(dice.roll(3) === 1 ? redo : undo)) undone++;
          expect(had.has(tab.text()), `seed ${seed}: ${tab.text()}`).toBe(true);
        }
      }
    }
    expect(undone).toBeGreaterThan(500);
  });
});

/** A shelf and the editor's history, joined as the bench joins them. */
function withEditor(shelf) {
  let state = EditorState.create({ doc: shelf.open.text, extensions: history() });
  const text = () => state.doc.toString();
  function dispatch(transaction) {
    state = transaction.state;
    shelf.edit(text(), undefined);
  }
  shelf.watch(() => {
    if (shelf.open.text !== text()) state = state.update(otherTabsStep(text(), shelf.open.text)).state;
  });
  return { shelf, text, make: (spec) => dispatch(state.update(spec)), run: (command) => command({ state, dispatch }) };
}

test("a keystroke writes only its own draft", () => {
  const [storage, shelf] = oneDraftIn(1);
  shelf.start(rules("Other"));
  storage.written = [];
  edit(shelf, "Others");
  expect(storage.written).toEqual([shelf.open.id]);
});

test("the browser is asked to keep its storage once, when the reader first saves", () => {
  const shelf = browser().open();
  expect(navigator.storage.persist).not.toHaveBeenCalled();
  for (const name of ["Grey", "Greyfen"]) edit(shelf, name);
  expect(navigator.storage.persist).toHaveBeenCalledOnce();
});

test("erasing a draft makes room for one that did not fit, in any tab, and can be undone", () => {
  const [storage, first, second] = oneDraftIn(2);
  const { id } = first.open;
  storage.room = 1;
  first.start(rules("New"));
  expect([first.unsaved.map(({ name }) => name), savedNames(storage)]).toEqual([["New"], ["Shared"]]);
  second.erase(id);
  storage.settle();
  expect([first.hasUnsaved, savedNames(storage)]).toEqual([false, ["New"]]);
  second.bringBack(id);
  expect([second.open.good, second.hasUnsaved, second.erased]).toEqual([rules("Shared"), true, []]);
});

test("a draft that was never saved stays erased", () => {
  const storage = Object.assign(browser(), { room: 0 });
  const shelf = storage.open();
  edit(shelf, "Unwanted");
  storage.room = 1;
  shelf.erase(shelf.open.id);
  expect([shelf.drafts, storage.texts]).toEqual([[], {}]);
});

test.each([
  ["", "not JSON"],
  ["[]", "not JSON"],
  ['{"version":2}', "name is missing"],
  ['{"version":1,"name":"Odd","text":7,"time":0}', "text must be text"],
  ['{"version":1,"name":"Odd","text":"","time":1e99}', "time must be a date"],
])("a draft stored as %j is set aside, and hides no other", (stored, problem) => {
  const storage = browser({ odd: stored });
  const shelf = storage.open("odd");
  edit(shelf, "Sound");
  expect(shelf.unreadable).toEqual([{ id: "odd", stored, problem: expect.stringContaining(problem) }]);
  expect([savedNames(storage), storage.texts.odd]).toEqual([["Sound"], stored]);
});

test("the single draft stays where it is until it has been saved anew", async () => {
  const items = new Map([["skillwright-site-good-draft", rules("Greyfen")]]);
  vi.stubGlobal("localStorage", { getItem: (key) => items.get(key), removeItem: (key) => items.delete(key) });
  vi.stubGlobal("dispatchEvent", vi.fn());
  const storage = Object.assign(browser(), { room: 0 });
  const shelf = storage.open();
  expect([shelf.open.text, items.size]).toEqual([rules("Greyfen"), 1]);
  storage.room = 1;
  shelf.save();
  expect([savedNames(storage), items.size]).toEqual([["Greyfen"], 0]);
  await vi.waitUntil(() => dispatchEvent.mock.calls.length > 0);
});

test("the builder tells drafts of one name apart", () => {
  const storage = browser();
  const shelf = storage.open();
  shelf.start(rules("Greyfen"));
  shelf.start(`${rules("Greyfen")}\n`);
  expect(savedNames(storage)).toEqual(["Greyfen", "Greyfen (2)"]);
});
