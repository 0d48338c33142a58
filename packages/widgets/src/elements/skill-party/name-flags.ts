// Names that count for nothing under a ruleset. Each is kept, as it may be a house rule's.
import type { Actor } from "@skillwright/core";
import { toName, type UnknownName } from "@skillwright/core/internal";
import { plainButton } from "../../parts/buttons.ts";
import { noticeWith } from "../../parts/messages.ts";

export type Fix = (unknown: UnknownName, replacement: string) => void;

function nameFlag(unknown: UnknownName, fix: Fix): unknown {
  const { name, nearest } = unknown;
  const button = nearest ? plainButton(`Use ${toName(nearest)}`, () => fix(unknown, nearest)) : "";
  return noticeWith(`"${toName(name)}" is not in these rules, so it counts for nothing.`, button);
}

/** With a field, only the names in it. */
export const nameFlags = (unknown: readonly UnknownName[], fix: Fix, field?: keyof Actor): unknown[] =>
  unknown.filter((each) => !field || each.field === field).map((each) => nameFlag(each, fix));
