// The fields that every form of a check is made of.

import { describeInputs, describeOpponent, type InputDescription } from "@skillwright/core";
import {
  type ABILITY_NAMES,
  ACTOR_FIELDS,
  capitalized,
  isActorField,
  signed,
  toName,
  USUAL_SCORE,
} from "@skillwright/core/internal";
import { type Field, inputField, optionsByName } from "../form/field.ts";
import { entering, type Step } from "../form/reader.ts";
import { OPPONENT_ENTRY } from "../people/opponents.ts";
import { memberFields } from "../people/party-view.ts";
import { abilityRolled } from "./ability.ts";
import type { CheckView } from "./view.ts";

/** A number among the actor's fields. */
export function actorNumberField(name: string, extras: Partial<Field> = {}): Field {
  return { ...(isActorField(name) && ACTOR_FIELDS[name]), name, kind: "number", ...extras } as Field;
}

function scoreField({ actor, errors, skill }: CheckView, ability: keyof typeof ABILITY_NAMES): Field {
  const name = `abilities.${ability}`;
  return actorNumberField("abilities", {
    name,
    label: `${skill.name} score`,
    placeholder: `${USUAL_SCORE}`,
    start: USUAL_SCORE,
    value: errors.has(name) ? undefined : actor.abilities?.[ability],
  });
}

/** A class feature's check, such as bardic knowledge, has a total of its own. */
function classCheckField({ actor, errors, attempt }: CheckView, id: string): Field {
  const name = `totals.${id}`;
  return actorNumberField("bonus", {
    name,
    label: `${capitalized(toName(id).toLowerCase())} bonus`,
    placeholder: attempt ? signed(attempt.bonus.total) : "none",
    value: errors.has(name) ? undefined : actor.totals?.[id],
  });
}

/** Left empty, it shows the bonus that the character's other facts add up to. An ability check asks for the score. */
export function bonusField(view: CheckView): Field {
  const { attempt, actor, skill, inputs } = view;
  const ability = abilityRolled(skill, inputs, view.task);
  if (ability) return scoreField(view, ability);
  if (view.task.classCheck) return classCheckField(view, view.task.classCheck);
  const isBuilt = attempt?.roller === "actor" && actor.bonus === undefined;
  return actorNumberField("bonus", {
    label: `${skill.name} bonus`,
    placeholder: isBuilt ? signed(attempt.bonus.total) : "none",
  });
}

/** A tick box for one feat in the actor's list. */
export function featField(view: CheckView, id: string, label: string): Field {
  const feats = Array.isArray(view.values.feats) ? view.values.feats : [];
  const others = feats.filter((feat) => feat !== id);
  const ticking = (isOn: unknown): Step => entering({ feats: isOn ? [...others, id] : others });
  return { name: `feats.${id}`, kind: "flag", label, value: feats.includes(id), entering: ticking };
}

/** Who acts: a member of the party, or a bonus. */
export const actorFields = (view: CheckView): Field[] => [...memberFields(view.party), bonusField(view)];

/** Puts the list of opponents before the first of their figures, where there is anyone to pick. */
export function withOpponentField(view: CheckView, fields: readonly Field[]): Field[] {
  const { task, opponent, conceal, context } = view;
  const { items } = context.stored.opponents.value;
  const resisting = describeOpponent(task);
  if (!resisting || items.length === 0 || conceal || resisting.inputs.some(view.isLocked)) return [...fields];
  const inUse = describeInputs(task, { ...view.impliedInputs, ...view.inputs });
  if (!opponent && !inUse.some(({ name }) => resisting.inputs.includes(name))) return [...fields];
  const picker: Field = {
    name: OPPONENT_ENTRY,
    kind: "choice",
    label: resisting.who,
    rows: [{ id: "", label: "Someone else" }, ...optionsByName(items)],
    value: opponent?.id ?? "",
    isNarrow: true,
  };
  const place = fields.findIndex(({ name }) => resisting.inputs.includes(name));
  return fields.toSpliced(place < 0 ? fields.length : place, 0, picker);
}

/** Under `conceal`, only what adds to the reader's own bonus may show. */
export const visibleInputs = ({ task, inputs, impliedInputs, conceal }: CheckView): InputDescription[] =>
  describeInputs(task, { ...impliedInputs, ...inputs }).filter(
    ({ name }) => !conceal || task.bonus.some(({ input }) => input === name),
  );

/** The task's main inputs around the fields of who acts: what is tried, by whom, and then the figures. */
export function mainFields(inputs: readonly InputDescription[], ofActor: readonly Field[]): Field[] {
  const ofKind = (kind: string): Field[] => inputs.filter((input) => input.main && input.kind === kind).map(inputField);
  return [...ofKind("choice"), ...ofActor, ...ofKind("number"), ...ofKind("flag")];
}
