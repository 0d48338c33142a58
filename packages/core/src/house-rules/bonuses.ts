// The bonuses that feats, races and synergies give to skills and tasks.

import { splitSpecialty, toName } from "../engine/names.ts";
import { canonicalSkill, type Rules, skillName } from "../engine/rules.ts";
import type { Term, TermSpec } from "../engine/terms.ts";
import { SOURCE_KEYS } from "./conditions.ts";
import type { Context } from "./context.ts";
import type { Gift } from "./format.ts";
import { changeOnce, type OpenTerms } from "./patches.ts";
import { asWritten, isGone } from "./phrases.ts";
import type { Path } from "./problem.ts";
import { splitTask } from "./targets.ts";

export interface Giver {
  readonly kind: "feat" | "race" | "synergy";
  readonly id: string;
  /** The name of a new feat or race, as the file spells it. */
  readonly label?: string | undefined;
}

interface Receiver {
  readonly name: string;
  readonly skillId: string;
  readonly specialty?: string | undefined;
  /** Where a plain bonus goes. */
  readonly home: OpenTerms;
  /** The other lists in which the giver's bonus may be: those of a skill's tasks. */
  readonly others: readonly OpenTerms[];
  /** For a task, its skill's own list. */
  readonly wider?: OpenTerms;
}

interface Held {
  readonly list: OpenTerms;
  readonly term: Term;
}

function findReceiver(key: string, path: Path, { targets, patches, report }: Context): Receiver | undefined {
  if (splitTask(key)[1] !== undefined) {
    const task = targets.task(key, path);
    if (!task) return undefined;
    if (patches.removes(task)) return report.add(path, isGone(task.id));
    const home = patches.terms(task, "bonus");
    return { name: task.id, skillId: task.skill.id, home, others: [], wider: patches.modifiers(task.skill) };
  }
  const full = targets.specialty(key, path);
  if (!full) return undefined;
  const [skillId, specialty] = splitSpecialty(full);
  const skill = targets.ruleset.skill(skillId);
  if (!skill.ability) return report.add(path, `${skill.name} is never rolled, so a bonus to it would do nothing.`);
  const others = skill.tasks.map((task) => patches.terms(task, "bonus"));
  return { name: skillName(skill.rules, full), skillId, specialty, home: patches.modifiers(skill), others };
}

/** The giver's terms in some lists. */
function heldIn(lists: readonly OpenTerms[], { kind, id }: Giver, { specialty }: Receiver, rules: Rules): Held[] {
  const sourceOf = (term: Term) => (kind === "synergy" ? canonicalSkill(rules, term.synergy ?? "") : term[kind]);
  // A term that tests for its source in a function still has the source's id.
  const isGiven = (term: Term): boolean =>
    (sourceOf(term) === id || term.id === `${kind}-${id}`) && (!specialty || term.specialty === specialty);
  return lists.flatMap((list) => list.terms.filter(isGiven).map((term) => ({ list, term })));
}

/** Whether a term is a fixed number that the whole receiver always gets. */
function isPlain({ list, term }: Held, { kind }: Giver, { home, specialty }: Receiver): boolean {
  const isLimited = SOURCE_KEYS.some((key) => term[key] && key !== kind && !(key === "specialty" && specialty));
  return list === home && !isLimited && !term.when && !term.input && typeof term.value === "number";
}

const isFixed = ({ list, term }: Held): boolean =>
  typeof term.value === "number" && (list.inputs[term.input ?? ""]?.kind ?? "flag") === "flag";

/** Why a gift would do nothing, or could mean two things. */
function objection(
  giver: Giver,
  receiver: Receiver,
  gift: Gift,
  olds: readonly Held[],
  rules: Rules,
): string | undefined {
  const { kind, id, label } = giver;
  const { name, skillId, wider } = receiver;
  const subject = kind === "synergy" ? `The synergy from ${skillName(rules, id)}` : (label ?? toName(id));
  if (kind === "synergy" && id === skillId) return "A skill gives no synergy to itself.";
  const skillWide = heldIn(wider ? [wider] : [], giver, receiver, rules);
  if (olds.length === 0 && skillWide.some(({ list, term }) => list.changes()[term.id] !== null)) {
    const skill = skillName(rules, skillId);
    return `${subject} helps all of ${skill}. Change it there, or write "${skill}": null and then list the tasks that it helps.`;
  }
  if (gift === null)
    return olds.length > 0 ? undefined : `${subject} gives no bonus to ${name}, so there is nothing to remove.`;

  const { value, when } = typeof gift === "number" ? { value: gift, when: undefined } : gift;
  const canKeep = olds.length > 0 && olds.every(isFixed);
  const always = `For one number that always applies, write ${asWritten({ value, when: "always" })}.`;
  if (when === "unchanged" && !canKeep)
    return `${subject} gives ${name} no fixed bonus whose condition could be kept. ${always}`;
  if (when || olds.length === 0 || olds.some((old) => isPlain(old, giver, receiver))) return undefined;
  const keep = canKeep ? ` To keep that limit, write ${asWritten({ value, when: "unchanged" })}.` : "";
  return `${subject} helps ${name} only sometimes.${keep} ${always}`;
}

/** Changes, removes or adds what one giver adds to the skill or task named `key`. */
export function compileGift(giver: Giver, key: string, gift: Gift, path: Path, context: Context): void {
  const { report, targets } = context;
  const { rules } = targets.ruleset;
  const receiver = findReceiver(key, path, context);
  if (!receiver) return;
  const { home, others, specialty } = receiver;
  const olds = heldIn([home, ...others], giver, receiver, rules);
  const change = (list: OpenTerms, id: string, term: TermSpec | null): void =>
    changeOnce(list.changes(), id, term, path, report);

  const fault = objection(giver, receiver, gift, olds, rules);
  if (fault) {
    report.add(path, fault);
  } else if (gift === null) {
    for (const { list, term } of olds) change(list, term.id, null);
  } else if (typeof gift === "object" && gift.when === "unchanged") {
    for (const { list, term } of olds) {
      const { cite: _, ...uncited } = term;
      change(list, term.id, { ...uncited, value: gift.value });
    }
  } else {
    const { kind, id, label } = giver;
    const replaced = typeof gift === "object" ? olds : olds.filter((old) => isPlain(old, giver, receiver));
    const kept = replaced.find(({ list }) => list === home);
    for (const old of replaced) if (old !== kept) change(old.list, old.term.id, null);
    const value = typeof gift === "object" ? gift.value : gift;
    const termId = kept?.term.id ?? [kind, id, specialty].filter(Boolean).join("-");
    change(home, termId, { [kind]: id, value, ...(specialty && { specialty }), ...(label && { label }) });
  }
}
