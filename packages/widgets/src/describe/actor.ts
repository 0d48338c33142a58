// Who acts, as attributes. Nothing here reads a member of the stored party.
import type { Actor } from "@skillwright/core";
import { ACTOR_FIELDS, isActorField, type Rules } from "@skillwright/core/internal";
import { inWords } from "../party/actor-words.ts";
import type { Member } from "../party/member.ts";
import type { Entries } from "../views/form/entries.ts";
import { addToActor, memberActor, readSheet } from "../views/people/member-actor.ts";
import { widgetOwner } from "../views/people/owners.ts";
import { caveatIf, type Described, joined, type Lockable, type Texts } from "./description.ts";

export const CHIPS_LOCK: Lockable = { name: "affectedBy", label: ACTOR_FIELDS.affectedBy.label };

/** In a list, these marks in a label would end its bonus, or take in the next. */
const plainLabel = (label: string): string => label.replace(/[\s,;()[\]]+/g, " ");

export function actorTexts({ bonuses = [], ...rest }: Actor): Texts {
  const actor = {
    ...rest,
    bonuses: bonuses.map((bonus) => (bonus.label ? { ...bonus, label: plainLabel(bonus.label) } : bonus)),
  };
  const names = Object.keys(actor).filter(isActorField);
  return Object.fromEntries(names.map((name) => [name, inWords(actor, name)]).filter(([, text]) => text));
}

/** What the widget's own chips and items add to whoever acts. */
export const addedActor = (rules: Rules, entries: Entries): Actor =>
  memberActor(widgetOwner(rules, entries, new Map()));

/** The actor that the entries give with no member beneath them. */
export function enteredActor(rules: Rules, entries: Entries): Actor {
  return addToActor(readSheet(rules, entries, new Map()), addedActor(rules, entries));
}

export function actorCaveats(rules: Rules, entries: Entries, chosen: Member | undefined): Described {
  const { switchedOff = [], ownBonuses = [] } = widgetOwner(rules, entries, new Map());
  const hasSpareChips = switchedOff.length > 0 || ownBonuses.some(({ isOn }) => !isOn);
  const who = chosen?.actor.name ?? "This character";
  return joined(
    caveatIf(
      chosen,
      `${who} stays in this browser with your party. The snippet shows a reader's own character or else an example, so its answer may differ.`,
    ),
    caveatIf(hasSpareChips, "A snippet holds only the conditions, spells and bonuses that are switched on."),
  );
}
