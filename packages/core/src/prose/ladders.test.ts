import { describe, expect, test } from "vitest";
import { checksIn, laddersIn } from "../testing/pages.ts";

const OLD_AND_SOLD = ["10: It is old", "20: It was sold"];

describe("a ladder of Knowledge (local)", () => {
  test.each([
    "Knowledge (local):\nDC 10: It is old\nDC 20: It was sold",
    "# Knowledge (local)\nDC 10 – It is old\nDC 20—It was sold",
    "**Knowledge (local)**\nDC 10 It is old\nDC 20 It was sold",
    "Knowledge (local):\nDC 10\nIt is old\nDC 20\nIt was sold",
    "Knowledge (local):\n10–19: It is old\n20+: It was sold",
    "Knowledge (local):\nIt is old (DC 10).\nIt was sold (DC 20).",
    "Knowledge (local) DC 10: It is old\nKnowledge (local) DC 20: It was sold",
    "DC 10 Knowledge (local): It is old\nDC 20: It was sold",
    "Those with ranks in Knowledge (local) may know more. A success tells all the lower results too.\nDC 10: It is old\nDC 20: It was sold",
    "A Knowledge (local) check tells of the mill.\nDC | Result\n10 | It is old\n20 | It was sold",
    "Knowledge (local):\nDC 10 | It is old\nDC 20 | It was sold",
    "Knowledge (local) DC | Lore\n10–19 | It is old\n20+ | It was sold",
    "# Knowledge (local)\nCheck result | Lore\n10 to 19 | It is old\n20 or more | It was sold",
    "# Knowledge (local)\nResult | Lore\n10 | It is old\n20 | It was sold",
    "# Knowledge (local)\nLore | DC\nIt is old | 10\nIt was sold | 20",
    "Lore | Knowledge (local) DC | Skill\nIt is old | 10 | Knowledge (local)\nIt was sold | 20 | Knowledge (local)",
    "Topic | Knowledge (local) DC | Lore\nThe mill | 10 | It is old\nThe deed | 20 | It was sold",
    "Skill | Lore | DC\nKnowledge (local) | It is old | 10\nKnowledge (local) | It was sold | 20",
    "Knowledge (local): It is old (DC 10); It was sold (DC 20).",
    "A Knowledge (local) check recalls that It is old (DC 10), and It was sold (DC 20).",
    "They may try a Knowledge (local) check. It is old (DC 10). It was sold (DC 20).",
    "Knowledge (local): DC 10, It is old; DC 20, It was sold.",
    "Knowledge (local) DC 10: It is old. DC 20: It was sold.",
  ])("is %j", (text) => {
    expect(checksIn(text)).toBe("Knowledge (local) 10; Knowledge (local) 20");
    expect(laddersIn(text)).toEqual([OLD_AND_SOLD]);
  });
});

test("a phrase may be the first step", () => {
  const text = "A DC 10 Gather Information check names the guild, and DC 15 its master.";
  expect(laddersIn(text)).toEqual([["10: names the guild", "15: its master"]]);
});

test("a result may run on for some lines, and hold a check of its own", () => {
  const text = "Gather Information:\nDC 10: It is old.\nA DC 12 Spot check shows how old.\nDC 20: It was sold.";
  expect(checksIn(text)).toBe("Gather Information 10; Gather Information 20; Spot 12");
  expect(laddersIn(text)).toEqual([["10: It is old. / A DC 12 Spot check shows how old.", "20: It was sold."]]);
});

test("two lists are two ladders, each of its own skill", () => {
  const text = "Search:\nDC 10: A coin\nDC 15: A key\nListen:\nDC 20: Steps\nDC 25: Breath";
  expect(checksIn(text)).toBe("Search 10; Search 15; Listen 20; Listen 25");
  expect(laddersIn(text)).toHaveLength(2);
});

test("a table of two skills is a ladder of each", () => {
  const text = "Skill | DC | Lore\nKnowledge (local) | 10 | a\nGather Information | 10 | b\nKnowledge (local) | 20 | c";
  expect(laddersIn(text)).toEqual([["10: a", "20: c"]]);
});

test("a table of things to try is no ladder", () =>
  expect(laddersIn("# Open Lock\nLock | DC\nA padlock | 20\nA strongbox | 30")).toEqual([]));

test.each([
  "Make a Will save:\nDC 10: Shaken\nDC 20: Unmoved",
  "# Climb\nThose who fall make a Reflex save:\nDC 10: A ledge\nDC 20: A root",
  "# Rumours\nDC 10: It is old\nDC 20: It was sold",
  "Make Spot and Listen checks:\nDC 10: Smoke\nDC 20: Steps",
  "# Search\nA Listen check is of use here too.\nDC 10: Smoke\nDC 20: Steps",
  "Gather Information:\n1–2: It is old\n3–6: It was sold",
  "On a Gather Information check, roll d20:\n1–10: It is old\n11–20: It was sold",
  "# Gather Information\nRoll | Rumour\n1–10 | It is old\n11–20 | It was sold",
  "# Gather Information\nRoll 1d20.\nResult | Rumour\n1–10 | It is old\n11–20 | It was sold",
  "A Listen check hears a hiss. It brings sleep (DC 12) and then nausea (DC 15).",
  "# Search\n10: The hall\n11: The kitchen",
  "Knowledge (arcana) shows that it casts sleep (DC 11) and web (DC 12).",
  "It has Knowledge (arcana) +9. At will: sleep (DC 11), web (DC 12).",
  "Skills: Knowledge (arcana) +9\nPowers: daze (DC 11), web (DC 12).",
  "A DC 10 Knowledge (nature) check names the berry. It is deadly (DC 14).",
  "A DC 10 Knowledge (nature) check names it, but its spores sicken (DC 14).",
])("finds no ladder in %j", (text) => {
  expect(laddersIn(text)).toEqual([]);
  expect(
    checksIn(text)
      .split("; ")
      .filter((check) => !/\+9$|nature\) 10$|^$/.test(check)),
  ).toEqual([]);
});
