// The fields that every form of a check is made of.

import { describeInputs, type InputDescription } from "@skillwright/core";
import { type ABILITY_NAMES, ACTOR_FIELDS, isActorField, signed, USUAL_SCORE } from "@skillwright/core/internal";
import { abilityRolled } from "../check/ability.ts";
import type { CheckView } from "../check/view.ts";
import { type Field, inputField } from "../form/field.ts";
import { optionsByName } from "../party/names.ts";
import type { PartyView } from "../party/party-controller.ts";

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

/** Left empty, it shows the bonus that the character's other facts add up to. An ability check asks for the score. */
export function bonusField(view: CheckView): Field {
  const { attempt, actor, skill, inputs } = view;
  const ability = abilityRolled(skill, inputs);
  if (ability) return scoreField(view, ability);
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
  const set = (isOn: unknown): void => view.enter({ feats: isOn ? [...others, id] : others });
  return { name: `feats.${id}`, kind: "flag", label, value: feats.includes(id), set };
}

/** The list of the party's characters. There is none without a party. */
export function memberFields(
  { members, chosen }: PartyView,
  choose: (id: string) => void,
  nobody = "Someone else",
): Field[] {
  if (members.length === 0) return [];
  const rows = [{ id: "", label: nobody }, ...optionsByName(members)];
  return [
    {
      name: "member",
      kind: "choice",
      label: "Character",
      rows,
      value: chosen?.id ?? "",
      set: (id) => choose(String(id)),
      isNarrow: true,
    },
  ];
}

/** Who acts: a member of the party, or a bonus. */
export const actorFields = (view: CheckView): Field[] => [
  ...memberFields(view.party, view.chooseMember),
  bonusField(view),
];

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
