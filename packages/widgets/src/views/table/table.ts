// What a hand-made table adds to the general one.
import type { Skill, Task } from "@skillwright/core";
import type { DcRow } from "@skillwright/core/internal";
import type { Changes } from "../form/entries.ts";
import type { InputValues } from "../form/read-entries.ts";

/** What a table calls things. */
export interface TableWords {
  readonly heading: string;
  readonly made: string;
  readonly missed: string;
  tally(made: number, all: number): string;
  /** One more column, shown when there is a bonus. */
  readonly column?: { readonly heading: string; cell(row: DcRow): string };
}

export interface Table {
  readonly words?: TableWords;
  /** What the rows are worked out for, where the form gives nothing else. */
  readonly usualInputs?: InputValues;
  /** The situation to open on. Without it, the book's own DCs are the question. */
  readonly exampleInputs?: Changes;
  tasks?(skill: Skill): readonly Task[];
}

export const USUAL_WORDS: TableWords = {
  heading: "Task",
  made: "Made",
  missed: "Missed",
  tally: (made, all) => `Makes ${made} of ${all}.`,
};
