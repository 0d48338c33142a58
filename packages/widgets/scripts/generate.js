// Writes everything that follows from the list of tags: modules, types, the package's exports and the manifest.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { describeOpponent } from "@skillwright/core";
import { toKebabCase } from "@skillwright/core/internal";
import { nameableTasks } from "@skillwright/core/internal/prose";
import { manifest } from "./manifest.js";
import { hasForm, propertiesOf, summaryOf } from "./surface.js";
import {
  ABILITY_CHECKS,
  coreEntry,
  EDITIONS,
  entryPoint,
  FEATURES,
  inPackage,
  NAMEABLE,
  pascalCase,
  RULESETS,
  SKILLS,
  TAGS,
  tasksOf,
} from "./tags.js";

const json = JSON.stringify;

function write(path, ...lines) {
  const file = inPackage(`src/generated/${path}`);
  mkdirSync(new URL(".", file), { recursive: true });
  writeFileSync(file, `${lines.flat().join("\n")}\n`);
}

/** `scroll` must stay the method that every element has. */
const typedPropertiesOf = (tag) => propertiesOf(tag).filter(({ name }) => name !== "scroll");

/** The tag's class, with its skill fixed and the types of its properties. */
function writeElement(tag) {
  const { className, element, skill, handMade } = tag;
  const properties = typedPropertiesOf(tag);
  write(
    `elements/${tag.tag}.ts`,
    properties.some(({ type }) => type.includes("Actor")) ? 'import type { Actor } from "@skillwright/core";' : [],
    `import { ${pascalCase(element)} as General } from "../../elements/${element}/${element}.ts";`,
    handMade ? `import { ${handMade} } from "../../views/${handMade}/${skill.id}.ts";` : [],
    `/** ${summaryOf(tag)} */`,
    `export class ${className} extends General {`,
    skill && hasForm(tag) ? `  /** @internal */\n  static override skillId = "${skill.id}";` : [],
    handMade ? `  /** @internal */\n  static override handMade = ${handMade};` : [],
    properties.map(({ name, type, description }) => `  /** ${description} */\n  declare ${name}: ${type} | undefined;`),
    "}",
    `declare global { interface HTMLElementTagNameMap { "${tag.tag}": ${className} } }`,
  );
}

/** A skill's id, and those of the skills that an opponent may roll against it. */
const withOpposing = (skill) => [
  ...new Set([skill.id, ...tasksOf([skill]).flatMap((task) => describeOpponent(task)?.skillIds ?? [])]),
];

/**
 * Two modules for bundlers. One has the class, with the loaders of the rules that it can show. The other also defines
 * its tag, and any tag that it draws inside itself.
 */
function writeEntryPoints({ tag, className, skill, surface }) {
  write(
    `classes/${tag}.ts`,
    (skill ? withOpposing(skill) : NAMEABLE.map(({ id }) => id)).map((id) => `import "../loaders/${id}.ts";`),
    skill ? [] : 'import "../loaders/rulesets.ts";',
    'import "../../entries/party.ts";',
    'import "../../entries/help.ts";',
    surface ? 'import "../../entries/house-rules.ts";' : [],
    surface?.bundlesWith ? `import "../../elements/${tag}/${surface.bundlesWith}";` : [],
    `export { ${className} } from "../elements/${tag}.ts";`,
  );
  write(
    `tags/${tag}.ts`,
    'import { define } from "../../base/define.ts";',
    (surface?.holds ?? []).map((inner) => `import "./${inner}.ts";`),
    `import { ${className} } from "../classes/${tag}.ts";`,
    `define("${tag}", ${className});`,
    `export { ${className} };`,
  );
}

function writeLoaders(name, entryPoints) {
  const loaders = entryPoints.map((entry) => `  "${entry.replace(coreEntry(""), "")}": () => import("${entry}"),`);
  write(`loaders/${name}.ts`, 'import { addLoaders } from "../../loading/library.ts";', "addLoaders({", loaders, "});");
}

const withHeld = (tag) => [...TAGS.filter((each) => tag.surface?.holds?.includes(each.tag)).flatMap(withHeld), tag];

/** For the autoloader, which finds the rules by itself: the tags of one feature, and any that they draw inside them. */
function writeFeature(feature) {
  const tags = [...new Set(TAGS.filter((tag) => tag.feature === feature).flatMap(withHeld))];
  write(
    `features/${feature}.ts`,
    'import { define } from "../../base/define.ts";',
    tags.map(({ tag, className }) => `import { ${className} } from "../elements/${tag}.ts";`),
    tags.map(({ tag, className }) => `define("${tag}", ${className});`),
  );
}

/** For the classic script. A bundle follows the order of imports, and like skills side by side take 9 kB less in gzip. */
function writeAllAtOnce() {
  const byAbility = ({ forms: [a] }, { forms: [b] }) => (a.ability ?? "").localeCompare(b.ability ?? "");
  const forms = NAMEABLE.toSorted(byAbility).flatMap(({ forms }) => forms);
  const entries = new Set(forms.filter(({ rules }) => EDITIONS.some(({ id }) => id === rules.id)).map(entryPoint));
  write(
    "all-at-once.ts",
    FEATURES.map((feature) => `import "./features/${feature}.ts";`),
    [...entries].map((entry, index) => `export { skill as skill${index} } from "${entry}";`),
  );
}

function otherIdsIn(ruleset) {
  const idHere = ({ forms }) => forms.find(({ rules }) => rules.id === ruleset.id)?.id ?? null;
  return Object.fromEntries(SKILLS.map((skill) => [skill.id, idHere(skill)]).filter(([id, here]) => here !== id));
}

/** What a widget must know before it has loaded any rules. */
function writeIndexes() {
  const inputsOf = (skill) => [...new Set(tasksOf([skill]).flatMap(({ inputs }) => Object.keys(inputs)))];
  const allTasks = tasksOf(NAMEABLE);
  const general = inputsOf(ABILITY_CHECKS).filter((name) => allTasks.every(({ inputs }) => name in inputs));
  const entryOf = (skill) => ({
    name: skill.name,
    inputs: inputsOf(skill).filter((name) => !general.includes(name)),
  });
  write(
    "skills.ts",
    "/** For each ruleset, the skills that it knows by another id, or with null, that it lacks. */",
    `export const OTHER_IDS: Readonly<Record<string, Readonly<Record<string, string | null>>>> = ${json(Object.fromEntries(RULESETS.map((ruleset) => [ruleset.id, otherIdsIn(ruleset)])))};`,
    "/** The inputs leave out those that every task has. */",
    "interface SkillEntry { name: string; inputs: readonly string[] }",
    `export const SKILLS: Readonly<Record<string, SkillEntry>> = ${json(Object.fromEntries(SKILLS.map((skill) => [skill.id, entryOf(skill)])))};`,
    `export const INPUT_NAMES: readonly string[] = [...new Set([...Object.values(SKILLS).flatMap(({ inputs }) => inputs), ...${json(inputsOf(ABILITY_CHECKS))}])];`,
  );
  write(
    "tasks.ts",
    "type NameableTask = readonly [id: string, skillId: string, opposingId?: string, keywords?: string];",
    `export const TASKS: Readonly<Record<string, readonly NameableTask[]>> = ${json(Object.fromEntries(RULESETS.map((ruleset) => [ruleset.id, nameableTasks(ruleset)])))};`,
  );
  write(
    "tags.ts",
    `export const FEATURE_OF_TAG: ReadonlyMap<string, string> = new Map(${json(TAGS.map(({ tag, feature }) => [tag, feature]))});`,
  );
  write(
    "all-classes.ts",
    TAGS.map(({ tag, className }) => `export { ${className} } from "./classes/${tag}.ts";`),
  );
  write(
    "all-tags.ts",
    TAGS.map(({ tag }) => `import "./tags/${tag}.ts";`),
  );
}

/** The tags as React's JSX knows them. */
function writeJsxTypes() {
  const namesOf = (tag) =>
    typedPropertiesOf(tag).flatMap(({ name }) =>
      [...new Set([name, toKebabCase(name)])].map((written) => `"${written}": "${name}"`),
    );
  write(
    "react.ts",
    'import type { JsxProps } from "../elements/jsx.ts";',
    'import type * as Classes from "./all-classes.ts";',
    'declare module "react" { namespace JSX { interface IntrinsicElements {',
    TAGS.map((tag) => `  "${tag.tag}": JsxProps<Classes.${tag.className}, { ${namesOf(tag).join("; ")} }>;`),
    "} } }",
  );
}

const FOR_THE_SITE = ["describe", "setting", "storage", "stored-party"];

function writeExports() {
  const file = inPackage("package.json");
  const before = readFileSync(file, "utf8");
  const exports = {
    ".": "./dist/modules/entries/index.js",
    "./house-rules": "./dist/modules/entries/house-rules.js",
    ...Object.fromEntries(FOR_THE_SITE.map((name) => [`./internal/${name}`, `./dist/modules/entries/${name}.js`])),
    "./react": "./dist/modules/generated/react.js",
    ...Object.fromEntries(
      TAGS.flatMap(({ tag }) => [
        [`./${tag}`, `./dist/modules/generated/tags/${tag}.js`],
        [`./${tag}/class`, `./dist/modules/generated/classes/${tag}.js`],
      ]),
    ),
    "./dist/skillwright.js": "./dist/skillwright.js",
    "./dist/autoload.js": "./dist/autoload.js",
    "./custom-elements.json": "./custom-elements.json",
    "./package.json": "./package.json",
  };
  const after = `${json({ ...JSON.parse(before), exports }, null, 2)}\n`;
  if (after !== before) writeFileSync(file, after);
}

for (const folder of ["src/generated", "dist"]) rmSync(inPackage(folder), { recursive: true, force: true });
TAGS.forEach(writeElement);
TAGS.forEach(writeEntryPoints);
for (const { id, forms } of NAMEABLE) writeLoaders(id, forms.map(entryPoint));
writeLoaders(
  "rulesets",
  RULESETS.map(({ id }) => coreEntry(id)),
);
FEATURES.forEach(writeFeature);
writeAllAtOnce();
writeIndexes();
writeJsxTypes();
writeExports();
writeFileSync(inPackage("custom-elements.json"), `${json(manifest())}\n`);
