// The bonuses that feats, races and synergies give to skills and tasks.

import { splitSpecialty, toName } from "../engine/names.ts";
import { canonicalSkill, type Rules, skillName } from "../engine/rules.ts";
import type { Term, TermSpec } from "../engine/terms.ts";
import { SOURCE_KEYS } from "./conditions.ts";
import type { Context } from "./context.ts";
import type { BonusEntry } from "./format.ts";
import { changeOnce, type EditableTerms } from "./patches.ts";
import { asWritten, isGone } from "./phrases.ts";
import type { Path } from "./problem.ts";
import { splitTask } from "./targets.ts";

/** A feat, a race, or a skill in which 5 ranks give a synergy. */
export interface BonusSource {
  readonly kind: "feat" | "race" | "synergy";
  readonly id: string;
  /** The name of a new feat or race, as the file spells it. */
  readonly label?: string | undefined;
}

interface SkillOrTask {
  readonly name: string;
  readonly skillId: string;
  readonly specialty?: string | undefined;
  /** Where a plain bonus goes. */
  readonly ownTerms: EditableTerms;
  /** The other lists in which the source's bonus may be: those of a skill's tasks. */
  readonly taskTerms: readonly EditableTerms[];
  /** For a task, its skill's own list. */
  readonly skillTerms?: EditableTerms;
}

interface ListedTerm {
  readonly list: EditableTerms;
  readonly term: Term;
}

function findSkillOrTask(key: string, path: Path, { targets, patches, report }: Context): SkillOrTask | undefined {
  if (splitTask(key)[1] !== undefined) {
    const task = targets.task(key, path);
    if (!task) return undefined;
    if (patches.removes(task)) return report.add(path, isGone(task.id));
    const ownTerms = patches.terms(task, "bonus");
    return {
      name: task.id,
      skillId: task.skill.id,
      ownTerms,
      taskTerms: [],
      skillTerms: patches.modifiers(task.skill),
    };
  }
  const full = targets.specialty(key, path);
  if (!full) return undefined;
  const [skillId, specialty] = splitSpecialty(full);
  const skill = targets.ruleset.skill(skillId);
  if (!skill.ability) return report.add(path, `${skill.name} is never rolled, so a bonus to it would do nothing.`);
  const taskTerms = skill.tasks.map((task) => patches.terms(task, "bonus"));
  return { name: skillName(skill.rules, full), skillId, specialty, ownTerms: patches.modifiers(skill), taskTerms };
}

/** The source's terms in some lists. */
function termsFrom(
  lists: readonly EditableTerms[],
  { kind, id }: BonusSource,
  { specialty }: SkillOrTask,
  rules: Rules,
): ListedTerm[] {
  const sourceOf = (term: Term) => (kind === "synergy" ? canonicalSkill(rules, term.synergy ?? "") : term[kind]);
  // A term that tests for its source in a function still has the source's id.
  const isFromSource = (term: Term): boolean =>
    (sourceOf(term) === id || term.id === `${kind}-${id}`) && (!specialty || term.specialty === specialty);
  return lists.flatMap((list) => list.terms.filter(isFromSource).map((term) => ({ list, term })));
}

/** Whether a term is a fixed number that the whole skill or task always gets. */
function isPlain({ list, term }: ListedTerm, { kind }: BonusSource, { ownTerms, specialty }: SkillOrTask): boolean {
  const isLimited = SOURCE_KEYS.some((key) => term[key] && key !== kind && !(key === "specialty" && specialty));
  return list === ownTerms && !isLimited && !term.when && !term.input && typeof term.value === "number";
}

const isFixed = ({ list, term }: ListedTerm): boolean =>
  typeof term.value === "number" && (list.inputs[term.input ?? ""]?.kind ?? "flag") === "flag";

/** Why a bonus would do nothing, or could mean two things. */
function objection(
  source: BonusSource,
  target: SkillOrTask,
  bonus: BonusEntry,
  olds: readonly ListedTerm[],
  rules: Rules,
): string | undefined {
  const { kind, id, label } = source;
  const { name, skillId, skillTerms } = target;
  const subject = kind === "synergy" ? `The synergy from ${skillName(rules, id)}` : (label ?? toName(id));
  if (kind === "synergy" && id === skillId) return "A skill gives no synergy to itself.";
  const skillWide = termsFrom(skillTerms ? [skillTerms] : [], source, target, rules);
  if (olds.length === 0 && skillWide.some(({ list, term }) => list.changes()[term.id] !== null)) {
    const skill = skillName(rules, skillId);
    return `${subject} helps all of ${skill}. Change it there, or write "${skill}": null and then list the tasks that it helps.`;
  }
  if (bonus === null)
    return olds.length > 0 ? undefined : `${subject} gives no bonus to ${name}, so there is nothing to remove.`;

  const { value, when } = typeof bonus === "number" ? { value: bonus, when: undefined } : bonus;
  const canKeep = olds.length > 0 && olds.every(isFixed);
  const always = `For one number that always applies, write ${asWritten({ value, when: "always" })}.`;
  if (when === "unchanged" && !canKeep)
    return `${subject} gives ${name} no fixed bonus whose condition could be kept. ${always}`;
  if (when || olds.length === 0 || olds.some((old) => isPlain(old, source, target))) return undefined;
  const keep = canKeep ? ` To keep that limit, write ${asWritten({ value, when: "unchanged" })}.` : "";
  return `${subject} helps ${name} only sometimes.${keep} ${always}`;
}

/** Changes, removes or adds what one source adds to the skill or task named `key`. */
export function compileBonus(source: BonusSource, key: string, bonus: BonusEntry, path: Path, context: Context): void {
  const { report, targets } = context;
  const { rules } = targets.ruleset;
  const target = findSkillOrTask(key, path, context);
  if (!target) return;
  const { ownTerms, taskTerms, specialty } = target;
  const olds = termsFrom([ownTerms, ...taskTerms], source, target, rules);
  const change = (list: EditableTerms, id: string, term: TermSpec | null): void =>
    changeOnce(list.changes(), id, term, path, report);

  const fault = objection(source, target, bonus, olds, rules);
  if (fault) {
    report.add(path, fault);
  } else if (bonus === null) {
    for (const { list, term } of olds) change(list, term.id, null);
  } else if (typeof bonus === "object" && bonus.when === "unchanged") {
    for (const { list, term } of olds) {
      const { cite: _, ...uncited } = term;
      change(list, term.id, { ...uncited, value: bonus.value });
    }
  } else {
    const { kind, id, label } = source;
    const replaced = typeof bonus === "object" ? olds : olds.filter((old) => isPlain(old, source, target));
    const kept = replaced.find(({ list }) => list === ownTerms);
    for (const old of replaced) if (old !== kept) change(old.list, old.term.id, null);
    const value = typeof bonus === "object" ? bonus.value : bonus;
    const termId = kept?.term.id ?? [kind, id, specialty].filter(Boolean).join("-");
    change(ownTerms, termId, { [kind]: id, value, ...(specialty && { specialty }), ...(label && { label }) });
  }
}
