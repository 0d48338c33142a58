import { ABILITY_NAMES, type Ability } from "../../engine/actor.ts";
import type { Table } from "../tables/find-tables.ts";

const IDENTITY_KINDS = ["name", "race", "class", "level", "size"] as const;
const FIGURE_KINDS = [
  "hitDice",
  "initiative",
  "armorClass",
  "speed",
  "baseSpeed",
  "climbSpeed",
  "swimSpeed",
  "baseAttack",
  "attackAndGrapple",
  "grapple",
  "reflexSave",
] as const;
const LIST_KINDS = ["skills", "moreSkills", "senses", "feats", "moreFeats", "gear"] as const;

export type LabelKind =
  | (typeof IDENTITY_KINDS)[number]
  | (typeof FIGURE_KINDS)[number]
  | (typeof LIST_KINDS)[number]
  | Ability
  | "hitPoints"
  | "otherSave"
  | "challenge"
  /** Bonuses that are only parts of totals, such as a race's. */
  | "parts"
  /** A familiar, a mount or the like, whose figures are not the character's. */
  | "companion"
  | "footnote"
  /** A label or a heading that is known, and not read. */
  | "other";

/** A label and what follows it. */
export interface TextSection {
  readonly kind: LabelKind | "unlabelled";
  readonly label: string;
  readonly body: string;
}

export interface TableSection {
  readonly kind: "table";
  readonly table: Table;
}

export type Section = TextSection | TableSection;
export type Kind = Section["kind"];

export const isAmong = (kind: string | undefined, ...kinds: readonly Kind[]): boolean =>
  kinds.some((each) => each === kind);

export const isAbility = (kind: string | undefined): kind is Ability => Object.hasOwn(ABILITY_NAMES, kind ?? "");
export const isIdentity = (kind: string | undefined): boolean => isAmong(kind, ...IDENTITY_KINDS);
export const isFigure = (kind: string | undefined): boolean =>
  isAbility(kind) || isAmong(kind, "hitPoints", "otherSave", ...FIGURE_KINDS);
export const isList = (kind: string | undefined): boolean => isAmong(kind, ...LIST_KINDS);
export const isSkills = (kind: string | undefined): boolean => isAmong(kind, "skills", "moreSkills");
export const isFeats = (kind: string | undefined): boolean => isAmong(kind, "feats", "moreFeats");

/** Whether a section shows a text to be a stat block. */
export const isStatistic = ({ kind }: { readonly kind: string }): boolean =>
  isAbility(kind) || isList(kind) || isAmong(kind, "table", ...FIGURE_KINDS);

export function aboveStatistics(sections: readonly Section[]): Section[] {
  const first = sections.findIndex((each) => isStatistic(each) && (each.kind === "table" || each.body.trim() !== ""));
  return sections.slice(0, first < 0 ? undefined : first);
}

export const sectionsOfKind = (sections: readonly Section[], ...kinds: readonly TextSection["kind"][]): TextSection[] =>
  sections.filter((section): section is TextSection => isAmong(section.kind, ...kinds));

export function textOf(section: Section): string {
  if (section.kind !== "table") return section.label + section.body;
  return `\n${section.table.rows.map(({ cells }) => cells.map(({ text }) => text).join("\t")).join("\n")}\n`;
}
