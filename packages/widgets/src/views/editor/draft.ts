// A character who is being added or edited.
import { type Actor, InputError, illegalRanks, type Ruleset } from "@skillwright/core";
import type { StatBlock } from "@skillwright/core/stat-block";
import { type Member, memberWithId, withEdited } from "../../party/member.ts";
import { valuesOf, withChangesBetween, withValues } from "../../party/values.ts";
import type { Edit } from "../../storage/store.ts";
import { withPastedBonuses } from "./pasted-bonuses.ts";

export interface Draft {
  /** As they were when the editor opened. A new character has only an id. */
  readonly opened: Member;
  /** With what the reader typed before the paste. */
  readonly typed: Actor;
  readonly pasted?: StatBlock | undefined;
}

const alone = (actor: Actor): Member => ({ id: "", actor });

/** Makes in `current` the changes that lead from `before` to `after`. */
const changed = (before: Actor, after: Actor, current: Actor): Actor =>
  withChangesBetween(alone(before), alone(after), alone(current)).actor;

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
  pasted ? changed(actor, typed, withPaste(actor, pasted.actor)) : typed;

/** Takes in what the reader has typed, and leaves out the last paste. */
export const withoutPaste = (draft: Draft, shown: Actor): Draft => ({
  opened: draft.opened,
  typed: changed(draftActor(draft), shown, draft.typed),
});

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
