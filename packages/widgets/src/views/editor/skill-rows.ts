// What the grid of ranks and a new level both show of each skill.
import { type Actor, type RankRules, type Ruleset, rankRules } from "@skillwright/core";
import {
  canonicalSkill,
  count,
  ranksBehindTotals,
  sheetTotals,
  signed,
  skillName,
  splitSpecialty,
  toId,
} from "@skillwright/core/internal";
import { withKey } from "../../party/values.ts";
import { entering, type Step } from "../form/reader.ts";
import type { SynergyHint } from "./synergy-hint.ts";

/** In place of the total of a skill that they cannot roll. */
export const NO_TOTAL = "—";

export interface SkillFigures {
  /** Undefined where a printed total hides them. */
  readonly ranks: number | undefined;
  readonly total: string;
  readonly isPrinted: boolean;
}

export interface SkillFacts extends SkillFigures, RankRules {
  readonly id: string;
  readonly name: string;
}

/** One skill with its two buttons. A button with no step is at its limit. */
export interface SkillRow {
  readonly id: string;
  readonly name: string;
  readonly ranks: string;
  readonly total: string;
  readonly limit: string;
  /** Whatever else explains its figures. */
  readonly remarks: readonly string[];
  readonly isOverLimit: boolean;
  readonly synergy: SynergyHint | undefined;
  /** It has ranks, or in a new level, points. */
  readonly isMarked: boolean;
  readonly more: Step | undefined;
  readonly less: Step | undefined;
}

/** The row that a name on a sheet belongs to. "Perform (lute)" is plain Perform, where the edition has only that. */
export function rowIdOf({ rules, skills }: Ruleset, name: string): string {
  const id = canonicalSkill(rules, toId(name));
  const skill = skills.find((each) => each.id === splitSpecialty(id)[0]);
  return skill?.ability && !skill.specialties ? skill.id : id;
}

const heldUnder = (ruleset: Ruleset, table: Actor["ranks"], id: string): [string, number][] =>
  Object.entries(table ?? {}).filter(([name]) => rowIdOf(ruleset, name) === id);

/** A skill with specialties has a row for each that the rules list, the character holds, or `more` names. */
export function rowIdsOf(ruleset: Ruleset, actor: Actor, more: readonly string[] = []): string[] {
  const names = [...ruleset.rules.specialties, ...Object.keys({ ...actor.ranks, ...actor.totals }), ...more];
  const known = new Set(names.map((name) => rowIdOf(ruleset, name)));
  return ruleset.skills.flatMap(({ id }) => {
    const specialties = [...known].filter((each) => each.startsWith(`${id}:`));
    return specialties.length === 0 || known.has(id) ? [id, ...specialties] : specialties;
  });
}

/** One character's ranks and total in any skill. It may throw an InputError, as for armor that the ruleset lacks. */
export function figuresOf(ruleset: Ruleset, actor: Actor): (id: string) => SkillFigures {
  const totalOf = sheetTotals(ruleset, actor);
  const byRow = (table: Actor["ranks"] = {}) =>
    Object.entries(table).map(([name, figure]) => ({ id: rowIdOf(ruleset, name), figure }));
  const [allRanks, allTotals] = [byRow(actor.ranks), byRow(actor.totals)];
  return (id) => {
    const held = allRanks.filter((each) => each.id === id).map(({ figure }) => figure);
    const isPrinted = allTotals.some((each) => each.id === id);
    const ranks = isPrinted && held.length === 0 ? undefined : Math.max(0, ...held);
    const { ability, trainedOnly } = ruleset.skill(id);
    const canRoll = ability && (isPrinted || !trainedOnly || Math.floor(ranks ?? 0) > 0);
    return { ranks, total: canRoll ? signed(totalOf(id)) : NO_TOTAL, isPrinted };
  };
}

export function factsOf(ruleset: Ruleset, actor: Actor, ids: readonly string[]): SkillFacts[] {
  const figures = figuresOf(ruleset, actor);
  return ids.map((id) => ({
    ...rankRules(ruleset, id, actor),
    ...figures(id),
    id,
    name: skillName(ruleset.rules, id),
  }));
}

/** The sheet's own names stay, so that a merged skill keeps the ranks of each old one. */
export function withRanks(ruleset: Ruleset, actor: Actor, id: string, ranks: number): Actor {
  const held = heldUnder(ruleset, actor.ranks, id).sort(([, a], [, b]) => b - a);
  const [name = id] = held[0] ?? heldUnder(ruleset, actor.totals, id)[0] ?? [];
  const capped = Object.fromEntries(held.map(([each, old]) => [each, Math.min(old, ranks)]));
  const all = Object.entries({ ...actor.ranks, ...capped, [name]: ranks });
  // Beside a printed total, a 0 says that the ranks are known.
  const isKept = ([each, figure]: [string, number]): boolean =>
    figure > 0 || heldUnder(ruleset, actor.totals, rowIdOf(ruleset, each)).length > 0;
  return withKey(actor, "ranks", Object.fromEntries(all.filter(isKept)));
}

export const limitWords = (maximum: number): string =>
  maximum < Infinity ? `at most ${count(maximum, "rank")}` : "no known limit";

/** The step that fills in the ranks behind the printed totals, where any can be worked out. */
export function workingOutRanks(ruleset: Ruleset, actor: Actor): Step | undefined {
  const found = Object.entries(ranksBehindTotals(ruleset, actor));
  const { ranks } = found.reduce((now, [id, figure]) => withRanks(ruleset, now, rowIdOf(ruleset, id), figure), actor);
  return found.length > 0 ? entering({ ranks }) : undefined;
}
