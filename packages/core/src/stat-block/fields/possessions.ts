import { toId } from "../../engine/names.ts";
import { mask, splitOutside } from "../../reading/brackets.ts";
import { oneLine } from "../../reading/pieces.ts";
import { LONGEST_ENTRY } from "../reading.ts";

export interface Possession {
  readonly text: string;
  /** Its name without figures or brackets, as in "gloves-of-dexterity". */
  readonly id: string;
  /** The 2 of "gloves of Dexterity +2". */
  readonly plus: string | undefined;
}

const PLUS = /(?:^|[ (])\+(\d{1,2})\b(?! [A-Z][a-z]{2}\b)/;

/** In a list without commas each line is an item, as is each capitalized line under a label that stands alone. */
export function splitGear(body: string): string[] {
  const itemEnds = [String.raw`,(?!\d{3})`, ";", String.raw`(?<=\w{4}|\d)\.\s`, String.raw`\t`];
  if (!mask(body).includes(",")) itemEnds.push(String.raw`\n`);
  else if (body.startsWith("\n")) itemEnds.push(String.raw`\n(?=[A-Z+\d])`);
  const itemEnd = new RegExp(itemEnds.join("|"), "g");
  return splitOutside(body, itemEnd).map(([item]) => oneLine(item.slice(0, LONGEST_ENTRY)));
}

export function possessionsIn(body: string): Possession[] {
  return splitGear(body).map((item) => {
    const text = item.replace(/^(combat gear plus|plus|and) |\.$/gi, "");
    const id = toId(mask(text).replace(/\{~*\}|[([].*|\bx ?\d+$|[+-]?\d[\d,.]*(?:x| ?gp| ?lbs?)?|:/g, " "));
    return { text, id, plus: PLUS.exec(text)?.[1] };
  });
}
