import { type Actor, check, type Ruleset } from "@skillwright/core";
import { sumText } from "@skillwright/core/internal";
import type { Member } from "../../party/member.ts";
import type { Answer } from "../form/answer.ts";
import type { Context } from "../form/context.ts";
import { type Entries, type Errors, noteError } from "../form/entries.ts";
import type { Field } from "../form/field.ts";
import { type Form, plainForm } from "../form/form.ts";
import { addToActor, memberActor, readSheet } from "../people/member-actor.ts";
import { memberOwner, type Owners, ownersOf, widgetOwner } from "../people/owners.ts";
import { memberFields, type PartyView, partyView } from "../people/party-view.ts";
import { type PartyRoll, partyRoll, type TryRow } from "../rolls/party-roll.ts";
import { notesOf, rowsOf } from "./rows.ts";

export interface SheetView extends Form {
  readonly is: "sheet";
  readonly ruleset: Ruleset;
  readonly party: PartyView;
  readonly answer: Answer;
  /** The list of characters, where the reader may choose. */
  readonly pickers: readonly Field[];
  /** Absent with no character. */
  readonly owners: Owners | undefined;
  /** These two are absent with no character, and while anything is wrong. */
  readonly actor: Actor | undefined;
  readonly partyRoll: PartyRoll | undefined;
  notesOf(row: TryRow): readonly string[];
}

/** The page's own character, or the chosen member, or the party's only one. */
function whoseSheet(
  ruleset: Ruleset,
  context: Context,
  entries: Entries,
  errors: Errors,
): { party: PartyView; sheet?: Member } {
  const party = partyView(context, true);
  const actor = party.chosen ? {} : readSheet(ruleset.rules, entries, errors);
  if (Object.keys(actor).length > 0) return { party, sheet: { id: "", actor } };
  const [only, other] = party.members;
  const chosen = party.chosen ?? (other || party.missing ? undefined : only);
  if (party.missing) errors.set("member", party.missing);
  return { party: { ...party, chosen }, ...(chosen && { sheet: chosen }) };
}

function answerOf({ members }: PartyView, actor: Actor | undefined, latest: TryRow | undefined): Answer {
  if (!actor && members.length > 0)
    return { headline: { title: "Who are you?", detail: "Choose once, and every widget on this site will know." } };
  if (!actor) return { headline: { title: "No character", detail: "Add one to the party to see their skills." } };
  const result = latest?.result;
  const detail = result
    ? `${latest.label}: ${sumText(result.die, result.total)}.`
    : "Open a skill to take 10 or 20, type your own die, or see its sources.";
  return { headline: { title: actor.name ?? "A character", detail }, face: latest?.face };
}

export function sheetView(ruleset: Ruleset, context: Context): SheetView {
  const { reader, stored } = context;
  const form = plainForm(context, { reads: ["party"] });
  const { entries, errors } = form;
  const widget = widgetOwner(ruleset.rules, entries, errors);
  const { party, sheet } = whoseSheet(ruleset, context, entries, errors);
  const member = sheet && { ...sheet, actor: addToActor(sheet.actor, memberActor(widget)) };
  // A character whom this ruleset cannot read is one error, and not one for each skill.
  if (member) noteError(entries, errors, undefined, () => check(ruleset.task("ability.check"), {}, member.actor));

  const isSound = sheet && member && errors.size === 0;
  const earlierRolls = isSound ? stored.log.value.items.filter(({ time }) => time <= reader.since) : [];
  const rows = isSound ? rowsOf(ruleset, memberOwner(stored, sheet), earlierRolls) : [];
  const entrants = member ? rows.map(({ name, way }) => ({ key: name, label: name, member, ways: [way] })) : [];
  const key = JSON.stringify([ruleset.name, member?.id || member?.actor.name]);
  const roll = isSound ? partyRoll({ key, entrants, target: "hidden" }, reader.rolled) : undefined;
  const latestKey = [...(reader.rolled.throws?.keys() ?? [])].at(-1);
  const latest = roll?.rows.find((row) => row.key === latestKey);
  return {
    ...form,
    is: "sheet",
    ruleset,
    party,
    answer: errors.size > 0 ? { headline: undefined } : answerOf(party, member?.actor, latest),
    pickers: form.isLocked("member") ? [] : memberFields(party, "Choose…"),
    owners: sheet && ownersOf(stored, party.chosen, widget),
    actor: roll && member?.actor,
    partyRoll: roll,
    notesOf: (row) => notesOf(rows, row),
    // A row's own name tells a class feature from the skill whose task it is.
    rolls:
      roll?.rolls.map((told) => ({
        ...told,
        what: roll.rows.find(({ thrown }) => thrown?.rollId === told.id)?.label ?? told.what,
      })) ?? [],
  };
}
