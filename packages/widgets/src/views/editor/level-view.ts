// "Level up": pick a class, spend that level's points, and see what changes before it is saved.
import { InputError, type Ruleset } from "@skillwright/core";
import { count, type NewLevel, newLevel, signed } from "@skillwright/core/internal";
import { possessive } from "../../base/format.ts";
import { type Member, memberWithId, nameOf } from "../../party/member.ts";
import { isSame } from "../../storage/ids.ts";
import type { Context } from "../form/context.ts";
import type { Field } from "../form/field.ts";
import type { Form } from "../form/form.ts";
import { type Editing, formOfEditor } from "./editing.ts";
import { type Fold, foldWith } from "./folds.ts";
import { type LevelChanges, levelChangesOf } from "./level-changes.ts";
import { classField, foldFields, missingFields, ranksField, SPECIALTIES_FIELD } from "./level-fields.ts";
import { type LevelGrid, levelGridOf, type Spent } from "./level-grid.ts";
import { type Gains, gainsOf, namesTyped } from "./new-level.ts";
import { rowIdsOf } from "./skill-rows.ts";

export const REVIEW_PANEL = "review";

export interface LevelView extends Form {
  readonly is: "level";
  readonly editing: Editing;
  readonly title: string;
  /** Set where another tab or a link has changed their classes meanwhile, so no one takes a level twice unawares. */
  readonly overtaken: string | undefined;
  /** The class to take, after whatever the level needs and the sheet lacks. */
  readonly fields: readonly Field[];
  /** The ranks have a box once they are estimated, to be corrected in. */
  readonly ranksFields: readonly Field[];
  readonly fold: Fold | undefined;
  /** The level's points, as a sum. */
  readonly sum: string;
  /** What is wrong with the character, such as armor that these rules lack. */
  readonly fault: string | undefined;
  /** Absent until the character has a class. */
  readonly grid: LevelGrid | undefined;
  /** Why the level cannot be saved as it is. */
  readonly obstacle: string | undefined;
  /** Set while the reader looks them over. */
  readonly changes: LevelChanges | undefined;
}

function sumOf({ points }: NewLevel): string {
  if (!points) return "";
  const lines = points.lines.map(({ label, value }, index) => `${label} (${index === 0 ? value : signed(value)})`);
  return `${count(points.total, "skill point")}: ${lines.join(", ")}`;
}

interface Spending extends Pick<LevelView, "sum" | "grid"> {
  readonly problem?: string;
}

function spendingOf(ruleset: Ruleset, gains: Gains, specialties: readonly string[], spent: Spent): Spending {
  if (!gains.before.classes) return { sum: "", grid: undefined, problem: "Give the classes so far." };
  try {
    const level = newLevel(ruleset, gains.levelled, gains.classId);
    const ids = rowIdsOf(ruleset, gains.before, specialties);
    return { sum: sumOf(level), grid: levelGridOf(ruleset, gains, level, ids, spent) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { sum: "", grid: undefined, problem: error.message };
  }
}

/** A level adds to the character as they are stored now, which may not be as they were opened. */
export function levelView(ruleset: Ruleset, begun: Editing, members: readonly Member[], around: Context): LevelView {
  const editing = { ...begun, opened: memberWithId(members, begun.opened.id) ?? begun.opened };
  const errors = new Map<string, string>();
  const form = { ...formOfEditor(editing, around), errors };
  const { entries } = form;
  const opened = editing.opened.actor;
  const name = nameOf(editing.opened);
  const gains = gainsOf(ruleset, opened, entries, errors);
  const specialties = namesTyped(ruleset, entries, errors, SPECIALTIES_FIELD.name, "classSkills");
  const { sum, grid, problem } = spendingOf(ruleset, gains, specialties, (entries.get("spent")?.value ?? {}) as Spent);
  const obstacle = [
    errors.size > 0 && "Correct the marked field first.",
    problem,
    grid?.points?.isWrong && "Take back some points first.",
  ].find((words) => typeof words === "string");
  const isReviewed = grid && !obstacle && form.isOpen(REVIEW_PANEL);
  const hasClass = gains.before.classes !== undefined;
  const level = Object.values(gains.levelled.classes ?? {}).reduce((all, each) => all + each, 0);
  return {
    ...form,
    is: "level",
    editing,
    title: hasClass ? `${name} reaches level ${level}` : `${name} gains a level`,
    overtaken: isSame(opened.classes, begun.opened.actor.classes)
      ? undefined
      : `${possessive(name)} classes have changed since you began. Saving adds one more level.`,
    fields: [...missingFields(ruleset, opened, gains), ...(hasClass ? [classField(ruleset, gains)] : [])],
    ranksFields: entries.has("ranks") ? [ranksField(ruleset, gains)] : [],
    fold: hasClass ? foldWith("Scores, feats and more", foldFields(ruleset, gains, entries), form) : undefined,
    sum,
    fault: hasClass ? problem : undefined,
    grid,
    obstacle,
    changes: isReviewed ? levelChangesOf(ruleset, opened, gains, grid) : undefined,
  };
}
