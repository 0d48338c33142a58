// A character who is being added or edited.

import { type Actor, InputError, illegalRanks, type Ruleset } from "@skillwright/core";
import type { Rules } from "@skillwright/core/internal";
import { parseStatBlock, type StatBlock } from "@skillwright/core/stat-block";
import { withPastedBonuses } from "../../chips/pasted-bonuses.ts";
import type { Entries, Errors } from "../../form/entries.ts";
import { readActor } from "../../form/read-entries.ts";
import { type Member, PartyError } from "../../party/format.ts";
import { partyStore } from "../../party/store.ts";

export interface Draft {
  /** The rules that its names are matched against. */
  readonly rules: Rules;
  /** Absent for a new character. */
  readonly member?: Member | undefined;
  readonly pasted?: StatBlock | undefined;
}

/** Only what the reader touched is laid over the character, so another tab's edit of another field survives. */
export function draftActor({ rules, pasted }: Draft, typed: Entries, errors: Errors, saved: Actor | undefined): Actor {
  const name = saved?.name === undefined ? {} : { name: saved.name };
  return readActor(rules, typed, errors, pasted ? { ...name, ...pasted.actor } : saved);
}

/** Undefined for an empty box. */
export function readPaste(text: string, ruleset: Ruleset): StatBlock | undefined {
  if (!text.trim()) return undefined;
  const block = parseStatBlock(text, ruleset);
  if (Object.keys(block.actor).length > 0) return block;
  throw new PartyError("No stat block was found in that text. Type the totals instead.");
}

export function saveDraft(draft: Draft, typed: Entries): void {
  const { member, pasted } = draft;
  const store = partyStore();
  const id = member?.id ?? crypto.getRandomValues(new Uint32Array(2)).join("-");
  const edited = (saved: Member | undefined): Member => ({
    ...saved,
    id,
    actor: draftActor(draft, typed, new Map(), saved?.actor),
    ...(pasted && { notes: pasted.notes, ownBonuses: withPastedBonuses(saved?.ownBonuses, pasted) }),
  });
  if (store.party.members.some((each) => each.id === id)) store.changeMember(id, edited);
  else store.addMembers([edited(member)]);
}

export function rankFaults(ruleset: Ruleset, actor: Actor): string[] {
  try {
    return actor.ranks ? illegalRanks(ruleset, actor).map(({ reason, cite }) => `${reason} (${cite})`) : [];
  } catch (error) {
    if (error instanceof InputError) return [error.message];
    throw error;
  }
}
