// The rows of a grid under their headings. A heading says the limit that most of its rows share, so they need not.
import { capitalized } from "@skillwright/core/internal";
import type { SkillRow } from "./skill-rows.ts";

export interface RowGroup {
  readonly title: string;
  readonly limit: string;
  readonly rows: readonly (SkillRow & { readonly about: string })[];
  /** It starts closed, as most players spend little here. */
  readonly isFolded: boolean;
}

/** None, where there are no rows. */
export function groupOf(title: string, rows: readonly SkillRow[], isFolded = false): RowGroup[] {
  const sharing = (limit: string): number => rows.filter((row) => row.limit === limit).length;
  const [limit] = rows.map((row) => row.limit).sort((a, b) => sharing(b) - sharing(a));
  if (limit === undefined) return [];
  const aboutOf = (row: SkillRow): string =>
    capitalized([...row.remarks, row.limit === limit && !row.isOverLimit ? "" : row.limit].filter(Boolean).join(" · "));
  return [{ title, limit: capitalized(limit), isFolded, rows: rows.map((row) => ({ ...row, about: aboutOf(row) })) }];
}
