// All that a paste was read as, each value beside the words that gave it, for the reader to check before saving.
import type { Actor, Ruleset } from "@skillwright/core";
import {
  ABILITY_NAMES,
  ACTOR_FIELDS,
  capitalized,
  count,
  describeInfluence,
  numeral,
  own,
  signed,
  toName,
} from "@skillwright/core/internal";
import type { Finding, StatBlock } from "@skillwright/core/stat-block";
import { inWords } from "../../party/actor-words.ts";
import type { Form } from "../form/form.ts";
import type { Editing } from "./editing.ts";

export interface PreviewRow {
  readonly label: string;
  readonly value: string;
  /** A skill's ranks, under its total. */
  readonly detail?: string;
  readonly source: string;
  readonly isDoubtful?: boolean;
  /** The reader has typed something else, which wins. */
  readonly isOverruled?: boolean;
}

export interface PreviewSection {
  readonly title: string;
  readonly rows: readonly PreviewRow[];
  /** The editor's fields that hold these values. */
  readonly fields: readonly string[];
  /** Its values are words, which need more room than figures. */
  readonly hasWords?: boolean;
}

export interface Preview {
  readonly warnings: readonly string[];
  /** What most sheets give, and this one did not. */
  readonly missing: readonly { readonly field: keyof Actor; readonly label: string }[];
  readonly sections: readonly PreviewSection[];
  readonly notes: readonly string[];
}

const DESCRIPTION = "Character";
const SKILLS = "Skills";

/** Any other field is part of the character's description. */
const SECTIONS: Readonly<Partial<Record<keyof Actor, string>>> = {
  abilities: "Ability scores",
  totals: SKILLS,
  ranks: SKILLS,
  feats: "Feats and items",
  magicItems: "Feats and items",
};

const MODIFIERS: readonly (keyof Actor)[] = ["totals", "baseAttack", "grapple", "reflexSave"];

const isList = (field: keyof Actor): boolean => field === "feats" || field === "magicItems";

function labelOf({ rules }: Ruleset, { field, key = "", value }: Finding): string {
  if (field === "magicItems") return describeInfluence(rules, String(value))?.name ?? toName(String(value));
  if (field === "classes") return "Class";
  if (field === "feats") return toName(String(value));
  return own(ABILITY_NAMES, key) ?? (key ? toName(key) : ACTOR_FIELDS[field].label);
}

function valueWords({ field, key = "", value }: Finding, pasted: Actor, form: Form): string {
  const described = ACTOR_FIELDS[field];
  if (isList(field)) return "";
  if (field === "classes") return `${toName(key)} ${value}`;
  if (field === "name") return String(value);
  if (field === "race") return toName(String(value));
  if (typeof value === "string") return capitalized(inWords(pasted, field));
  if (field === "ranks") return count(value, "rank");
  if (MODIFIERS.includes(field)) return signed(value);
  return described.kind === "number" && described.unit ? form.inUnits(`${value} ${described.unit}`) : numeral(value);
}

function isOverruled({ field, key, value }: Finding, pasted: Actor, shown: Actor): boolean {
  if (isList(field)) return !(shown[field] as readonly unknown[] | undefined)?.includes(value);
  if (key === undefined) return inWords(shown, field) !== inWords(pasted, field);
  return own((shown[field] ?? {}) as Record<string, number>, key) !== value;
}

/** A skill's total and its ranks share a row. */
function grouped(findings: readonly Finding[]): Map<string, Map<unknown, Finding[]>> {
  const sections = new Map<string, Map<unknown, Finding[]>>();
  for (const finding of findings) {
    const title = SECTIONS[finding.field] ?? DESCRIPTION;
    const rows = sections.get(title) ?? new Map<unknown, Finding[]>();
    const row = title === SKILLS ? finding.key : finding;
    sections.set(title, rows.set(row, [...(rows.get(row) ?? []), finding]));
  }
  return sections;
}

function rowOf(ruleset: Ruleset, findings: readonly Finding[], pasted: Actor, shown: Actor, form: Form): PreviewRow {
  const [value = "", detail = ""] = findings.map((finding) => valueWords(finding, pasted, form));
  return {
    label: labelOf(ruleset, findings[0] as Finding),
    value,
    detail,
    source: [...new Set(findings.map(({ text }) => text))].join("; "),
    isDoubtful: findings.some(({ isDoubtful }) => isDoubtful),
    isOverruled: findings.some((finding) => isOverruled(finding, pasted, shown)),
  };
}

const switchesOf = ({ conditionalBonuses }: StatBlock): PreviewSection => ({
  title: "Bonuses to switch on",
  fields: [],
  rows: conditionalBonuses.map(({ skill, value, condition, text }) => ({
    label: `${toName(skill)}, ${condition}`,
    value: signed(value),
    source: text,
  })),
});

/** What the character had before the paste is not missing. */
function missingFrom({ missing, actor: { abilities } }: StatBlock, had: Actor, isAsking: boolean): Preview["missing"] {
  const scores = Object.entries(ABILITY_NAMES).filter(
    ([id]) => abilities && !(id in { ...had.abilities, ...abilities }),
  );
  const fields = missing.filter((field) => had[field] === undefined && !(isAsking && field === "totals"));
  return [
    ...fields.map((field) => ({ field, label: ACTOR_FIELDS[field].label })),
    ...scores.map(([, label]) => ({ field: "abilities" as const, label })),
  ];
}

/** `shown` is the character in the editor's fields. */
export function previewOf(
  ruleset: Ruleset,
  { opened, pasted, paste }: Editing,
  shown: Actor,
  form: Form,
): Preview | undefined {
  if (!pasted) return undefined;
  const sections = [...grouped(pasted.findings)].map(([title, rows]) => ({
    title,
    fields: [...rows.values()].flat().map(({ field }) => field),
    hasWords: title === DESCRIPTION,
    rows: [...rows.values()].map((findings) => rowOf(ruleset, findings, pasted.actor, shown, form)),
  }));
  // The grid itself says that a question is open.
  const asked = pasted.questions.filter(({ id }) => paste.answers[id] === undefined);
  return {
    warnings: pasted.warnings.filter((each) => !pasted.questions.some(({ warning }) => warning === each)),
    missing: missingFrom(pasted, opened.actor, asked.length > 0),
    sections: [...sections, switchesOf(pasted)].filter(({ rows }) => rows.length > 0),
    notes: pasted.notes.filter((note) => !pasted.conditionalBonuses.some(({ text }) => text === note)),
  };
}
