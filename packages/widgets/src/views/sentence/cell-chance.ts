// The chance that stands beside a DC in a page's own table.
import { listOf, percent } from "@skillwright/core/internal";
import { possessive } from "../../base/format.ts";
import { memberWithId, nameOf } from "../../party/member.ts";
import type { CheckView } from "../check/view.ts";
import { type Field, optionsByName } from "../form/field.ts";
import { byProspects, canTry } from "../rolls/member-check.ts";
import type { PartyRoll } from "../rolls/party-roll.ts";

export interface CellChance {
  readonly figure: string;
  /** Set where it is not the reader's own character. */
  readonly who?: string;
  /** Whose chance it is, and what it rests on. */
  readonly title: string;
}

const ownMemberOf = ({ party, context }: CheckView) => memberWithId(party.members, context.stored.ownMember.value);

/** Says whose chances the tables show, and lets the reader choose another's. */
export const ownMemberField = (view: CheckView): Field => ({
  name: "member",
  kind: "choice",
  label: "Tables show the chances of",
  rows: [{ id: "", label: "Whoever is best" }, ...optionsByName(view.party.members)],
  value: ownMemberOf(view)?.id ?? "",
});

/** The reader's own character's, or else the best. */
export function cellChance(view: CheckView, { rows }: PartyRoll): CellChance {
  const own = ownMemberOf(view);
  // The page has no room to say what advice is being tried, so its figure leaves that out.
  const [best] = rows
    .filter(({ key, canRoll, next }) => (!own || key === own.id) && (canRoll || next.attempt.automatic))
    .map(({ label, next }) => ({ label, ...(next.untried ?? next) }))
    .sort(byProspects);
  if (!best || !canTry(best.attempt))
    return { figure: "0%", title: own ? `${nameOf(own)} cannot try.` : "No one in the party can try." };
  const { assumptions, odds } = best.attempt;
  const { success = 0 } = odds();
  const assumed = assumptions.length > 0 ? `. Assumes ${listOf(assumptions)}.` : "";
  const title = `${possessive(best.label)} chance${own ? "" : ", the party's best"}: ${percent(success)}${assumed}`;
  return { figure: percent(success), title, ...(!own && success > 0 && { who: best.label.split(" ")[0] ?? "" }) };
}
