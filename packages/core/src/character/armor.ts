import { type CustomArmor, SIZES, type Size, type WornArmor } from "../engine/actor.ts";
import type { ArmorKind } from "../engine/classes.ts";
import { InputError } from "../engine/input-error.ts";
import { own, spaced, toId } from "../engine/names.ts";
import type { ArmorRow, Rules } from "../engine/rules.ts";
import { unknownName } from "../engine/unknown-name.ts";
import { capitalized, listOf } from "../engine/wording.ts";

interface Make {
  /** How much less its check penalty is. A special material is masterwork already. */
  readonly eases: number;
  readonly halfWeight?: boolean;
  /** It counts as one category lighter. */
  readonly lighter?: boolean;
  /** All that can be made this way. */
  readonly only?: readonly string[];
}

const METAL =
  "chain-shirt scale-mail chainmail breastplate splint-mail banded-mail half-plate full-plate buckler light-steel heavy-steel".split(
    " ",
  );

/** What may come before an id, as in "mithral-breastplate". */
const MAKES: Readonly<Record<string, Make>> = {
  mithral: { eases: 3, halfWeight: true, lighter: true, only: METAL },
  darkwood: { eases: 2, halfWeight: true, only: ["buckler", "light-wooden", "heavy-wooden", "tower"] },
  adamantine: { eases: 1, only: [...METAL, "studded-leather"] },
  dragonhide: { eases: 1 },
  masterwork: { eases: 1 },
};

/** The book's own names for some of them. */
export const BOOK_NAMES: Readonly<Record<string, string>> = {
  "mithral-shirt": "mithral-chain-shirt",
  "elven-chain": "mithral-chainmail",
  "dragonhide-plate": "dragonhide-full-plate",
  "dwarven-plate": "adamantine-full-plate",
  "darkwood-buckler": "darkwood-light-wooden",
  "darkwood-shield": "darkwood-heavy-wooden",
};

export const isMake = (word: string): boolean => own(MAKES, word) !== undefined;

/** Whether a row of the armor or shield table can be made this way. */
export const canBeMade = (id: string, make: string): boolean => own(MAKES, make)?.only?.includes(id) ?? isMake(make);

/** Where the book's own entry differs from the rule for its material. */
const NAMED_POUNDS: Readonly<Record<string, number>> = { "mithral-shirt": 10 };

const WEIGHT_BY_SIZE = [0.1, 0.1, 0.1, 0.5, 1, 2, 5, 8, 12];

/** How 3.5 scales the weight of armor for its wearer's size. */
export const weightFactor = (size: Size): number => WEIGHT_BY_SIZE[SIZES.indexOf(size)] ?? 1;

/** 3.0 calls shields small and large where 3.5 says light and heavy. Both names work in both. */
const tableId = (words: readonly string[]): string =>
  words
    .filter((word) => !isMake(word))
    .join("-")
    .replace(/-(armor|shield)$/, "")
    .replace(/^small-/, "light-")
    .replace(/^large-/, "heavy-");

/** The table's row for an id, as its make changes it. */
function rowOf(field: string, given: string, table: Rules["armor"]): [id: string, row: ArmorRow] {
  const typed = toId(given);
  const words = (own(BOOK_NAMES, typed) ?? typed).split("-");
  const id = tableId(words);
  const row = own(table, id);
  if (!row) throw unknownName(field, given, ["none", ...Object.keys(table)]);
  const [name, make] = Object.entries(MAKES).find(([each]) => words.includes(each)) ?? [];
  if (!make) return [id, row];
  if (make.only && !make.only.includes(id)) {
    const allowed = make.only.filter((each) => own(table, each)).map((each) => `${name}-${each}`);
    throw new InputError(field, given, listOf(allowed, "disjunction") || `no ${name}`);
  }
  const [checkPenalty, pounds, category = "light"] = row;
  const lighter = category === "heavy" ? "medium" : "light";
  const weight = own(NAMED_POUNDS, typed) ?? (make.halfWeight ? pounds / 2 : pounds);
  return [id, [Math.min(0, checkPenalty + make.eases), weight, make.lighter ? lighter : category]];
}

/** A shield's id, such as "heavy-steel", may not say that it is one. */
function nameOf(field: "armor" | "shield", id: string): string {
  const name = capitalized(spaced(id || field));
  return field === "shield" && id && !/shield|buckler/.test(id) ? `${name} shield` : name;
}

export function readArmor(
  field: "armor" | "shield",
  given: string | CustomArmor | undefined,
  size: Size,
  rules: Rules,
  isProficient: (kind: ArmorKind) => boolean,
): WornArmor | undefined {
  if (given === undefined) return undefined;
  const custom = typeof given === "string" ? { id: given } : given;
  const id = toId(custom.id ?? "");
  if (id === "none") return undefined;
  const table = field === "armor" ? rules.armor : rules.shields;
  const [rowId, row] = custom.id === undefined ? [] : rowOf(field, custom.id, table);
  const checkPenalty = custom.checkPenalty ?? row?.[0];
  if (checkPenalty === undefined) throw new InputError(`${field}.checkPenalty`, undefined, "0 or less, or give an id");
  const category = custom.category ?? row?.[2] ?? "light";
  const shieldKind = rowId === "tower" ? "tower" : "shield";
  return {
    name: custom.name ?? nameOf(field, id),
    category,
    checkPenalty,
    pounds: custom.pounds ?? (row?.[1] ?? 0) * (rules.armorWeightFactor?.(size) ?? 1),
    proficient: custom.proficient ?? isProficient(field === "armor" ? category : shieldKind),
  };
}
