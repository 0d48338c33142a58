import { decodeEntities, markFootnotes, plainCharacters, plainLineEnds, tidySpaces } from "./characters.ts";
import { dropBullets, dropRules, mendPdf, tabsBetweenCells } from "./layout.ts";
import { dropMarkup, dropSenders, tagsToLayout, unfoldWikiTables } from "./markup.ts";
import type { Stage } from "./repairs.ts";

/** Each stage may count on what those above it have done, and on nothing else. */
const STAGES: readonly Stage[] = [
  plainLineEnds,
  dropSenders,
  tagsToLayout,
  decodeEntities,
  plainCharacters,
  tidySpaces,
  markFootnotes,
  unfoldWikiTables,
  dropMarkup,
  tidySpaces,
  dropRules,
  tabsBetweenCells,
  dropBullets,
  tidySpaces,
  mendPdf,
];

/** Plain text with "-" for every dash, a tab between the cells of a table, and two spaces for any wider gap. */
export const cleanText = (text: string): string => STAGES.reduce((result, stage) => stage(result), text);

/** Makes each run of white space one blank line, one line end, one tab or one space. Empty cells are lost. */
export const collapseSpace = (text: string): string =>
  text.replace(/\s+/g, (space) => {
    if (/\n[^\n]*\n/.test(space)) return "\n\n";
    return ["\n", "\t"].find((each) => space.includes(each)) ?? " ";
  });
