import { type Task, toMetric, type Units } from "@skillwright/core";
import { feetText, numeral } from "@skillwright/core/internal";

/** Rounds to a whole percent, but never to a certainty that is not one. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole % 100) return `${whole}%`;
  // The margin lets a sum of chances that floats hold a hair short count as certain.
  const isCertain = Math.abs(chance - whole / 100) < 1e-12;
  return `${isCertain ? whole : numeral(Math.min(99.99, Math.max(0.01, chance * 100)))}%`;
}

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

/** A plain check is its skill. Any other task has its skill too, where its own name does not say. */
export function taskTitle({ name, general }: Task, skillName: string): string {
  if (general === "check") return skillName;
  return name.includes(skillName) ? name : `${skillName}: ${name}`;
}

export const camelCase = (name: string): string => name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
