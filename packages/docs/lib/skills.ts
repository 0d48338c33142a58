import { listDifferences } from "@skillwright/core/house-rules";
import { describeTask, termRows, titleOf } from "./describe-task.ts";
import { RULESETS, skillIn } from "./rulesets.ts";
import { TAGS } from "./tags.ts";

const listOf = (items) => new Intl.ListFormat("en").format(items);
const ownTasks = (skill) => skill.tasks.filter(({ id }) => !/\.(check|aid)$/.test(id));

const traitsOf = ({ ability, trainedOnly, armorPenalty, exclusiveTo }) =>
  [
    ability ? titleOf(ability) : "No check",
    trainedOnly && "trained only",
    armorPenalty > 0 && `${armorPenalty > 1 ? "double " : ""}armor check penalty`,
    exclusiveTo && `only for ${exclusiveTo.join(", ")}`,
  ]
    .filter(Boolean)
    .join("; ");

function synergiesGiven(ruleset, skill) {
  const isGiver = ({ synergy }) => synergy && skillIn(ruleset, synergy.split(":")[0]) === skill;
  return ruleset.skills.flatMap((other) => {
    if (other.modifiers.some(isGiver)) return other.name;
    return other.tasks.some(({ bonus }) => bonus.some(isGiver)) ? `${other.name} (some checks)` : [];
  });
}

function describeForm(ruleset, id) {
  const skill = skillIn(ruleset, id);
  const heading = { rulesetId: ruleset.id, rulesetName: ruleset.name };
  if (!skill) return heading;
  return {
    ...heading,
    name: skill.name,
    traits: traitsOf(skill),
    tasks: ownTasks(skill).map(describeTask),
    modifiers: skill.modifiers.flatMap((term) => termRows(term)),
    gives: listOf(synergiesGiven(ruleset, skill)),
    effects: skill.effects.map(({ label }) => label),
    references: skill.references,
    gaps: skill.gaps,
  };
}

/** The core lists a layer's differences. Those between the editions come from comparing their declarations. */
function compareEditions(old, now) {
  if (!old.name || !now.name)
    return old.name || now.name ? [`Only ${(old.name ? old : now).rulesetName} has this skill.`] : [];
  const twin = (task, form) => form.tasks.find(({ id }) => id.split(".")[1] === task.id.split(".")[1]);
  const named = (lead, tasks) => tasks.length > 0 && `${lead}: ${listOf(tasks.map(({ name }) => `“${name}”`))}.`;
  const onlyIn = (form, other) =>
    named(
      `Only in ${form.rulesetName}`,
      form.tasks.filter((task) => !twin(task, other)),
    );
  const changed = (key) =>
    now.tasks.filter((task) => twin(task, old) && JSON.stringify(twin(task, old)[key]) !== JSON.stringify(task[key]));
  return [
    old.name !== now.name && `${old.name} becomes ${now.name}.`,
    old.traits !== now.traits && `“${old.traits}” becomes “${now.traits}”.`,
    onlyIn(old, now),
    onlyIn(now, old),
    named("The tables differ", changed("tables")),
    named("The time differs", changed("time")),
  ].filter(Boolean);
}

/** The rulesets in which a tag has something to show. A table needs a task whose DC the book sets. */
function rulesetsOf({ tagName, skillId }) {
  const hasTable = (skill) =>
    ownTasks(skill).some(({ dc, inputs }) => dc.some(({ input }) => !inputs.dc || inputs[input]?.kind === "choice"));
  const present = RULESETS.filter((ruleset) => skillIn(ruleset, skillId));
  const tabled = tagName.endsWith("-dc-table") ? present.filter((ruleset) => hasTable(skillIn(ruleset, skillId))) : [];
  return (tabled.length > 0 ? tabled : present).map(({ id }) => id);
}

/** They are in no list of skills. */
export const ABILITY_CHECKS = {
  id: "ability",
  name: "Ability checks",
  forms: RULESETS.map((ruleset) => ({
    rulesetId: ruleset.id,
    tasks: ruleset
      .skill("ability")
      .tasks.map((task) => ({ ...describeTask(task), words: `${task.summary} ${describeTask(task).words}` })),
  })),
};

const campaignChanges = listDifferences(RULESETS[2]);
const everySkill = RULESETS.flatMap(({ skills }) => skills);

export const SKILLS = [...new Set(everySkill.map(({ id }) => id))].sort().map((id) => {
  const forms = RULESETS.map((ruleset) => describeForm(ruleset, id));
  const [old, now, campaign] = forms;
  const { name } = everySkill.find((skill) => skill.id === id);
  const present = forms.filter((form) => form.name);
  return {
    id,
    name,
    forms,
    rulesetIds: present.map(({ rulesetId }) => rulesetId),
    ability: present[0].traits.split(";")[0],
    tags: TAGS.filter(({ skillId }) => skillId === id).map((tag) => ({ ...tag, rulesetIds: rulesetsOf(tag) })),
    editionChanges: compareEditions(old, now),
    campaignChanges: campaignChanges.filter((sentence) => campaign.name && sentence.startsWith(campaign.name)),
  };
});
