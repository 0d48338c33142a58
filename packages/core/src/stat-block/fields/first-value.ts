import { ACTOR_FIELDS } from "../../character/actor-fields.ts";
import type { Actor } from "../../engine/actor.ts";
import { fitsRange } from "../../engine/require.ts";
import { oneLine } from "../../reading/pieces.ts";
import { LONGEST_ENTRY, type Reading, take, taken, warn, warnOfRival } from "../reading.ts";
import type { TextSection } from "../sections/section.ts";

export interface Value {
  readonly value: string | number;
  readonly doubt?: string | undefined;
}

/** A dash says that the creature has no such thing. */
const NONE = /^(-+|none|n\/a)?[,;.]?$/i;

/** A label that is not known, after a figure on the same line. */
const NEXT_LABEL = /(?<=[\d)'.,;]) (?!Fly|Swim|Climb|Burrow|Base)(?:[A-Z][\w.]* ?){1,3}:.*/;

export const bodyOf = ({ body }: TextSection): string => oneLine(body.slice(0, LONGEST_ENTRY)).replace(NEXT_LABEL, "");

export const sourceOf = (section: TextSection): string => oneLine(`${section.label} ${bodyOf(section)}`);

function fitsField(field: keyof Actor, { value }: Value): boolean {
  const described = ACTOR_FIELDS[field];
  return !("min" in described) || fitsRange(value, described);
}

/** Takes a field from the first section that gives it. Warns of any that differs or, if none gives it, of each. */
export function takeFirst(
  reading: Reading,
  place: { readonly field: keyof Actor; readonly key?: string },
  sections: readonly TextSection[],
  read: (body: string) => Value | undefined,
): void {
  const unread: string[] = [];
  for (const section of sections.filter((each) => !NONE.test(bodyOf(each)))) {
    const text = sourceOf(section);
    const found = read(bodyOf(section));
    const kept = taken(reading, place.field, place.key);
    if (!found || !fitsField(place.field, found)) unread.push(text);
    else if (kept === undefined) take(reading, { ...place, value: found.value, text }, found.doubt);
    else if (kept !== found.value) warnOfRival(reading, text, kept);
  }
  if (taken(reading, place.field, place.key) === undefined) for (const text of unread) warn(reading, text);
}
