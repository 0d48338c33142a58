// What a new level changes, for the reader to check before it is saved.
import type { Actor, Ruleset } from "@skillwright/core";
import {
  ABILITY_NAMES,
  ACTOR_FIELDS,
  count,
  listOf,
  numeral,
  own,
  sheetTotals,
  signed,
  toName,
  withTotalsFollowing,
} from "@skillwright/core/internal";
import { inWords } from "../../party/actor-words.ts";
import { rankFaults } from "./draft.ts";
import type { LevelGrid } from "./level-grid.ts";
import { FIGURES, type Gains, levelsIn, type Purchase } from "./new-level.ts";
import { figuresOf, NO_TOTAL } from "./skill-rows.ts";

export interface Change {
  readonly label: string;
  /** Empty for what is new. */
  readonly from: string;
  readonly to: string;
  readonly why?: string;
}

export interface LevelChanges {
  readonly character: readonly Change[];
  readonly skills: readonly Change[];
  readonly warnings: readonly string[];
  readonly notes: readonly string[];
}

/** `opened` lacks the facts that the reader supplied, which are saved too. */
function characterChanges(opened: Actor, { before, classId }: Gains, after: Actor): Change[] {
  const ofField = (field: keyof Actor, to: Actor): Change => ({
    label: ACTOR_FIELDS[field].label,
    from: inWords(opened, field),
    to: inWords(to, field),
  });
  const scoreIn = ({ abilities = {} }: Actor, id: string): string => String(own(abilities, id) ?? "");
  const newFeats = after.feats?.filter((feat) => !before.feats?.includes(feat)) ?? [];
  return [
    ...(["race", "classes", "classSkills"] as const).map((field) => ofField(field, before)),
    {
      label: `${toName(classId)} level`,
      from: String(levelsIn(before, classId) || ""),
      to: String(levelsIn(after, classId)),
    },
    ...Object.entries(ABILITY_NAMES).map(([id, label]) => ({
      label,
      from: scoreIn(opened, id),
      to: scoreIn(after, id),
    })),
    ...newFeats.map((feat) => ({ label: "New feat", from: "", to: toName(feat) })),
    ...(["hitDice", ...FIGURES] as const).map((field) => ofField(field, after)),
  ].filter(({ from, to }) => from !== to);
}

function boughtWords({ ranks, held }: Purchase): string {
  const bought = `+${count(ranks, "rank")}`;
  return held === undefined ? bought : `${bought} (now ${numeral(held + ranks)})`;
}

/** `totals` are the skill's before the level, after each of its stages, and as it would be saved. */
function whyMoved(totals: readonly number[], { stages }: Gains, purchase: Purchase | undefined): string {
  const moves = totals.slice(1).map((total, index) => total - (totals[index] ?? 0));
  const { held = 0, ranks = 0 } = purchase ?? {};
  const synergy = (moves.at(-1) ?? 0) - (Math.floor(held + ranks) - Math.floor(held));
  const causes = [
    ...stages.map(({ cause }, index) => [moves[index] ?? 0, cause] as const),
    [synergy, "synergy"] as const,
  ];
  return [
    ...(purchase ? [boughtWords(purchase)] : []),
    ...causes.filter(([move]) => move !== 0).map(([move, cause]) => `${signed(move)} ${cause}`),
  ].join(", ");
}

function skillChanges(ruleset: Ruleset, gains: Gains, { groups, after, purchases }: LevelGrid): Change[] {
  const rows = groups.flatMap((group) => group.rows).sort((a, b) => (a.name < b.name ? -1 : 1));
  const { before, stages } = gains;
  const steps = [before, ...stages.map(({ actor }) => withTotalsFollowing(ruleset, before, actor)), after];
  const totalsAtSteps = steps.map((actor) => sheetTotals(ruleset, actor));
  const changeOf = (id: string, label: string, from: string, to: string): Change[] => {
    const purchase = purchases.find((each) => each.id === id);
    if ((from === to || to === NO_TOTAL) && !purchase) return [];
    const why = whyMoved(
      totalsAtSteps.map((totalOf) => totalOf(id)),
      gains,
      purchase,
    );
    return [{ label, from: from === to ? "" : from, to, why }];
  };
  const figuresBefore = figuresOf(ruleset, before);
  const features = ruleset.rules.classChecks?.filter((id) => own(before.totals ?? {}, id) !== undefined) ?? [];
  const printedIn = ({ totals = {} }: Actor, id: string): string => signed(own(totals, id) ?? 0);
  return [
    ...rows.flatMap(({ id, name, total }) => changeOf(id, name, figuresBefore(id).total, total)),
    ...features.flatMap((id) => changeOf(id, toName(id), printedIn(before, id), printedIn(after, id))),
  ];
}

function notesOn(opened: Actor, { before }: Gains, { after, purchases }: LevelGrid): string[] {
  const stale = FIGURES.filter((field) => after[field] !== undefined && after[field] === opened[field]);
  return [
    inWords(before, "ranks") !== inWords(opened, "ranks") && "The ranks that you gave or estimated are saved too.",
    purchases.some(({ held }) => held === undefined) &&
      "Where the ranks are unknown, check the limit and any new synergy yourself.",
    stale.length > 0 && `Left as they were: ${listOf(stale.map((field) => ACTOR_FIELDS[field].label))}.`,
  ].flatMap((note) => note || []);
}

export function levelChangesOf(ruleset: Ruleset, opened: Actor, gains: Gains, grid: LevelGrid): LevelChanges {
  const { after, left } = grid;
  const unspent = left
    ? [`${count(left, "point is", "points are")} unspent, and cannot be kept for a later level.`]
    : [];
  return {
    character: characterChanges(opened, gains, after),
    skills: skillChanges(ruleset, gains, grid),
    warnings: [...unspent, ...rankFaults(ruleset, after)],
    notes: notesOn(opened, gains, grid),
  };
}
