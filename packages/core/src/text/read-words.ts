import { ABILITY_NAMES, type Actor, type ExtraBonus } from "../engine/actor.ts";
import { InputError } from "../engine/input-error.ts";
import type { Row } from "../engine/inputs.ts";
import { toId } from "../engine/names.ts";
import { readNumber, tidy } from "./read-number.ts";

const LONGEST_LIST = 2000;

export function readFlag(field: string, text: string): boolean {
  const word = toId(tidy(text));
  if (["true", "yes", "y", "on", "1"].includes(word) || word.replaceAll("-", "") === field.toLowerCase()) return true;
  if (["false", "no", "n", "off", "0"].includes(word) && !text.includes("-")) return false;
  throw new InputError(field, text, "true or false");
}

/** The row that a text names, by its id or its label in any case. */
export function findRow(text: string, rows: readonly Row[]): Row | undefined {
  const id = toId(tidy(text));
  return rows.find((row) => row.id === id) ?? rows.find((row) => toId(row.label) === id);
}

/** Splits at commas, semicolons and line ends that are outside brackets. */
function itemsOf(field: string, text: string): string[] {
  if (text.length > LONGEST_LIST) throw new InputError(field, text, `at most ${LONGEST_LIST} characters`);
  const items = tidy(text.replaceAll("\n", ";")).match(/(?:\([^()]*\)|[^,;])+/g) ?? [];
  return items.map((item) => item.trim().replace(/\.$/, "")).filter(Boolean);
}

const PAIR = /(\p{L}[^\d+=]*?)[\s:=]*([+-]? ?\d+(?:\.\d+| 1[/⁄]2)?)(?![\d./⁄]) ?/uy;

function readPairs(field: string, text: string, example: string, toKey = toId): Record<string, number> {
  const pairs = new Map<string, number>();
  for (const item of itemsOf(field, text)) {
    for (PAIR.lastIndex = 0; PAIR.lastIndex < item.length; ) {
      const [, name = "", figure = ""] = PAIR.exec(item) ?? [];
      if (!name) throw new InputError(field, item, `a name and a number for each, as in "${example}"`);
      if (pairs.has(toKey(name))) throw new InputError(field, text, `each name once: ${name} is there twice`);
      pairs.set(toKey(name), readNumber(field, figure, undefined));
    }
  }
  return Object.fromEntries(pairs);
}

function abilityKey(name: string): string {
  const id = toId(name);
  return Object.entries(ABILITY_NAMES).find(([, full]) => toId(full) === id)?.[0] ?? id;
}

function readBonus(item: string): ExtraBonus {
  const [, skill, value = "", type, label] =
    /^(\p{L}[^\d+]*?) ?([+-] ?\d+|\d+)(?: (\p{L}+))?(?: (.+))?$/u.exec(item) ?? [];
  if (!skill)
    throw new InputError(
      "bonuses",
      item,
      'a skill, a number, then any type and label, as in "hide +5 competence Cloak"',
    );
  return {
    skill: toId(skill),
    value: readNumber("bonuses", value, undefined),
    ...(type && { type: toId(type) }),
    ...(label && { label }),
  };
}

/** An actor's field that is neither one number nor a flag. Lists are plain words: "jump 5, tumble 5". */
export function readActorWords(field: keyof Actor, text: string): unknown {
  switch (field) {
    case "name":
      return text.trim();
    case "ranks":
    case "totals":
      return readPairs(field, text, "jump 5, tumble 5");
    case "classes":
      return readPairs(field, text, "rogue 3, fighter 1");
    case "abilities":
      return readPairs(field, text, "str 14, dex 12", abilityKey);
    case "feats":
    case "classSkills":
      return itemsOf(field, text).map(toId);
    case "bonuses":
      return itemsOf(field, text).map(readBonus);
    default:
      return toId(tidy(text));
  }
}
