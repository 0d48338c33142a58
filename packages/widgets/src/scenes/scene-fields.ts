// The fields that belong to a scene, and not to its task.
import type { Input } from "@skillwright/core";
import { type ListedPerson, type PeopleList, readPeopleList, requireValue } from "@skillwright/core/internal";
import type { Participant } from "@skillwright/core/scenes";
import { noteError } from "../form/entries.ts";
import type { Field } from "../form/field.ts";
import { inputValue } from "../form/read-entries.ts";
import type { Member } from "../party/format.ts";
import { personalInputs } from "../party/personal.ts";
import type { SceneForm } from "./scene-element.ts";

/** What some fields hold, and the fields themselves. */
export interface Asked<T> {
  readonly value: T;
  readonly fields: readonly Field[];
}

function ask<T extends number | boolean>(
  form: SceneForm,
  name: string,
  input: Input & { readonly default: T },
): Asked<T> {
  const { entries, errors } = form;
  const entry = entries.get(name);
  const given =
    entry &&
    noteError(entries, errors, name, () => {
      const value = inputValue(name, input, entry);
      return value === undefined ? undefined : requireValue(name, input, value);
    });
  const value = (given ?? input.default) as T;
  return { value, fields: [{ ...input, name, ...(!errors.has(name) && { value }) }] };
}

export const askFlag = (form: SceneForm, name: string, label: string, isOn: boolean): Asked<boolean> =>
  ask(form, name, { kind: "flag", label, default: isOn });

interface Count {
  readonly label: string;
  readonly max: number;
  readonly default: number;
  readonly unit?: "ft";
}

export const askNumber = (form: SceneForm, name: string, count: Count): Asked<number> =>
  ask(form, name, { kind: "number", min: 1, fractions: count.unit !== undefined, ...count });

/** People in plain words: "Mira +7 and Tor -2", "4 guards +3 at 30 ft". */
export function askList(form: SceneForm, name: string, label: string, list: PeopleList): Asked<ListedPerson[]> {
  const { entries, errors } = form;
  const entry = entries.get(name);
  const text = String(entry?.value ?? list.example);
  const people = noteError(entries, errors, name, () => readPeopleList(name, text, { ...list, units: entry?.units }));
  return { value: people ?? [], fields: [{ name, label, kind: "text", value: text }] };
}

/** What the page or the reader sets for the scene wins over what is saved with a member. */
function participant({ task, inputs }: SceneForm, member: Member): Participant {
  const own = Object.entries(personalInputs(member, task)).filter(([name]) => !(name in inputs));
  return { actor: member.actor, inputs: Object.fromEntries(own) };
}

function askParty(form: SceneForm, name: string): Asked<Participant[]> {
  const ticks = form.party.members.map((member) => ({
    member,
    ...askFlag(form, `joins-${member.id}`, member.actor.name ?? member.id, true),
  }));
  const joining = ticks.filter(({ value }) => value).map(({ member }) => participant(form, member));
  if (joining.length === 0) form.errors.set(name, "Tick at least one character.");
  return { value: joining, fields: ticks.flatMap(({ fields }) => fields) };
}

function askNamesAndBonuses(form: SceneForm, name: string, label: string): Asked<Participant[]> {
  const list = { example: "Mira +7, Tor +2, Wren +4", needsBonus: true };
  const { value, fields } = askList(form, name, `${label}, with ${form.skill.name} bonuses`, list);
  return { value: value.map(({ name, bonus = 0 }) => ({ actor: { name, bonus } })), fields };
}

/** The players' side: the party, where there is one and nobody else was named, or else a list of names and bonuses. */
export function askSide(form: SceneForm, name: string, label: string): Asked<Participant[]> {
  if (form.party.members.length === 0) return askNamesAndBonuses(form, name, label);
  const usesParty = askFlag(form, "party", "Use the party", !form.entries.has(name));
  const { value, fields } = usesParty.value ? askParty(form, name) : askNamesAndBonuses(form, name, label);
  return { value, fields: [...usesParty.fields, ...fields] };
}

export const namesOfSide = (side: readonly Participant[]): string[] => side.flatMap(({ actor }) => actor?.name ?? []);
