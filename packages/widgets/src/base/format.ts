import { type Skill, type Task, toMetric, type Units } from "@skillwright/core";
import { feetText, toName } from "@skillwright/core/internal";

/** Metres come from the feet themselves: by way of whole inches, a typed 3.66 m would come back as 3.65. */
export const length = (feet: number, units: Units): string =>
  units === "metric" ? toMetric(`${feet} ft`) : feetText(feet);

/** A sentence in the reader's units. A name that holds a measure, such as "10 ft Pole", is left alone. */
export function inUnits(text: string, units: Units, names: readonly string[] = []): string {
  if (units === "imperial") return text;
  const [name, ...others] = names.filter((each) => /\d \p{L}/u.test(each));
  if (name === undefined) return toMetric(text);
  const pieces = text.split(name).map((piece) => inUnits(piece, units, others));
  return pieces.join(name);
}

/** "Mira's", and "the guards'". */
export const possessive = (name: string): string => (name.endsWith("s") ? `${name}'` : `${name}'s`);

export const nameWithSpecialty = ({ name }: Pick<Skill, "name">, specialty: unknown): string =>
  specialty && !name.includes("(") ? `${name} (${toName(String(specialty)).toLowerCase()})` : name;

/** A plain check is its skill. Any other task has its skill too, where its own name does not say. */
export function taskTitle({ name, general }: Task, skillName: string): string {
  if (general === "check") return skillName;
  return name.includes(skillName) ? name : `${skillName}: ${name}`;
}
