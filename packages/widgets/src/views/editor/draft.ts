// A character who is being added or edited.
import { type Actor, InputError, illegalRanks, type Ruleset } from "@skillwright/core";
import type { StatBlock } from "@skillwright/core/stat-block";
import { type Member, memberWithId, withEdited } from "../../party/member.ts";
import { changesBetween, type Values, valuesOf, withChangesBetween, withValues } from "../../party/values.ts";
import type { Edit } from "../../storage/store.ts";
import { withPastedBonuses } from "./pasted-bonuses.ts";

export interface Draft {
  /** As they were when the editor opened. A new character has only an id. */
  readonly opened: Member;
  /** The values that the reader set or took away, up to the last paste or answer. */
  readonly typed: Values;
  readonly pasted?: StatBlock | undefined;
}

const alone = (actor: Actor): Member => ({ id: "", actor });

/** A paste may be one line of a sheet, so it sets the values that it has, and takes away only what it outdates. */
function withPaste(actor: Actor, pasted: Actor): Actor {
  // An old total would hide the new ranks.
  const outdated = Object.keys(pasted.ranks ?? {}).map((skill): [string, unknown] => [`totals/${skill}`, undefined]);
  const values = new Map([...outdated, ...valuesOf(alone(pasted))]);
  // Sheets list classes in any order.
  if (actor.classes) values.delete("firstClass");
  return withValues(alone(actor), values).actor;
}

/** What the fields show until the reader types again. What they typed wins over the paste. */
export const draftActor = ({ opened: { actor }, typed, pasted }: Draft): Actor =>
  withValues(alone(pasted ? withPaste(actor, pasted.actor) : actor), typed).actor;

/** All that the reader has typed, now that the fields show `shown`. */
export const typedIn = (draft: Draft, shown: Actor): Values =>
  new Map([...draft.typed, ...changesBetween(valuesOf(alone(draftActor(draft))), valuesOf(alone(shown)))]);

/** What the reader struck from one paste is not struck from the next. */
export function withoutPaste({ opened, typed }: Draft): Draft {
  const own = valuesOf(opened);
  const kept = [...typed].filter(([path, value]) => value !== undefined || own.has(path));
  return { opened, typed: new Map(kept), pasted: undefined };
}

function withExtrasOf(member: Member, pasted: StatBlock | undefined): Member {
  if (!pasted) return member;
  const extras = { id: "", actor: {}, notes: pasted.notes, ownBonuses: withPastedBonuses(member.ownBonuses, pasted) };
  return withValues(member, valuesOf(extras));
}

/** Only what the reader changed is laid over the list, so another tab's edit survives, even in the same field. */
export const savingDraft =
  ({ opened, pasted }: Draft, actor: Actor, id = opened.id): Edit<readonly Member[]> =>
  (members) => {
    if (!memberWithId(members, id)) return [...members, withExtrasOf({ ...opened, actor }, pasted)];
    return withEdited(members, id, (saved) =>
      withExtrasOf(withChangesBetween(opened, { ...opened, actor }, saved), pasted),
    );
  };

export function rankFaults(ruleset: Ruleset, actor: Actor): string[] {
  try {
    return actor.ranks ? illegalRanks(ruleset, actor).map(({ reason, cite }) => `${reason} (${cite})`) : [];
  } catch (error) {
    if (error instanceof InputError) return [error.message];
    throw error;
  }
}
