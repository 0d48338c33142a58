// What each skill's page is made of.
import type { Ruleset, Skill } from "@skillwright/core";
import { ABILITY_SKILL, ANYONE, dcTable, RULESETS as ENTRIES, tabledTasks } from "@skillwright/core/internal";
import { knownLands } from "@skillwright/core/known-lands";
import { CAMPAIGN_RULES, type CampaignRule } from "./campaign-rules.ts";
import { EDITION_CHANGES } from "./edition-changes.ts";
import { type Readings, readingsOf } from "./readings.ts";
import { abilityOf, describeSkill, type SkillEntry } from "./reference/skill.ts";
import { RULESETS, skillIn } from "./rulesets.ts";
import { TAGS, type Tag, tagNamed } from "./tags.ts";

/** A skill as one ruleset has it. */
interface Section extends SkillEntry, Readings {
  readonly rulesetId: string;
  readonly rulesetName: string;
  /** The rulesets that lack the skill, and whose readers see this section in its place. */
  readonly standsInFor: readonly Pick<Ruleset, "id" | "name">[];
  readonly hasDcRows: boolean;
  readonly playersRoll: boolean;
}

export interface SkillPage {
  readonly id: string;
  readonly name: string;
  readonly sections: readonly Section[];
  readonly calculator: Tag;
  readonly table: Tag | undefined;
  readonly editionChanges: readonly string[];
  readonly campaignRule: CampaignRule | undefined;
}

const editionOf = ({ id }: Ruleset): string => ENTRIES.find((entry) => entry.id === id)?.base ?? id;

/** One of the same edition, else one of the same kind: a book for a book, and a campaign for a campaign. */
function standIn(lacking: Ruleset, having: readonly Ruleset[]): Ruleset | undefined {
  const isBook = (ruleset: Ruleset): boolean => editionOf(ruleset) === ruleset.id;
  return (
    having.find((other) => editionOf(other) === editionOf(lacking)) ??
    having.find((other) => isBook(other) === isBook(lacking))
  );
}

function sectionsOf(formIn: (ruleset: Ruleset) => Skill | undefined): Section[] {
  const having = RULESETS.filter(formIn);
  const lacking = RULESETS.filter((ruleset) => !formIn(ruleset));
  return having.flatMap((ruleset) => {
    const skill = formIn(ruleset);
    if (!skill) return [];
    const entries = tabledTasks(skill).map((task) => ({ task, inputs: { ...task.example } }));
    return {
      ...describeSkill(ruleset, skill),
      ...readingsOf(ruleset, skill),
      rulesetId: ruleset.id,
      rulesetName: ruleset.name,
      standsInFor: lacking.filter((other) => standIn(other, having) === ruleset).map(({ id, name }) => ({ id, name })),
      hasDcRows: dcTable(entries, ANYONE).length > 0,
      playersRoll: Boolean(ruleset.rules.playersRoll) && skill.tasks.some(({ opposed }) => opposed),
    };
  });
}

/** A campaign's own skill is made of the book's, and changes as they do. */
function editionChangesOf(id: string): string[] {
  const { aliases } = knownLands.rules;
  const ids = id in EDITION_CHANGES ? [id] : Object.keys(aliases).filter((old) => aliases[old] === id);
  return ids.flatMap((each) => EDITION_CHANGES[each] ?? []);
}

function skillPage({ id, name }: Skill): SkillPage {
  const [calculator, table] = TAGS.filter(({ skillId }) => skillId === id);
  if (!calculator) throw new Error(`The manifest has no tag for ${id}.`);
  return {
    id,
    name,
    sections: sectionsOf((ruleset) => skillIn(ruleset, id)),
    calculator,
    table,
    editionChanges: editionChangesOf(id),
    campaignRule: CAMPAIGN_RULES.find(({ skillId }) => skillId && skillId === skillIn(knownLands, id)?.id),
  };
}

const ABILITY_PAGE: SkillPage = {
  id: ABILITY_SKILL,
  name: "Ability checks",
  sections: sectionsOf((ruleset) => ruleset.skill(ABILITY_SKILL)).map((section) => ({
    ...section,
    name: "Ability checks",
    traits: "Any of the six abilities, where no skill fits",
  })),
  calculator: { ...tagNamed("skill-check"), demo: '<skill-check skill="Strength"></skill-check>' },
  table: undefined,
  editionChanges: editionChangesOf(ABILITY_SKILL),
  campaignRule: undefined,
};

const everySkill = new Map(RULESETS.flatMap(({ skills }) => skills.map((skill) => [skill.id, skill])));

export const SKILL_PAGES: readonly SkillPage[] = [...Array.from(everySkill.values(), skillPage), ABILITY_PAGE];

/** Each ruleset's own list of skills. */
export const SKILL_LISTS = RULESETS.map(({ id, skills }) => ({
  rulesetId: id,
  skills: skills.map((skill) => ({ id: skill.id, name: skill.name, ability: abilityOf(skill) })),
  others: [...everySkill.values()]
    .filter((other) => skills.every((skill) => skill.id !== other.id))
    .map(({ id, name }) => ({ id, name }))
    .sort((a, b) => a.name.localeCompare(b.name)),
}));
