import { namesFeature, readFeatures } from "../fields/features.ts";
import { type Reading, warn } from "../reading.ts";
import { readRemarks } from "../skills/conditional.ts";
import { isBookkeeping, recordSkill, skillsNamed } from "../skills/record.ts";
import type { Table } from "./find-tables.ts";
import { linesOf } from "./lines.ts";
import { figuresOfLines } from "./total-column.ts";

export function readTable(table: Table, reading: Reading): void {
  const all = linesOf(table).filter(({ name }) => !isBookkeeping(name, reading));
  const blank = all.filter(({ text, figures }) => figures.length === 0 && !/\d/.test(text));
  const lines = all.filter(({ text, figures }) => figures.length > 0 || /\d/.test(text));
  for (const [line, figures] of figuresOfLines(lines, table.header ?? [], reading)) {
    const { text, name, remarks } = line;
    const { total, ranks, doubt } = figures;
    // The warning of an open question names these.
    if (total === undefined && ranks === undefined && !doubt && line.figures.some(({ role }) => role !== "extra"))
      continue;
    if (namesFeature(name) && total !== undefined && !doubt) {
      readFeatures(`${name} ${total}`, reading);
      continue;
    }
    const named = skillsNamed(name, !doubt, reading);
    const kept = recordSkill(text, named, figures, reading);
    if (kept !== undefined) warn(reading, text, `differs from the ${kept} that was kept`);
    readRemarks(text, named.keys, remarks, reading);
  }
  if (blank.length > 0) reading.warnings.add(`No figure is given for ${blank.map(({ name }) => name).join(", ")}.`);
}
