import { mask, splitOutside } from "../../reading/brackets.ts";
import { oneLine } from "../../reading/pieces.ts";
import { LONGEST_ENTRY } from "../reading.ts";

/** In a list without commas each line is an item, as is each capitalized line under a label that stands alone. */
export function splitGear(body: string): string[] {
  const itemEnds = [String.raw`,(?!\d{3})`, ";", String.raw`(?<=\w{4}|\d)\.\s`, String.raw`\t`];
  if (!mask(body).includes(",")) itemEnds.push(String.raw`\n`);
  else if (body.startsWith("\n")) itemEnds.push(String.raw`\n(?=[A-Z+\d])`);
  const itemEnd = new RegExp(itemEnds.join("|"), "g");
  return splitOutside(body, itemEnd).map(([item]) => oneLine(item.slice(0, LONGEST_ENTRY)));
}
