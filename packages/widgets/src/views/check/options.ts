// The fields that a card leaves to its Options panel.
import { type ActorFact, describeActor, type InputDescription } from "@skillwright/core";
import { ABILITY_SKILL } from "@skillwright/core/internal";
import { type Field, inputField, namesOf } from "../form/field.ts";
import { featField } from "./fields.ts";
import type { CheckView } from "./view.ts";

/** What a widget about a check asks for. */
export interface CheckFields {
  readonly onCard: readonly Field[];
  /** The inputs that a reader can turn. Options has those that the card leaves out. */
  readonly inputs: readonly InputDescription[];
  /** One character acts, and can be built in Options. */
  readonly hasCharacter: boolean;
}

function situationField(view: CheckView, input: InputDescription): Field {
  // Until the reader says, the opponent is the other kind of character from the actor.
  if (input.name === "opponentNpc") return { ...input, default: !view.actor.npc };
  return inputField({ ...input, main: false });
}

function factField(view: CheckView, fact: ActorFact): Field {
  const [list = "", key] = fact.name.split(".");
  if (list === "feats" && key) return featField(view, key, fact.label);
  const table = view.values[list] as Readonly<Record<string, unknown>> | undefined;
  if (list === "classes") {
    const levels = Object.entries(table ?? {}).map((pair) => pair.join(" "));
    return { ...fact, value: levels.join(", ") };
  }
  return key && !view.errors.has(fact.name) ? { ...fact, value: table?.[key] } : fact;
}

export function situationFields(view: CheckView, { onCard, inputs }: CheckFields): Field[] {
  const shown = namesOf(onCard);
  return inputs.filter(({ name }) => !shown.includes(name)).map((input) => situationField(view, input));
}

export function characterFields(view: CheckView, { onCard }: CheckFields): Field[] {
  const shown = namesOf(onCard);
  const hasTotal = view.actor.bonus !== undefined;
  // An ability check has its one score on the card, and the others count for nothing.
  const isIdle = (name: string): boolean => view.skill.id === ABILITY_SKILL && name.startsWith("abilities.");
  return describeActor(view.task, view.attempt?.inputs.specialty?.toString())
    .filter(({ name, inTotal }) => !(hasTotal && inTotal) && !shown.includes(name) && !isIdle(name))
    .map((fact) => factField(view, fact));
}
