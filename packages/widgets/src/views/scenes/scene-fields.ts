// The fields that belong to a scene, and not to its task.
import type { Input, Units } from "@skillwright/core";
import {
  type ListedPerson,
  type PeopleList,
  readPeopleList,
  readTime,
  requireValue,
  type TimeSpan,
} from "@skillwright/core/internal";
import { isBlank, noteError, textOf } from "../form/entries.ts";
import type { Field } from "../form/field.ts";
import { inputValue } from "../form/read-entries.ts";
import type { SceneForm } from "./scene.ts";

/** What some fields hold, and the fields themselves. */
export interface Asked<T> {
  readonly value: T;
  readonly fields: readonly Field[];
}

function ask<T extends number | boolean | undefined>(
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
  readonly min: number;
  readonly max: number;
  readonly fractions?: boolean;
  readonly unit?: NonNullable<Extract<Input, { kind: "number" }>["unit"]>;
}

export const askNumber = (form: SceneForm, name: string, count: Count & { readonly default: number }): Asked<number> =>
  ask(form, name, { kind: "number", ...count });

export const askOptionalNumber = (form: SceneForm, name: string, count: Count): Asked<number | undefined> =>
  ask(form, name, { kind: "number", ...count, default: undefined });

const plainSigned = (figure: number): string => `${figure < 0 ? "" : "+"}${figure}`;

function personInFeet({ name, bonus, secondBonus, distanceFeet }: ListedPerson): string {
  const bonuses = [bonus, secondBonus].flatMap((figure) => (figure === undefined ? [] : plainSigned(figure))).join("/");
  return [name, bonuses, distanceFeet !== undefined && `at ${distanceFeet} ft`].filter(Boolean).join(" ");
}

/** A bare distance is in metres when a metric reader types it, but in feet as an attribute. */
function listAttribute(text: string, people: readonly ListedPerson[], units: Units | undefined): string {
  const mayBeMetres = units === "metric" && people.some(({ distanceFeet }) => distanceFeet !== undefined);
  return mayBeMetres ? people.map(personInFeet).join(", ") : text;
}

/** People in plain words: "Mira +7 and Tor -2", "4 guards +3 at 30 ft". */
export function askList(form: SceneForm, name: string, label: string, list: PeopleList): Asked<ListedPerson[]> {
  const { entries, errors } = form;
  const entry = entries.get(name);
  const text = String(entry?.value ?? list.example);
  const people = noteError(entries, errors, name, () => readPeopleList(name, text, { ...list, units: entry?.units }));
  const attributeText = listAttribute(text, people ?? [], entry?.units);
  return { value: people ?? [], fields: [{ name, label, kind: "text", value: text, attributeText }] };
}

export function askTime(form: SceneForm, name: string, label: string, usual: string): Asked<TimeSpan | undefined> {
  const { entries, errors } = form;
  const entry = entries.get(name);
  const text = isBlank(entry) ? usual : textOf(entry);
  const value = noteError(entries, errors, name, () => readTime(name, text));
  return { value, fields: [{ name, label, kind: "text", value: text, placeholder: usual, isNarrow: true }] };
}
