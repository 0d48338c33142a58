// A character who is being added or edited.

import { type Actor, InputError, illegalRanks, type Ruleset } from "@skillwright/core";
import { parseStatBlock, type StatBlock } from "@skillwright/core/stat-block";
import { withPastedBonuses } from "../../chips/pasted-bonuses.ts";
import { type Member, PartyError } from "../../party/format.ts";
import { merge } from "../../party/merge.ts";

export interface Draft {
  /** As they were when the editor opened. Absent for a new character. */
  readonly member: Member | undefined;
  /** With what the reader typed before the paste. */
  readonly typed: Actor;
  readonly pasted?: StatBlock | undefined;
}

const union = (a: readonly string[] = [], b: readonly string[] = []): string[] => [...new Set([...a, ...b])];

/** A paste may be one line of a sheet, so it adds to a character, and takes away only what it outdates. */
function withPaste(actor: Actor, pasted: Actor): Actor {
  // An old total would hide the new ranks.
  const totals = Object.entries(actor.totals ?? {}).filter(([skill]) => pasted.ranks?.[skill] === undefined);
  return {
    ...actor,
    ...pasted,
    ...((actor.totals ?? pasted.totals) && { totals: { ...Object.fromEntries(totals), ...pasted.totals } }),
    ...(pasted.ranks && { ranks: { ...actor.ranks, ...pasted.ranks } }),
    ...(pasted.abilities && { abilities: { ...actor.abilities, ...pasted.abilities } }),
    ...(pasted.feats && { feats: union(actor.feats, pasted.feats) }),
  };
}

/** What the fields show until the reader types again. What they typed wins over the paste. */
export function draftActor({ member, typed, pasted }: Draft): Actor {
  const opened = member?.actor ?? {};
  return pasted ? merge(opened, typed, withPaste(opened, pasted.actor)) : typed;
}

/** Takes in what the reader has typed, and leaves out the last paste. */
export const withoutPaste = (draft: Draft, shown: Actor): Draft => ({
  member: draft.member,
  typed: merge(draftActor(draft), shown, draft.typed),
});

/** Undefined for an empty box. */
export function readPaste(text: string, ruleset: Ruleset): StatBlock | undefined {
  if (!text.trim()) return undefined;
  const block = parseStatBlock(text, ruleset);
  if (Object.keys(block.actor).length > 0) return block;
  throw new PartyError(
    ["No stat block was found in that text.", ...block.warnings, "Type the totals instead."].join(" "),
  );
}

/** Only what the reader changed is laid over the list, so another tab's edit survives, even in the same field. */
export function withDraft(members: readonly Member[], id: string, { member, pasted }: Draft, actor: Actor): Member[] {
  const saved = members.find((each) => each.id === id) ?? member;
  const edited: Member = {
    ...saved,
    id,
    actor: merge(member?.actor ?? {}, actor, saved?.actor ?? {}),
    ...(pasted && {
      notes: union(saved?.notes, pasted.notes),
      ownBonuses: withPastedBonuses(saved?.ownBonuses, pasted),
    }),
  };
  return members.some((each) => each.id === id)
    ? members.map((each) => (each.id === id ? edited : each))
    : [...members, edited];
}

export function rankFaults(ruleset: Ruleset, actor: Actor): string[] {
  try {
    return actor.ranks ? illegalRanks(ruleset, actor).map(({ reason, cite }) => `${reason} (${cite})`) : [];
  } catch (error) {
    if (error instanceof InputError) return [error.message];
    throw error;
  }
}
