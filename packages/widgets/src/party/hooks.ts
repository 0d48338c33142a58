import type { Task } from "@skillwright/core";
import { optional } from "../base/library.ts";
import { ENTRIES, type LiveElement, write } from "../base/live-element.ts";
import { ACTOR_FIELDS } from "../base/reading.ts";
import { updateAll } from "../base/settings.ts";
import type { Entries, SkillEventDetail, View } from "../base/view.ts";
import { field } from "../parts/field.ts";
import { columns } from "./columns.ts";
import { fromFragment, KEY, type PartyMember } from "./format.ts";
import { inputsOf, PERSONAL, skillOf } from "./personal.ts";
import { act, changeMember, isSaved, notices, party, receive } from "./store.ts";

const isActorField = (name: string): boolean => ACTOR_FIELDS.includes(name.split(".")[0] as string);

/** The member that the `member` entry names, by id or by name. */
export function chosenMember(entries: Entries): PartyMember | undefined {
  const entry = entries.get("member");
  const wanted = `${entry?.text ?? entry?.value ?? ""}`.trim();
  const members = wanted ? party().members : [];
  return (
    members.find(({ id }) => id === wanted) ??
    members.find(({ actor }) => actor.name?.toLowerCase() === wanted.toLowerCase())
  );
}

function applyMember(entries: Entries, task: Task): void {
  const member = chosenMember(entries);
  if (!member) return;
  // The page's actor gives way to the member. What the reader then types is a trial, and lies on top.
  const kept = [...entries].filter(([name, { units }]) => units || !isActorField(name));
  entries.clear();
  for (const [name, value] of Object.entries({ ...member.actor, ...inputsOf(member, task) }))
    entries.set(name, { value });
  for (const [name, entry] of kept) entries.set(name, entry);
}

export function memberField(view: View, nobody = "Someone else"): unknown {
  const { members } = party();
  const chosen = chosenMember(view.entries);
  const missing = !chosen && view.entries.get("member")?.text;
  if (members.length === 0) return "";
  const set = (value: unknown): void => {
    const stale = [...view.entries].filter(
      ([name, { units }]) => units && (isActorField(name) || PERSONAL.test(name) || /^(die|opponentDie)$/.test(name)),
    );
    view.dice.taken = undefined;
    view.enter({ ...Object.fromEntries(stale.map(([name]) => [name, undefined])), member: { value } });
  };
  return field(view, {
    name: "member",
    kind: "choice",
    label: "Character",
    hint: missing ? `The party has no one called "${missing}".` : undefined,
    rows: [{ id: "", label: nobody }, ...members.map(({ id, actor }) => ({ id, label: actor.name as string }))],
    value: chosen?.id ?? "",
    set,
  });
}

function keepPersonal(event: CustomEvent<SkillEventDetail>): void {
  const widget = event.composedPath()[0] as LiveElement;
  const entries = widget[ENTRIES] as Entries | undefined;
  const member = entries && chosenMember(entries);
  if (!member) return;
  const skill = skillOf(event.detail.task);
  for (const [name, value] of Object.entries(event.detail.inputs)) {
    const entry = entries.get(name);
    if (!entry?.units || !PERSONAL.test(name)) continue;
    act(() =>
      changeMember(member.id, (old) => ({
        ...old,
        inputs: { ...old.inputs, [skill]: { ...old.inputs?.[skill], [name]: value } },
      })),
    );
    // From now on the widget follows the party. Text stays, as the reader may still be typing.
    if (entry.text === undefined && !widget.hasAttribute(name.replace(/[A-Z]/g, "-$&"))) write(widget, name, undefined);
  }
}

/** Takes the party out of the address, so that a reload does not offer it again. */
export function forgetLink(): void {
  if (location.hash.startsWith(`#${KEY}=`)) history.replaceState(history.state, "", location.href.split("#")[0]);
}

function readLink(): void {
  if (!location.hash.startsWith(`#${KEY}=`)) return;
  act(() => {
    receive(fromFragment(location.hash));
    if (!notices.offered && isSaved()) forgetLink();
  });
}

/** Offers the party to every widget on the page. Calling it again does nothing. */
export function startParty(): void {
  if (optional.party) return;
  optional.party = { members: () => party().members, inputsOf, applyMember, field: memberField, columns };
  addEventListener("storage", ({ key }) => (key ?? KEY) === KEY && updateAll());
  addEventListener("hashchange", readLink);
  document.addEventListener("skill-change", keepPersonal as EventListener, true);
  readLink();
  updateAll();
}
