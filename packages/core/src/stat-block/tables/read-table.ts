import { namesFeature, readFeatures } from "../fields/features.ts";
import type { Reading } from "../reading.ts";
import { readRemarks } from "../skills/conditional.ts";
import { isBookkeeping, recordSkill, skillsNamed } from "../skills/record.ts";
import type { Table } from "./find-tables.ts";
import { type Line, linesOf } from "./lines.ts";
import { figuresOfLines } from "./total-column.ts";

export function readTable(table: Table, reading: Reading): void {
  const all = linesOf(table).filter(({ name }) => !isBookkeeping(name, reading));
  const isFilled = ({ text, figures }: Line): boolean => figures.length > 0 || /\d/.test(text);
  const lines = all.filter(isFilled);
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
    recordSkill(text, named, figures, reading);
    readRemarks(text, named.keys, remarks, reading);
  }
  const report = (fault: string, some: readonly Line[]): void => {
    if (some.length > 0) reading.warnings.add(`${fault} ${some.map(({ name }) => name).join(", ")}.`);
  };
  report(
    "No figure is given for",
    all.filter((line) => !isFilled(line)),
  );
  report(
    "Empty cells were lost, so no ranks were read for",
    lines.filter(({ hidesRanks }) => hidesRanks),
  );
}
