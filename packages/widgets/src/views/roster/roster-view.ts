import type { Ruleset } from "@skillwright/core";
import { count, RULESETS } from "@skillwright/core/internal";
import { differencesBetween } from "../../party/differences.ts";
import type { Party } from "../../party/format.ts";
import { builtUnder } from "../../party/times.ts";
import { notBackedUp } from "../../stores/backup.ts";
import { type ListView, listView } from "../editor/list-view.ts";
import type { Headline } from "../form/answer.ts";
import type { Context } from "../form/context.ts";
import type { Field } from "../form/field.ts";
import { type Form, plainForm } from "../form/form.ts";
import { partyView } from "../people/party-view.ts";
import { type OfferReader, type OfferView, offerView } from "./offer-view.ts";

export const SHARE_PANEL = "options";

export interface RosterView extends Form {
  readonly is: "roster";
  /** With the ruleset that it would be given, if it has none. */
  readonly party: Party;
  readonly title: string;
  readonly headline: Headline;
  /** The name and the ruleset of the party. */
  readonly fields: readonly Field[];
  readonly list: ListView;
  readonly offer: OfferView | undefined;
  readonly error: string | undefined;
  readonly warnings: readonly string[];
  /** The author's party, where it has anything that the reader's lacks. */
  readonly pageParty: Party | undefined;
  readonly hasUnsentChanges: boolean;
}

const partyFields = ({ name, ruleset }: Party): Field[] => [
  { name: "partyName", kind: "text", label: "The party's name", value: name, isNarrow: true },
  {
    name: "partyRuleset",
    kind: "choice",
    label: "Its ruleset",
    rows: RULESETS.map(({ id, name: label }) => ({ id, label })),
    value: ruleset,
    isNarrow: true,
  },
];

export function rosterView(ruleset: Ruleset, context: Context<OfferReader>): RosterView {
  const { stored, reader, settings, pageParty } = context;
  const form = plainForm(context, { keeps: ["party"] });
  const party = builtUnder(stored.party.value, settings.rulesetId);
  const list = listView("party", ruleset, context);
  const { error, warning } = stored.inbox.value;
  const invitation = list.rows.length === 0 ? "Add one, and every calculator and table on this site can use it." : "";
  const isPageOwn =
    pageParty.party && differencesBetween(party, pageParty.party).some(({ standing }) => standing !== "older");
  return {
    ...form,
    is: "roster",
    party,
    title: party.name || "The party",
    headline: {
      title: party.members.length > 0 ? count(party.members.length, "character") : "No characters",
      detail: reader.news || invitation,
    },
    fields: partyFields(party),
    list,
    offer: offerView(context),
    error: error ?? [...form.errors.values()][0],
    warnings: [warning ?? pageParty.warning, partyView(context, false).otherRuleset].filter(
      (each) => each !== undefined,
    ),
    pageParty: isPageOwn ? pageParty.party : undefined,
    hasUnsentChanges: notBackedUp(stored, pageParty.party).includes("party"),
  };
}
