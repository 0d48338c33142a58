// An actor's fields in the words that the core reads back.
import type { Actor } from "@skillwright/core";
import { ACTOR_FIELDS } from "@skillwright/core/internal";

/** "craft:fine-bows" becomes "craft (fine bows)". */
const idWords = (id: string): string => id.replaceAll("-", " ").replace(/:(.*)/, " ($1)");

const bonusWords = ({ skill, value, type, label }: NonNullable<Actor["bonuses"]>[number]): string =>
  [idWords(skill), value, type ?? (label && "untyped"), label].join(" ").trim();

function tableWords(table: object, isSigned: boolean): string {
  const pairs = Object.entries(table).map(
    ([id, figure]) => `${idWords(id)} ${isSigned && figure >= 0 ? "+" : ""}${figure}`,
  );
  return pairs.join(", ");
}

export function inWords(actor: Actor, name: keyof Actor): string {
  const value = actor[name];
  if (value === undefined) return "";
  if (name === "bonuses") return (actor.bonuses ?? []).map(bonusWords).join(", ");
  if (Array.isArray(value)) return value.map(idWords).join(", ");
  if (typeof value === "number") return String(value);
  if (typeof value !== "object") return ACTOR_FIELDS[name].kind === "text" ? String(value) : idWords(String(value));
  if (name !== "armor" && name !== "shield") return tableWords(value, name === "totals");
  const { name: ownName, id } = value as { readonly name?: string; readonly id?: string };
  return idWords(ownName ?? id ?? "custom");
}
