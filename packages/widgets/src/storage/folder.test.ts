import { afterEach, expect, test, vi } from "vitest";
import { folderInLocalStorage } from "./folder.ts";

afterEach(() => vi.unstubAllGlobals());

const folder = folderInLocalStorage("notes-");

test("a folder names and reads its own keys alone, and none where there is no storage", () => {
  const items = { "notes-a": "A", "old-notes-b": "B", "notes-notes-c": "C" };
  vi.stubGlobal("localStorage", Object.assign(Object.create({ getItem: (key) => items[key] }), items));
  expect([folder.names(), folder.at("a").read()]).toEqual([["a", "notes-c"], "A"]);
  vi.stubGlobal("localStorage", undefined);
  expect(folder.names()).toEqual([]);
});

test.each([
  ["storage", { key: "notes-new" }, 1],
  ["storage", { key: null }, 1],
  ["storage", { key: "other" }, 0],
  ["pageshow", { persisted: true }, 1],
  ["pageshow", { persisted: false }, 0],
])("a folder hears of %s with %o %i times", (type, fields, times) => {
  const [page, listener] = [new EventTarget(), vi.fn()];
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  folder.watch(listener);
  page.dispatchEvent(Object.assign(new Event(type), fields));
  expect(listener).toHaveBeenCalledTimes(times);
});
