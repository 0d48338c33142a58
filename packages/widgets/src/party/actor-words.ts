// An actor's fields in the words that the core reads back.
import type { Actor } from "@skillwright/core";
import { ACTOR_FIELDS } from "@skillwright/core/internal";

const spaced = (id: string): string => id.replaceAll("-", " ").replace(/:(.*)/, " ($1)");

const bonusWords = ({ skill, value, type, label }: NonNullable<Actor["bonuses"]>[number]): string =>
  [spaced(skill), value, type ?? (label && "untyped"), label].join(" ").trim();

function tableWords(table: object, isSigned: boolean): string {
  const pairs = Object.entries(table).map(
    ([id, figure]) => `${spaced(id)} ${isSigned && figure >= 0 ? "+" : ""}${figure}`,
  );
  return pairs.join(", ");
}

export function inWords(actor: Actor, name: keyof Actor): string {
  const value = actor[name];
  if (value === undefined) return "";
  if (name === "bonuses") return (actor.bonuses ?? []).map(bonusWords).join(", ");
  if (Array.isArray(value)) return value.map(spaced).join(", ");
  if (typeof value === "number") return String(value);
  if (typeof value !== "object") return ACTOR_FIELDS[name].kind === "text" ? String(value) : spaced(String(value));
  if (name !== "armor" && name !== "shield") return tableWords(value, name === "totals");
  const { name: ownName, id } = value as { readonly name?: string; readonly id?: string };
  return spaced(ownName ?? id ?? "custom");
}
