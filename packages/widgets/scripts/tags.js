// The public tags, worked out from the rulesets.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { knownLands } from "@skillwright/core/known-lands";
import { knownLands30 } from "@skillwright/core/known-lands-30";
import { srd30 } from "@skillwright/core/srd30";
import { srd35 } from "@skillwright/core/srd35";

export const EDITIONS = [srd30, srd35];
export const RULESETS = [...EDITIONS, knownLands, knownLands30];

export const inPackage = (path) => new URL(`../${path}`, import.meta.url);
export const pascalCase = (id) => id.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase());
export const kebabCase = (name) => name.replace(/[A-Z]/g, "-$&").toLowerCase();

const skillIn = (ruleset, id) => ruleset.skills.find((skill) => skill.id === (ruleset.rules.aliases[id] ?? id));

/** Every skill of every ruleset, with the form that it takes in each ruleset that has it. */
export const SKILLS = [...new Set(RULESETS.flatMap(({ skills }) => skills.map(({ id }) => id)))].sort().map((id) => ({
  id,
  name: RULESETS.flatMap(({ skills }) => skills).find((skill) => skill.id === id).name,
  forms: RULESETS.flatMap((ruleset) => skillIn(ruleset, id) ?? []),
}));

/** The core's entry point for a skill in a ruleset, under the name that the ruleset's book gives it. */
export const entryPoint = (form) => `@skillwright/core/${form.rules.id}/${form.id}`;

export const tasksOf = (skills) => skills.flatMap(({ forms }) => forms.flatMap(({ tasks }) => tasks));

const hasOwnDc = (task) => !/\.(check|aid)$/.test(task.id) && task.dc.some(({ input }) => input !== "dc");

/** The entry gives more than one DC: for several tasks, for the rows of a choice, or for grades of performance. */
const hasTable = ({ forms }) =>
  forms.some(({ tasks }) => {
    const withDc = tasks.filter(hasOwnDc);
    const hasRows = (task) =>
      "pay" in task.fields || task.dc.some(({ input }) => task.inputs[input]?.kind === "choice");
    return withDc.filter((task) => !task.inputs.dc).length > 1 || withDc.some(hasRows);
  });

function describe(tag, general, skill) {
  const isHandMade = existsSync(inPackage(`src/elements/${tag}/${tag}.ts`));
  return {
    tag,
    className: pascalCase(tag),
    element: isHandMade ? tag : general,
    isTable: general !== "skill-check",
    skill,
  };
}

/** An element that is neither a calculator nor a table describes itself, in a surface.json beside its code. */
const SELF_DESCRIBED = readdirSync(inPackage("src/elements")).flatMap((tag) => {
  const file = inPackage(`src/elements/${tag}/surface.json`);
  return existsSync(file)
    ? { ...describe(tag, tag), isTable: false, surface: JSON.parse(readFileSync(file, "utf8")) }
    : [];
});

/** `element` is the folder under src/elements whose class the tag is, or specialises. */
export const TAGS = [
  describe("skill-check", "skill-check"),
  describe("skill-dc-table", "skill-dc-table"),
  ...SKILLS.flatMap((skill) => [
    ...(tasksOf([skill]).length > 0
      ? [describe(`${skill.id}-calculator`, "skill-check", skill)]
      : [describe(`${skill.id}-table`, "skill-dc-table", skill)]),
    ...(hasTable(skill) ? [describe(`${skill.id}-dc-table`, "skill-dc-table", skill)] : []),
  ]),
  ...SELF_DESCRIBED,
];
