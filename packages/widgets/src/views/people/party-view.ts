import { rulesetName } from "../../base/names.ts";
import { type Member, memberWithId } from "../../party/member.ts";
import { memberCalled } from "../../party/names.ts";
import { type Context, entryOf, type Page } from "../form/context.ts";
import { isBlank, textOf } from "../form/entries.ts";
import { type Field, optionsByName } from "../form/field.ts";
import { addToActor, asTheyStand, type Holder, memberActor, namesActor } from "./member-actor.ts";

/** The party as one widget sees it. */
export interface PartyView {
  /** Each as they stand right now: the actor has the own bonuses that are on. */
  readonly members: readonly Member[];
  /** The member who acts. */
  readonly chosen: Member | undefined;
  /** Why there is none, although the `member` entry names one. */
  readonly missing: string | undefined;
  /** Says that the party was built under another ruleset than the widget's. */
  readonly otherRuleset: string | undefined;
}

/** The page has said who acts, by a member's name or by a fact of their sheet. */
export const pageNamesActor = ({ entries }: Page): boolean =>
  [...entries].some(([name, entry]) => (name === "member" ? !isBlank(entry) : namesActor(name)));

function otherRulesetOf({ stored, settings }: Context): string | undefined {
  const { ruleset, members } = stored.party.value;
  if (!ruleset || ruleset === settings.rulesetId || members.length === 0) return undefined;
  return `The party is built for ${rulesetName(ruleset)}.`;
}

function whyMissing({ stored, pageParty }: Context, wanted: string): string {
  if (pageParty.isLoading) return `Waiting for "${wanted}": the party is loading.`;
  const why = pageParty.error?.message ?? stored.party.problem;
  return [`The party has no one called "${wanted}".`, why].filter(Boolean).join(" ");
}

/** With `followsReader`, the reader's own character acts unless the page names one. */
export function partyView(context: Context, followsReader: boolean): PartyView {
  const { stored, page } = context;
  const members = stored.party.value.members.map(asTheyStand);
  const seen = { members, otherRuleset: otherRulesetOf(context) };
  const entry = entryOf(context, "member");
  const wanted = textOf(entry).trim();
  if (!wanted) {
    const ownId = followsReader && !pageNamesActor(page) ? stored.ownMember.value : undefined;
    return { ...seen, chosen: memberWithId(members, ownId), missing: undefined };
  }
  const chosen = memberWithId(members, wanted) ?? memberCalled(members, wanted);
  // A member whom the reader picked and has since removed is no one's mistake.
  return { ...seen, chosen, missing: chosen || entry?.origin === "reader" ? undefined : whyMissing(context, wanted) };
}

/** The party with a widget's own chips and items added to every member. */
export function addToParty(party: PartyView, widget: Holder): PartyView {
  const added = memberActor(widget);
  const members = party.members.map((member) => ({ ...member, actor: addToActor(member.actor, added) }));
  return { ...party, members, chosen: memberWithId(members, party.chosen?.id) };
}

/** The list of the party's characters. There is none without a party. */
export function memberFields({ members, chosen }: PartyView, nobody = "Someone else"): Field[] {
  if (members.length === 0) return [];
  const rows = [{ id: "", label: nobody }, ...optionsByName(members)];
  return [{ name: "member", kind: "choice", label: "Character", rows, value: chosen?.id ?? "", isNarrow: true }];
}
