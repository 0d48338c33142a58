import type { CustomArmor, Size, WornArmor } from "../engine/actor.ts";
import { InputError } from "../engine/input-error.ts";
import { own, toId } from "../engine/names.ts";
import type { Rules } from "../engine/rules.ts";
import { unknownName } from "../engine/unknown-name.ts";

const MASTERWORK = "masterwork-";

/** 3.0 calls shields small and large where 3.5 says light and heavy. Both names work in both. */
const tableId = (id: string): string =>
  id
    .replace(MASTERWORK, "")
    .replace(/-(armor|shield)$/, "")
    .replace(/^small-/, "light-")
    .replace(/^large-/, "heavy-");

const inWords = (id: string): string => id.charAt(0).toUpperCase() + id.slice(1).replaceAll("-", " ");

export function readArmor(
  field: "armor" | "shield",
  given: string | CustomArmor | undefined,
  size: Size,
  rules: Rules,
): WornArmor | undefined {
  if (given === undefined) return undefined;
  const custom = typeof given === "string" ? { id: given } : given;
  const id = toId(custom.id ?? "");
  if (id === "none") return undefined;
  const table = field === "armor" ? rules.armor : rules.shields;
  const row = own(table, tableId(id));
  if (!row && custom.id !== undefined) throw unknownName(field, custom.id, ["none", ...Object.keys(table)]);
  const checkPenalty = custom.checkPenalty ?? (row && Math.min(0, row[0] + Number(id.startsWith(MASTERWORK))));
  if (checkPenalty === undefined) throw new InputError(`${field}.checkPenalty`, undefined, "0 or less, or give an id");
  return {
    name:
      custom.name ?? inWords(id || field) + (field === "shield" && id && !/shield|buckler/.test(id) ? " shield" : ""),
    category: custom.category ?? row?.[2] ?? "light",
    checkPenalty,
    pounds: custom.pounds ?? (row?.[1] ?? 0) * (rules.armorWeightFactor?.(size) ?? 1),
    proficient: custom.proficient ?? true,
  };
}
