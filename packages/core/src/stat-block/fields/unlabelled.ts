// A size or a speed with no label, as in "age 22, small, 30 ft". Either may be something else, so both are guesses.
import { SIZES } from "../../engine/actor.ts";
import { anyOf, type Reading, take, taken } from "../reading.ts";
import { aboveStatistics, type Section, sectionsOfKind, textOf } from "../sections/section.ts";

const asClause = (words: string): RegExp => new RegExp(String.raw`(?<=^|[,;] ?)${words}(?=\.? ?(?:$|[,;]))`, "im");

const SIZE = asClause(anyOf(SIZES));
const DISTANCE = asClause("([1-9][05]) ?(?:ft|feet|')");

/** A word on a line of its own may be a name. */
const listsIn = (sections: readonly Section[]): string =>
  sections
    .flatMap((section) => textOf(section).split("\n"))
    .filter((line) => /[,;]/.test(line))
    .join("\n");

/** Call this after the labelled values are read. */
export function readUnlabelled(sections: readonly Section[], reading: Reading): void {
  const heading = sectionsOfKind(aboveStatistics(sections), "unlabelled", "other", "size", "race", "class", "level");
  const [size] = SIZE.exec(listsIn([...heading, ...sectionsOfKind(sections, "speed")])) ?? [];
  if (size && size !== taken(reading, "name"))
    take(reading, { field: "size", value: size.toLowerCase(), text: size }, "was taken as the size");
  const [distance, feet] = DISTANCE.exec(listsIn(heading)) ?? [];
  if (distance) take(reading, { field: "speed", value: Number(feet), text: distance }, "was taken as the speed");
}
