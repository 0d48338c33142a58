import { InputError, readInput, type Task } from "@skillwright/core";
import type { Participant } from "@skillwright/core/scenes";
import { html } from "lit";
import { optional } from "../base/library.ts";
import type { Member } from "../base/party-hooks.ts";
import { explainError } from "../base/problems.ts";
import { entryValue } from "../base/reading.ts";
import type { View } from "../base/view.ts";
import { type Field, field } from "./field.ts";

/** What a field of the scene's own holds, and the field itself. */
type Read<T> = readonly [value: T, control: unknown];

function reading<T>(view: View, name: string, read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    view.errors.set(name, explainError(error, view.entries.get(name)));
    return undefined;
  }
}

/** A number or a flag that belongs to the scene, read as a task's input would be. */
export function ownField<T extends number | boolean>(view: View, given: Field & { readonly default: T }): Read<T> {
  const { name } = given;
  const entry = view.entries.get(name);
  const input = { kind: "number", min: 1, fractions: Boolean(given.unit), ...given } as const;
  const task = { ...view.task, inputs: { [name]: input } } as unknown as Task;
  const value = (entry && (reading(view, name, () => entryValue(task, name, entry)) as T)) ?? given.default;
  return [value, field(view, { ...input, value })];
}

export interface Listed {
  readonly name: string;
  readonly bonus: number | undefined;
  readonly distanceFeet: number | undefined;
}

const MOST_LISTED = 100;

/** People in plain words: "Mira +7, Guard -2 at 30 ft". `shape` is what each must look like. */
export function listField(view: View, name: string, label: string, example: string, shape: RegExp): Read<Listed[]> {
  const entry = view.entries.get(name);
  const text = `${entry?.text ?? entry?.value ?? example}`;
  const readOne = (item: string): Listed => {
    const [, who = "", bonus = "", distance] = /^(.*?) ?([-+−–] ?\d+)?(?: at (\d.*))?$/.exec(item) as string[];
    if (!who || !shape.test(item)) throw new InputError(name, item, `a list such as "${example}"`);
    return {
      name: who,
      bonus: readInput(view.task, "bonus", bonus.replace(" ", "")) as number | undefined,
      distanceFeet: distance
        ? (readInput(view.task, "distanceFeet", distance, { units: entry?.units }) as number)
        : undefined,
    };
  };
  const people = reading(view, name, () => {
    // A comma before a digit is a decimal comma.
    const items = text.split(/[;\n]|,(?!\d)/).flatMap((item) => item.replace(/\s+/g, " ").trim() || []);
    if (items.length > MOST_LISTED) throw new InputError(name, text, `at most ${MOST_LISTED} names`);
    return (items.length > 0 ? items : [""]).map(readOne);
  });
  return [people ?? [], field(view, { name, label, kind: "text", value: text })];
}

/** What the page or the reader sets for the scene wins over what is saved with a member. */
const personalInputs = ({ task, inputs }: View, member: Member): View["inputs"] =>
  Object.fromEntries(
    Object.entries(optional.party?.inputsOf(member, task) ?? {}).filter(([name]) => !(name in inputs)),
  );

/** The players' side: the party, where there is one and nobody else was named, or else a list of names and bonuses. */
export function sideField(view: View, name: string, label: string): Read<Participant[]> {
  const members = optional.party?.members() ?? [];
  const flag = (name: string, label: string, isOn: boolean): Read<boolean> =>
    ownField<boolean>(view, { name, label, kind: "flag", default: isOn });
  const [usesParty, offer] = members.length > 0 ? flag("party", "Use the party", !view.entries.has(name)) : [];
  if (usesParty) {
    const ticks = members.map(({ id, actor }) => flag(`joins-${id}`, actor.name || "Unnamed", true));
    const joining = members.filter((_, index) => ticks[index]?.[0]);
    if (joining.length === 0) view.errors.set(name, "Tick at least one character.");
    return [
      joining.map((member) => ({ actor: member.actor, inputs: personalInputs(view, member) })),
      html`<div class="wide ticks">${offer}${ticks.map(([, control]) => control)}</div>`,
    ];
  }
  const title = `${label}, with ${view.skill.name} bonuses`;
  const [people, control] = listField(view, name, title, "Mira +7, Tor +2, Wren +4", /[-+−–] ?\d+$/);
  return [people.map(({ name, bonus = 0 }) => ({ actor: { name, bonus } })), [offer, control]];
}
