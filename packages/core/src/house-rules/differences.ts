import { ABILITY_NAMES } from "../engine/actor.ts";
import { InputError } from "../engine/input-error.ts";
import { own, toName } from "../engine/names.ts";
import { skillName } from "../engine/rules.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import type { Skill } from "../engine/skill.ts";
import type { Task } from "../engine/task.ts";
import { listOf, signed } from "../engine/wording.ts";
import type { Layer, LayeredRuleset, SkillPatch } from "../layers/layer.ts";
import { layerRuleset, patchesBySkill } from "../layers/layer-ruleset.ts";
import { describeClass } from "./describe-class.ts";
import { describeTaskChanges } from "./describe-task.ts";
import { describeTermChanges } from "./describe-terms.ts";

type Sentence = string | false | undefined;

const ARMOR = ["armor does not hinder it", "the armor check penalty applies", "the armor check penalty counts twice"];

function describeSwitches({ rules, base }: LayeredRuleset): Sentence[] {
  const { playersRoll, saveScoreBase, naturals } = rules;
  const natural = (face: number, effect: string | number | undefined): Sentence =>
    effect !== undefined &&
    `A natural ${face} ${typeof effect === "number" ? `adds ${signed(effect)} to the roll` : `always ${effect}`}.`;
  return [
    !playersRoll !== !base.rules.playersRoll &&
      (playersRoll
        ? "Players roll all the dice: an NPC in an opposed check counts as rolling 10."
        : "Both sides roll in an opposed check."),
    saveScoreBase && `A save score is ${saveScoreBase.value} + the save bonus.`,
    natural(1, naturals?.one),
    natural(20, naturals?.twenty),
  ];
}

function describeLists(ruleset: LayeredRuleset, unpatched: Ruleset): Sentence[] {
  const { rules, base, layer } = ruleset;
  const oldName = (id: string): string => skillName(base.rules, id);
  const keyAbility = ({ ability }: Skill): string => (ability ? `, and uses ${ABILITY_NAMES[ability]}` : "");
  const merges = Object.entries(layer.merge ?? {}).map(([id, listed]) => {
    const olds = listed.filter((old) => base.rules.skillIds.includes(old)).map(oldName);
    const name = skillName(rules, id);
    if (olds.length === 0) return false;
    if (base.rules.skillIds.includes(id)) return `${name} takes over ${listOf(olds)}.`;
    return olds.length === 1
      ? `${olds[0]} is called ${name}.`
      : `${name} replaces ${listOf(olds)}${keyAbility(unpatched.skill(id))}.`;
  });
  const respelt = base.skills.filter(({ id, name }) => rules.skillIds.includes(id) && skillName(rules, id) !== name);
  return [
    ...merges,
    ...respelt.map(({ id, name }) => `${name} is called ${skillName(rules, id)}.`),
    ...(layer.removeSkills ?? []).map((id) => `${oldName(id)} is removed, with its tasks and its synergies.`),
    ...Object.keys(layer.newSkills ?? {}).map(
      (id) => `${skillName(rules, id)} is a new skill${keyAbility(unpatched.skill(id))}.`,
    ),
    ...(layer.newFeats ?? []).map((id) => `${toName(id)} is a new feat.`),
    ...Object.entries(layer.races ?? {}).map(([id, { size, speed }]) => {
      return `${toName(id)} is ${own(base.rules.races, id) ? "now" : "a new race,"} ${toName(size)} with a speed of ${speed} ft.`;
    }),
    ...Object.entries(layer.classes ?? {}).map(([id, given]) => describeClass(id, given, ruleset)),
  ];
}

function describeSkill(before: Skill, after: Skill, patch: SkillPatch): string[] {
  const old = { terms: before.modifiers, inputs: {} };
  const now = { terms: after.modifiers, inputs: {} };
  const clauses = [
    after.ability && before.ability !== after.ability && `the key ability is ${ABILITY_NAMES[after.ability]}`,
    before.trainedOnly !== after.trainedOnly && (after.trainedOnly ? "it needs training" : "it needs no training"),
    before.armorPenalty !== after.armorPenalty && ARMOR[after.armorPenalty],
    ...describeTermChanges(Object.keys(patch.modifiers ?? {}), "the bonus", old, now, after.rules),
  ];
  return clauses.flatMap((clause) => (clause ? `${after.name}: ${clause}.` : []));
}

/** A new task's own DC is told as though it had been added. */
function describeOwnDc({ dc, inputs, skill }: Task): string[] {
  const ids = dc.map(({ id }) => id);
  return describeTermChanges(ids, "the DC", { terms: [], inputs: {} }, { terms: dc, inputs }, skill.rules);
}

/** `bare` is the skill with its new tasks, before any patch to them. */
function describeTasks(
  before: Skill,
  bare: Skill,
  after: Skill,
  patch: SkillPatch,
  { summaries = {} }: Layer,
): string[] {
  const byId = ({ tasks }: Skill): Map<string, Task> => new Map(tasks.map((task) => [task.id, task]));
  const [olds, news] = [byId(before), byId(after)];
  const sentences: string[] = [];
  const namesByClause = new Map<string, string[]>();
  for (const old of bare.tasks) {
    const now = news.get(old.id);
    if (!now) {
      sentences.push(`${after.name}: “${old.name}” is removed.`);
      continue;
    }
    const against = now.opposed ? `, rolled against ${skillName(after.rules, now.opposed.skill)}` : "";
    if (!olds.has(old.id)) sentences.push(`${after.name}: “${now.name}” is a new task${against}.`);
    else if (old.name !== now.name) sentences.push(`${after.name}: “${old.name}” is called “${now.name}”.`);
    const patches = [patch.everyTask, own(patch.tasks ?? {}, old.id)].filter((each) => !!each);
    const clauses = own(summaries, old.id) ?? [
      ...(olds.has(old.id) ? [] : describeOwnDc(old)),
      ...describeTaskChanges(old, now, patches),
    ];
    for (const clause of clauses) {
      const names = namesByClause.get(clause) ?? [];
      names.push(`“${now.name}”`);
      namesByClause.set(clause, names);
    }
  }
  for (const [clause, names] of namesByClause) {
    sentences.push(`${after.name}, ${names.length === news.size ? "every task" : listOf(names)}: ${clause}.`);
  }
  return sentences;
}

/** How a layered ruleset differs from its base, in plain-text sentences. A book's own ruleset has no differences. */
export function listDifferences(ruleset: Ruleset | LayeredRuleset): string[] {
  if (!ruleset?.rules) throw new InputError("ruleset", ruleset, "a ruleset, such as knownLands");
  if (!("layer" in ruleset)) return [];
  const { layer, base, rules } = ruleset;
  // Patches are measured against the skills as merged and renamed, so that a new name alone is told only once.
  const unpatched = layerRuleset({ ...layer, skills: {} }, base);
  const additions = Object.entries(layer.skills).map(([id, { newTasks = {} }]) => [id, { newTasks }]);
  const bare = layerRuleset({ ...layer, skills: Object.fromEntries(additions) }, base);
  const patches = patchesBySkill(layer, rules);
  const bySkill = ruleset.skills.flatMap((skill) => {
    const patch = patches.get(skill.id);
    const before = unpatched.skill(skill.id);
    return patch
      ? [...describeSkill(before, skill, patch), ...describeTasks(before, bare.skill(skill.id), skill, patch, layer)]
      : [];
  });
  return [...describeSwitches(ruleset), ...describeLists(ruleset, unpatched), ...bySkill].filter(
    (sentence): sentence is string => !!sentence,
  );
}
