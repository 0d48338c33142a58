import { toId } from "../engine/names.ts";
import { mask, splitOutside } from "../reading/brackets.ts";
import { oneLine } from "../reading/pieces.ts";
import type { Section } from "./labels.ts";
import { LONGEST_ENTRY, type Reading } from "./reading.ts";

/** Nothing, money, or what a table of gear says about its items. */
const NO_ITEM = /^(|none|[cgps]p|equipped|carried|worn|(item|total|weight)(-.*)?)$/;
const PLUS = /(?:^|[ (])\+(\d{1,2})\b(?! [A-Z][a-z]{2}\b)/;
const COUNT = /^(\d{1,6})x? |\((\d{1,6})\)|\bx ?(\d{1,6})$/;

/** In a list without commas each line is an item, as is each capitalized line under a label that stands alone. */
export function splitGear(body: string): string[] {
  const itemEnds = [String.raw`,(?!\d{3})`, ";", String.raw`(?<=\w{4}|\d)\.\s`];
  if (!mask(body).includes(",")) itemEnds.push(String.raw`\n`);
  else if (body.startsWith("\n")) itemEnds.push(String.raw`\n(?=[A-Z+\d])`);
  const itemEnd = new RegExp(itemEnds.join("|"), "g");
  return splitOutside(body, itemEnd).map(([item]) => oneLine(item.slice(0, LONGEST_ENTRY)));
}

export function readPossessions({ body }: Section, { findings }: Reading): void {
  for (const item of splitGear(body)) {
    const text = item.replace(/^(combat gear plus|plus|and) |\.$/gi, "");
    const id = toId(mask(text).replace(/\{~*\}|[([].*|\bx ?\d+$|[+-]?\d[\d,.]*x?|:/g, " "));
    if (NO_ITEM.test(id)) continue;
    const plus = PLUS.exec(text)?.[1];
    const count = COUNT.exec(text)?.slice(1).find(Boolean);
    findings.push({
      kind: "possession",
      text,
      id,
      ...(plus && { plus: Number(plus) }),
      ...(count && { count: Number(count) }),
    });
  }
}
