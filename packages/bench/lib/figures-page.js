// The manual's page has only the figures that people ask about. A run prints them all.
import { readFileSync, writeFileSync } from "node:fs";
import { table } from "./rows.js";

const PAGE = new URL("../../../docs/figures.md", import.meta.url);
const LAST_REPORT = /^Measured with .*\n\n(\|.*\n)+/m;

/** By subject, how each row's work begins. */
const HEADLINES = {
  sizes: ["Linked prose", "The heaviest calculator", "`skillwright.js`", "`check` and 3.0 Jump"],
  "cold-start": ["`skillwright.js`: first answer", "`skillwright.js`: longest task"],
  prose: ["1,000 links: the longest slice"],
  rolls: ["3.5 Climb"],
  odds: ["Every task in turn"],
  advice: ["The slowest task"],
  scenes: ["Sneak, 100 against 100, 3.5"],
  "stat-blocks": ["The slowest 100 kB"],
};

function headlineIn(rows, subject, start) {
  const found = rows.find((row) => row.subject === subject && row.work.startsWith(start));
  if (!found) throw new Error(`No row of ${subject} begins with "${start}".`);
  return found;
}

export function writeFiguresPage(conditions, rows) {
  const headlines = Object.entries(HEADLINES).flatMap(([subject, starts]) =>
    starts.map((start) => headlineIn(rows, subject, start)),
  );
  writeFileSync(PAGE, readFileSync(PAGE, "utf8").replace(LAST_REPORT, `${conditions}\n\n${table(headlines)}\n`));
}
