// The public tags, worked out from the rulesets.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { ABILITY_SKILL, hasDcTable, RULESETS as LISTED } from "@skillwright/core/internal";

export const coreEntry = (path) => `@skillwright/core/${path}`;

export const RULESETS = await Promise.all(
  LISTED.map(async ({ id, exportName }) => (await import(coreEntry(id)))[exportName]),
);
export const EDITIONS = RULESETS.filter((_, index) => !LISTED[index].base);

export const inPackage = (path) => new URL(`../${path}`, import.meta.url);
export const pascalCase = (id) => id.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase());

const skillIn = (ruleset, id) => ruleset.skills.find((skill) => skill.id === (ruleset.rules.aliases[id] ?? id));

/** Every skill of every ruleset, with the form that it takes in each ruleset that has it. */
export const SKILLS = [...new Set(RULESETS.flatMap(({ skills }) => skills.map(({ id }) => id)))].sort().map((id) => ({
  id,
  name: RULESETS.flatMap(({ skills }) => skills).find((skill) => skill.id === id).name,
  forms: RULESETS.flatMap((ruleset) => skillIn(ruleset, id) ?? []),
}));

export const ABILITY_CHECKS = { id: ABILITY_SKILL, forms: RULESETS.map((ruleset) => ruleset.skill(ABILITY_SKILL)) };

/** All that a `skill` attribute can name. The ability checks have no tag of their own. */
export const NAMEABLE = [...SKILLS, ABILITY_CHECKS];

/** The core's entry point for a skill in a ruleset, under the name that the ruleset's book gives it. */
export const entryPoint = (form) => coreEntry(`${form.rules.id}/${form.id}`);

export const tasksOf = (skills) => skills.flatMap(({ forms }) => forms.flatMap(({ tasks }) => tasks));

function describe(tag, general, skill) {
  const hasOwnClass = existsSync(inPackage(`src/elements/${tag}/${tag}.ts`));
  const part = general === "skill-check" ? "calculator" : "table";
  const isHandMade = skill && existsSync(inPackage(`src/views/${part}/${skill.id}.ts`));
  return {
    tag,
    className: pascalCase(tag),
    element: hasOwnClass ? tag : general,
    handMade: isHandMade ? part : undefined,
    isTable: general !== "skill-check",
    feature: general === "skill-check" ? "calculators" : "tables",
    skill,
  };
}

/** A skill that is never rolled has a table in place of a calculator. */
function tagsOfSkill(skill) {
  const isRolled = tasksOf([skill]).length > 0;
  const main = isRolled
    ? describe(`${skill.id}-calculator`, "skill-check", skill)
    : describe(`${skill.id}-table`, "skill-dc-table", skill);
  return skill.forms.some(hasDcTable) ? [main, describe(`${skill.id}-dc-table`, "skill-dc-table", skill)] : [main];
}

/** An element that is neither a calculator nor a table describes itself, in a surface.json beside its code. */
const SELF_DESCRIBED = readdirSync(inPackage("src/elements")).flatMap((tag) => {
  const file = inPackage(`src/elements/${tag}/surface.json`);
  if (!existsSync(file)) return [];
  const surface = JSON.parse(readFileSync(file, "utf8"));
  return { ...describe(tag, tag), isTable: false, feature: surface.feature, surface };
});

/**
 * `element` is the folder under src/elements whose class the tag extends. `handMade` is the folder under src/views that
 * has a file for its skill. `feature` is its part of the autoloader.
 */
export const TAGS = [
  describe("skill-check", "skill-check"),
  describe("skill-dc-table", "skill-dc-table"),
  ...SKILLS.flatMap(tagsOfSkill),
  ...SELF_DESCRIBED,
];

export const FEATURES = [...new Set(TAGS.map(({ feature }) => feature))];
