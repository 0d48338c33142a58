import { mask } from "../../reading/brackets.ts";
import { LONGEST_ROW } from "../reading.ts";
import { captionOf } from "../sections/labels.ts";
import type { LabelKind } from "../sections/section.ts";

const LONGEST_CAPTION = 40;

/** A table of weapons or armor has a name, a size and a speed too, and is known by its other headings. */
export const OF_AN_ITEM = /^(weapons?|item|damage|dmg|crit\w*|range|cost|qty|max dex|description|effect|ranks?)$/i;

/** A run of lines that each have cells. */
export const GRID = /^[^\t\n]*\t.*(?:\n[^\t\n]*\t.*)*/gm;

/** A line's cells: between its tabs or, with none, between its wide gaps. */
export const cellsOf = (line = ""): string[] =>
  line.length > LONGEST_ROW ? [line] : line.split(line.includes("\t") ? "\t" : "  ").map((cell) => cell.trim());

export type Rows = readonly (readonly string[])[];

export const widthOf = (rows: Rows): number => rows.reduce((most, { length }) => Math.max(most, length), 0);

export const captionIn = (cell = ""): LabelKind | undefined =>
  cell.length > LONGEST_CAPTION ? undefined : captionOf(mask(cell));

export const labelled = (caption: string, value: string): string => `${caption.replace(/ ?:$/, "")}: ${value}`;
