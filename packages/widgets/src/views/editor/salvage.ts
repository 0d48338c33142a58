// What can be kept of a stored character who cannot be read whole.
import { isActorField } from "@skillwright/core/internal";
import * as v from "valibot";
import { type Member, memberSchema } from "../../party/member.ts";
import type { Changes } from "../form/entries.ts";

const tableOf = (json: unknown): Readonly<Record<string, unknown>> => v.parse(v.fallback(v.looseObject({}), {}), json);

/** Any JSON, as near as can be to how it would be typed. */
function asTyped(json: unknown): string {
  if (Array.isArray(json)) return json.map(asTyped).join(", ");
  if (typeof json !== "object" || json === null) return String(json);
  return Object.entries(json)
    .map(([key, value]) => `${key} ${asTyped(value)}`)
    .join(", ");
}

const isSound = (fields: object, actor: object = {}): boolean =>
  v.is(memberSchema, { ...fields, actor: { name: "Anyone", ...actor } });

/** The member has all that is sound. `unread` has the actor's other fields as text, for the reader to correct. */
export function salvage(item: unknown, id: string): { member: Member; unread: Changes } {
  const { actor, ...rest } = tableOf(item);
  const fields = Object.entries(tableOf(actor));
  const sound = fields.filter(([name, value]) => isSound({}, { [name]: value }));
  const unread = fields.filter((field) => !sound.includes(field) && isActorField(field[0]));
  const extras = Object.entries(rest).filter(([key, value]) => isSound({ [key]: value }));
  return {
    member: { id, ...Object.fromEntries(extras), actor: Object.fromEntries(sound) },
    unread: Object.fromEntries(unread.map(([name, value]) => [name, asTyped(value)])),
  };
}
