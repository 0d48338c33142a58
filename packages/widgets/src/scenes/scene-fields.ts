// The fields that belong to a scene, and not to its task.

import { type Input, InputError } from "@skillwright/core";
import { readActorField, readValue, requireValue } from "@skillwright/core/internal";
import type { Participant } from "@skillwright/core/scenes";
import { abilityRolled } from "../check/ability.ts";
import { withWidgetChips } from "../chips/check-chips.ts";
import { noteError } from "../form/entries.ts";
import type { Field } from "../form/field.ts";
import { inputValue } from "../form/read-entries.ts";
import type { Member } from "../party/format.ts";
import { personalInputs } from "../party/personal.ts";
import { askScores } from "./ask-scores.ts";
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

export interface Listed {
  readonly name: string;
  readonly bonus: number | undefined;
  readonly distanceFeet: number | undefined;
}

interface ListField {
  readonly label: string;
  readonly example: string;
  /** What each item must look like. */
  readonly shape: RegExp;
}

const MOST_LISTED = 100;

/** People in plain words: "Mira +7, Guard -2 at 30 ft". */
export function askList(form: SceneForm, name: string, { label, example, shape }: ListField): Asked<Listed[]> {
  const entry = form.entries.get(name);
  const text = String(entry?.value ?? example);
  const readOne = (item: string): Listed => {
    const [, who = "", bonus = "", distance] = /^(.*?) ?([-+−–] ?\d+)?(?: at (\d.*))?$/.exec(item) ?? [];
    const distanceInput = form.task.inputs.distanceFeet;
    if (!who || !shape.test(item)) throw new InputError(name, item, `a list such as "${example}"`);
    return {
      name: who,
      bonus: readActorField("bonus", bonus.replace(" ", "")) as number | undefined,
      distanceFeet:
        distance && distanceInput
          ? (readValue("distanceFeet", distanceInput, distance, entry?.units) as number)
          : undefined,
    };
  };
  const people = noteError(form.entries, form.errors, name, () => {
    // A comma before a digit is a decimal comma.
    const items = text.split(/[;\n]|,(?!\d)/).flatMap((item) => item.replace(/\s+/g, " ").trim() || []);
    if (items.length > MOST_LISTED) throw new InputError(name, text, `at most ${MOST_LISTED} names`);
    return (items.length > 0 ? items : [""]).map(readOne);
  });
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
  const ability = abilityRolled(form.skill, form.inputs);
  if (ability) return askScores(form, name, label, ability);
  const list = {
    label: `${label}, with ${form.skill.name} bonuses`,
    example: "Mira +7, Tor +2, Wren +4",
    shape: /[-+−–] ?\d+$/,
  };
  const { value, fields } = askList(form, name, list);
  return { value: value.map(({ name, bonus = 0 }) => ({ actor: withWidgetChips(form, { name, bonus }) })), fields };
}

/** The players' side: the party, where there is one and nobody else was named, or else a list of names and bonuses. */
export function askSide(form: SceneForm, name: string, label: string): Asked<Participant[]> {
  if (form.party.members.length === 0) return askNamesAndBonuses(form, name, label);
  const usesParty = askFlag(form, "party", "Use the party", !form.entries.has(name));
  const { value, fields } = usesParty.value ? askParty(form, name) : askNamesAndBonuses(form, name, label);
  return { value, fields: [...usesParty.fields, ...fields] };
}

export const namesOfSide = (side: readonly Participant[]): string[] => side.flatMap(({ actor }) => actor?.name ?? []);
