import type { Table } from "./table.ts";

/** What each kind of jump needs to clear one distance. */
export const table: Table = {
  usualInputs: { distanceFeet: 5 },
  // Far enough that every kind of jump needs a roll.
  exampleInputs: { distanceFeet: 8 },
};
