import { type DcRow, farthestOnTen } from "@skillwright/core/internal";
import type { Table } from "./table.ts";

function earshot(row: DcRow): string {
  const feet = farthestOnTen(row, "distanceFeet");
  return feet === undefined ? "—" : `${feet} ft`;
}

/** The DC of each sound, as distance, doors and walls change it. */
export const table: Table = {
  words: {
    heading: "Sound",
    made: "Heard",
    missed: "Not heard",
    tally: (heard, all) => `Hears ${heard} of the ${all} sounds.`,
    column: { heading: "Range on a 10", cell: earshot },
  },
  tasks: ({ tasks }) => tasks.filter(({ id }) => id === "listen.hear"),
};
