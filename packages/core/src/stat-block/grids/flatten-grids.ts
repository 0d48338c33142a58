// Rewrites every grid but a table of skills as the labelled lines that the rest of the reader knows.
import type { Reading } from "../reading.ts";
import { chooseCreature } from "./creatures.ts";
import { flattenForms } from "./forms.ts";
import { flattenPairs, labelsFirst } from "./pairs.ts";
import { flattenRowTables } from "./row-tables.ts";
import { withTabs } from "./separators.ts";
import { standUpright, unstack } from "./shapes.ts";

type Step = (text: string, reading: Reading) => string;

/** Once the grids are read, a wide gap means nothing. */
const closeGaps: Step = (text) => text.replaceAll("  ", " ");

const STEPS: readonly Step[] = [
  withTabs,
  chooseCreature,
  unstack,
  standUpright,
  labelsFirst,
  flattenRowTables,
  flattenForms,
  flattenPairs,
  closeGaps,
];

export const flattenGrids: Step = (text, reading) => STEPS.reduce((result, step) => step(result, reading), text);
