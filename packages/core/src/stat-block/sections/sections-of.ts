import { mask } from "../../reading/brackets.ts";
import { collapseSpace } from "../cleaning/clean-text.ts";
import { PROSE, type Reading } from "../reading.ts";
import type { Table } from "../tables/find-tables.ts";
import { continues, LONE_ENTRY, type Open } from "./continues.ts";
import { cutAtLabels, type Fragment } from "./cut-at-labels.ts";
import { firstCreature, type Part } from "./first-creature.ts";
import {
  isAmong,
  isFeats,
  isSkills,
  type Kind,
  type LabelKind,
  type Section,
  type TableSection,
  textOf,
} from "./section.ts";

/** "Skills: It has a bonus on…" describes a creature, and "Class skills: Climb, Jump" a class. Neither lists totals. */
function isDescription({ kind, label }: Fragment, line: string): boolean {
  if (/^class skills/i.test(label) && /^\D*,\D*$/.test(line)) return true;
  const [first = ""] = line.split(/[,;:\d\t]| - /, 1);
  return (isSkills(kind) || isFeats(kind)) && (PROSE.test(first) || (label === "skills:" && /^ the /.test(first)));
}

/** What a run of skills under no label is. `isEarly` says that the text's own label for skills is still to come. */
function kindOfRun(open: Open, seen: ReadonlySet<Kind>, isEarly: boolean): LabelKind {
  if (isAmong(open.kind, "parts", "companion") && !open.last.endsWith("\n\n")) return "parts";
  if (seen.has("table")) return open.kind === "table" ? "moreSkills" : "other";
  return isEarly ? "other" : "skills";
}

/** Gives each fragment its kind, and says whether it belongs with the one before. */
function partsOf(fragments: readonly (Fragment | TableSection)[], reading: Reading): Part[] {
  const hasSkillsLabel = fragments.some(({ kind }) => kind === "skills");
  const seen = new Set<Kind>();
  let open: Open = { kind: "unlabelled", first: "", last: "", isEmpty: false };
  return fragments.map((fragment): Part => {
    if (fragment.kind === "table") {
      seen.add("table");
      open = { kind: "table", first: "", last: "", isEmpty: false };
      return { ...fragment, goesOn: false };
    }
    const line = mask(fragment.body);
    // All on a companion's line is the companion's.
    if (open.kind === "companion" && !open.last.endsWith("\n")) {
      open = { ...open, last: line };
      return { kind: "unlabelled", label: "", body: textOf({ ...fragment, kind: "other" }), goesOn: true };
    }
    const isLoose = fragment.kind === "run" || fragment.kind === "unlabelled";
    if (isLoose && continues(open, line, fragment.kind === "run", reading)) {
      open = { ...open, last: line, isEmpty: false };
      return { ...fragment, kind: "unlabelled", goesOn: true };
    }
    const isEarly = hasSkillsLabel && !seen.has("skills");
    let kind = fragment.kind === "run" ? kindOfRun(open, seen, isEarly) : fragment.kind;
    if (isDescription(fragment, line)) kind = "other";
    // A list may go on after a table.
    const isEntry = reading.startsWithSkill.test(line) || LONE_ENTRY.test(line);
    if (kind === "unlabelled" && open.kind === "table" && isEntry && !PROSE.test(line)) kind = "moreSkills";
    seen.add(kind);
    open = { kind, first: line, last: line, isEmpty: !line.trim() };
    return { ...fragment, kind, goesOn: false };
  });
}

function joined(parts: readonly Part[]): Section[] {
  const sections: Section[] = [];
  for (const { goesOn, ...section } of parts) {
    const last = sections.at(-1);
    if (goesOn && last && last.kind !== "table" && section.kind !== "table") {
      sections[sections.length - 1] = { ...last, body: last.body + section.body };
    } else sections.push(section);
  }
  return sections;
}

/** The sections of the first creature in the text. */
export function sectionsOf(blocks: readonly (string | Table)[], reading: Reading): Section[] {
  const fragments = blocks.flatMap((block): (Fragment | TableSection)[] =>
    typeof block === "string" ? cutAtLabels(collapseSpace(block).trim(), reading) : [{ kind: "table", table: block }],
  );
  return joined(firstCreature(partsOf(fragments, reading), reading));
}
