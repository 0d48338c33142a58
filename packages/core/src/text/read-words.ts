import type { TableField } from "../character/actor-fields.ts";
import type { ExtraBonus } from "../engine/actor.ts";
import { InputError } from "../engine/input-error.ts";
import type { Row } from "../engine/inputs.ts";
import { toId } from "../engine/names.ts";
import { readNumber, tidy } from "./read-number.ts";

const LONGEST_LIST = 2000;

export const readId = (text: string): string => toId(tidy(text));

export function readFlag(field: string, text: string): boolean {
  const word = readId(text);
  if (["true", "yes", "y", "on", "1"].includes(word) || word.replaceAll("-", "") === field.toLowerCase()) return true;
  if (["false", "no", "n", "off", "0"].includes(word) && !text.includes("-")) return false;
  throw new InputError(field, text, "true or false");
}

/** The row that a text names, by its id or its label in any case. */
export function findRow(text: string, rows: readonly Row[]): Row | undefined {
  const id = readId(text);
  return rows.find((row) => row.id === id) ?? rows.find((row) => toId(row.label) === id);
}

/** Splits at commas, semicolons and line ends that are outside brackets. */
export function itemsOf(field: string, text: string): string[] {
  if (text.length > LONGEST_LIST) throw new InputError(field, text, `at most ${LONGEST_LIST} characters`);
  const items = tidy(text.replaceAll("\n", ";")).match(/(?:\([^()]*\)|[^,;])+/g) ?? [];
  return items.map((item) => item.trim().replace(/\.$/, "")).filter(Boolean);
}

export const readIds = (field: string, text: string): string[] => itemsOf(field, text).map(toId);

/** Names and numbers in plain words: "jump 5, tumble 5". */
export function readTable(field: string, { example, keys = {} }: TableField, text: string): Record<string, number> {
  const pair = /(\p{L}[^\d+=]*?)[\s:=]*([+-]? ?\d+(?:\.\d+| 1[/⁄]2)?)(?![\d./⁄]) ?/uy;
  const keysByFullName = new Map(Object.entries(keys).map(([key, fullName]) => [toId(fullName), key]));
  const table = new Map<string, number>();
  for (const item of itemsOf(field, text)) {
    for (pair.lastIndex = 0; pair.lastIndex < item.length; ) {
      const [, name = "", figure = ""] = pair.exec(item) ?? [];
      if (!name) throw new InputError(field, item, `a name and a number for each, as in "${example}"`);
      const key = keysByFullName.get(toId(name)) ?? toId(name);
      if (table.has(key)) throw new InputError(field, text, `each name once: ${name} is there twice`);
      table.set(key, readNumber(field, figure, undefined));
    }
  }
  return Object.fromEntries(table);
}

function readBonus(field: string, item: string): ExtraBonus {
  const [, skill, value = "", type, label] =
    /^(\p{L}[^\d+]*?) ?([+-] ?\d+|\d+)(?: (\p{L}+))?(?: (.+))?$/u.exec(item) ?? [];
  if (!skill)
    throw new InputError(field, item, 'a skill, a number, then any type and label, as in "hide +5 competence Cloak"');
  return {
    skill: toId(skill),
    value: readNumber(field, value, undefined),
    ...(type && { type: toId(type) }),
    ...(label && { label }),
  };
}

export const readBonuses = (field: string, text: string): ExtraBonus[] =>
  itemsOf(field, text).map((item) => readBonus(field, item));
