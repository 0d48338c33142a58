import type { ListedPerson } from "@skillwright/core/internal";
import type { Participant } from "@skillwright/core/scenes";
import { possessive } from "../../base/format.ts";
import { type Member, nameOf } from "../../party/member.ts";
import type { Field } from "../form/field.ts";
import { asTheyStand } from "../people/member-actor.ts";
import type { SceneForm } from "./scene.ts";
import { type Asked, askFlag, askNumber } from "./scene-fields.ts";

export interface StoredObservers extends Asked<Participant[]> {
  /** Those of the typed list whom no opponent replaces. */
  readonly stillListed: readonly ListedPerson[];
}

export const watchesEntry = ({ id }: Member): string => `watches-${id}`;
export const distanceEntry = ({ id }: Member): string => `distance-${id}`;

const hasName = ({ actor }: Member, { name }: ListedPerson): boolean =>
  actor.name?.toLowerCase() === name.toLowerCase();

/** A tick for each stored opponent. One who is ticked watches, in place of anyone listed under their name. */
export function askStoredObservers(form: SceneForm, listed: readonly ListedPerson[]): StoredObservers {
  const distanceInput = form.task.inputs.distanceFeet;
  const fields: Field[] = [];
  const value: Participant[] = [];
  let stillListed = listed;
  for (const opponent of form.isLocked("observers") ? [] : form.context.stored.opponents.value.items) {
    const { actor } = asTheyStand(opponent);
    const watches = askFlag(form, watchesEntry(opponent), `${actor.name} watches`, false);
    fields.push(...watches.fields);
    if (!watches.value) continue;
    const listedFeet = listed.find((person) => hasName(opponent, person))?.distanceFeet ?? 0;
    const distance =
      distanceInput?.kind === "number"
        ? askNumber(form, distanceEntry(opponent), {
            ...distanceInput,
            label: `${possessive(nameOf(opponent))} distance`,
            default: listedFeet,
          })
        : undefined;
    fields.push(...(distance?.fields ?? []));
    value.push({ actor, inputs: distance ? { distanceFeet: distance.value } : {} });
    stillListed = stillListed.filter((person) => !hasName(opponent, person));
  }
  return { value, fields, stillListed };
}
