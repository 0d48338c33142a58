// A sheet's fields as the sections that a pasted sheet has, so that the same readers take both.
import { oneLine } from "../../reading/pieces.ts";
import { cleanText } from "../cleaning/clean-text.ts";
import { captionIn } from "../grids/cells.ts";
import { ANOTHER, LONGEST_ROW, type Reading, warn } from "../reading.ts";
import { isAbility, isAmong, isList, isStatistic, type LabelKind, type Section } from "../sections/section.ts";
import { skillsTable } from "./skills-table.ts";
import { childNamed, NAME, type Node } from "./tree.ts";

/** What holds more of the character's own fields. Anything else may be a weapon, a spell or a familiar. */
const GROUP =
  /^(data|sheet|character|basics?|info|details|identity|abilities|ability scores|attributes|scores|stats|combat|saves|saving throws|attack ?bonus|defen[cs]es?|offen[cs]e)$/i;
const VALUE = [/^(total|final|current)$/i, /^(score|value)$/i];

/** The sheet sites' own names. */
const SITE_FIELDS: readonly (readonly [RegExp, LabelKind])[] = [
  [/^(mab|rab) base$/i, "baseAttack"],
  [/^gbab$/i, "grapple"],
  [/^feat ?(list|\d+)$/i, "feats"],
  [/^(gear \d+|inventory ?list|(armor|shield)( \d+)? name)$/i, "gear"],
];

const plain = (text: string): string => oneLine(cleanText(text.slice(0, LONGEST_ROW)));

const kindOf = (name: string): LabelKind | undefined =>
  SITE_FIELDS.find(([pattern]) => pattern.test(name))?.[1] ?? captionIn(name);

/** An item of a list, with its level if it is a class. */
function itemOf(node: Node, isClass: boolean): string {
  if (node.children.length === 0) return isClass && /^\d+$/.test(node.text) ? `${node.name} ${node.text}` : node.text;
  const level = isClass ? (childNamed(node, /^levels?$/i)?.text ?? "") : "";
  return `${childNamed(node, NAME)?.text ?? (node.text || node.name)} ${level}`;
}

function bodyOf(node: Node, kind: LabelKind): string {
  const isClass = kind === "class";
  if (isClass || isList(kind)) {
    const isOneItem = node.children.length === 0 || childNamed(node, /^(name|levels?)$/i);
    const items = isOneItem
      ? [node.children.length === 0 ? node.text : itemOf(node, isClass)]
      : node.children.map((each) => itemOf(each, isClass));
    // Players part their lists with lines such as "## Feats ##".
    return items
      .filter((item) => !/^\s*[#=*_-]{2}/.test(item))
      .map(plain)
      .filter(Boolean)
      .join(isClass ? " / " : ", ");
  }
  const values = VALUE.map((pattern) => childNamed(node, pattern)?.text);
  return plain(node.text || (values.find(Boolean) ?? ""));
}

/** A site has boxes for several suits of armor, and a tick for those that are worn. */
function isLeftOff({ name }: Node, fields: readonly Node[]): boolean {
  const ticks = /^armor \d+ name$/i.test(name) ? fields.filter((each) => /^armor \d+ worn$/i.test(each.name)) : [];
  const tick = ticks.find((each) => each.name.slice(0, -4) === name.slice(0, -4));
  return ticks.length > 0 && /^(|0|off|false)$/i.test(tick?.text ?? "");
}

function fieldsOf(group: Node): Section[] {
  return group.children.flatMap((node): Section[] => {
    if (GROUP.test(node.name) && node.children.length > 0) return fieldsOf(node);
    // As in <save name="Reflex" total="4"/>.
    const label = kindOf(node.name) ? node.name : (childNamed(node, NAME)?.text ?? "");
    const kind = kindOf(label);
    const isOwn = label === node.name || isAbility(kind) || isAmong(kind, "reflexSave", "grapple");
    if (!kind || !isOwn || isAmong(kind, "other", "footnote", "companion") || isLeftOff(node, group.children))
      return [];
    if (kind === "skills" && node.children.length > 0) return [];
    const body = bodyOf(node, kind);
    return body ? [{ kind, label: `${label}:`, body: ` ${body}\n` }] : [];
  });
}

/** The shallowest nodes that hold a character. */
function charactersIn(node: Node, reading: Reading): Section[][] {
  const fields = fieldsOf(node);
  const table = skillsTable(node, GROUP, reading);
  if (!table && !fields.some(isStatistic)) return node.children.flatMap((child) => charactersIn(child, reading));
  // Who the character is comes first, whatever order the file has.
  const inOrder = fields.toSorted((a, b) => Number(isStatistic(a)) - Number(isStatistic(b)));
  return [table ? [...inOrder, { kind: "table", table }] : inOrder];
}

export function sectionsOfTree(tree: Node, reading: Reading): Section[] | undefined {
  const siblings = tree.children.filter(({ name }) => /^character$/i.test(name));
  const [first, second] = (siblings.length > 1 ? siblings : [tree]).flatMap((node) => charactersIn(node, reading));
  const [start] = second ?? [];
  if (start) warn(reading, start.kind === "table" ? "Skills" : start.body, ANOTHER);
  return first;
}
