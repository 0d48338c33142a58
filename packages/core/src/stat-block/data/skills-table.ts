// A file's skills as a table, so that its columns are judged as a pasted table's are.
import { cleanText } from "../cleaning/clean-text.ts";
import { LONGEST_ENTRY, type Reading } from "../reading.ts";
import type { Table } from "../tables/find-tables.ts";
import { type Column, columnOf } from "../tables/headings.ts";
import { toCell } from "../tables/rows.ts";
import { childNamed, NAME, type Node } from "./tree.ts";

/** A skill's name under "Skill", and its other fields by their headings. */
type Fields = ReadonlyMap<string, string>;

const MOST_COLUMNS = 20;

/** "Skill01" is a name, "Skill01Mod" its total, and "Skill01Rank" its ranks. */
function numberedSkills(fields: readonly Node[]): Fields[] {
  const rows = new Map<string, Map<string, string>>();
  for (const { name, text } of fields) {
    const [, number, part = "Skill"] = /^skill (\d+)(?: (.+))?$/i.exec(name) ?? [];
    if (!number) continue;
    const heading = part.replace(/^mod$/i, "Skill Mod").replace(/^name$/i, "Skill");
    rows.set(number, (rows.get(number) ?? new Map()).set(heading, text));
  }
  return [...rows.values()];
}

/** { "Hide": 7 }, { "Hide": { "total": 7 } } or [{ "name": "Hide", "total": 7 }]. */
function listedSkill(node: Node): Fields {
  const named = childNamed(node, NAME);
  const specialty = childNamed(node, /^(sublabel|specialty)$/i);
  const name = `${named?.text ?? node.name}${specialty?.text ? ` (${specialty.text})` : ""}`;
  const parts = node.children.filter((each) => each !== named && each !== specialty && columnOf(each.name));
  const fields = new Map([["Skill", name], ...parts.map(({ name, text }) => [name, text] as const)]);
  return node.text ? fields.set("Value", node.text) : fields;
}

function fieldsWithin(node: Node, group: RegExp): Node[] {
  return node.children.flatMap((child) => (group.test(child.name) ? fieldsWithin(child, group) : [child]));
}

/** `group` finds the nodes that only hold more fields. */
export function skillsTable(character: Node, group: RegExp, reading: Reading): Table | undefined {
  const fields = fieldsWithin(character, group);
  const listed = fields.filter(({ name }) => /^skill(s| ?list)$/i.test(name)).flatMap(({ children }) => children);
  const loose = fields.filter(({ name, children }) => /^skill$/i.test(name) && children.length > 0);
  const skills = [...numberedSkills(fields), ...[...listed, ...loose].map(listedSkill)].filter((row) =>
    row.get("Skill"),
  );
  if (skills.length === 0) return undefined;
  const headings = [...new Set(["Skill", ...skills.flatMap((row) => [...row.keys()])])].slice(0, MOST_COLUMNS);
  const columnFor = (heading: string): Column => columnOf(heading) ?? "unrelated";
  const cellOf = (text = "") => toCell(cleanText(text.slice(0, LONGEST_ENTRY)), reading);
  return {
    header: headings.map((text) => ({ text, column: columnFor(text) })),
    rows: skills.map((row) => ({
      cells: headings.map((each) => cellOf(row.get(each))),
      isGrid: true,
      isLabelled: false,
    })),
  };
}
