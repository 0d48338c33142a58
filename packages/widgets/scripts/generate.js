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

/** What a widget must know before it has loaded any rules. */
function writeIndexes() {
  const entryOf = (skill) => ({
    name: skill.name,
    idIn: Object.fromEntries(skill.forms.map(({ rules, id }) => [rules.id, id])),
    inputs: [...new Set(tasksOf([skill]).flatMap(({ inputs }) => Object.keys(inputs)))],
  });
  write(
    "skills.ts",
    "/** Each skill's id in every ruleset that has it, and the inputs of all its tasks. */",
    "interface SkillEntry { name: string; idIn: Partial<Record<string, string>>; inputs: readonly string[] }",
    `export const SKILLS: Readonly<Record<string, SkillEntry>> = ${json(Object.fromEntries(SKILLS.map((skill) => [skill.id, entryOf(skill)])))};`,
    `export const INPUT_NAMES: readonly string[] = [...new Set([...Object.values(SKILLS).flatMap(({ inputs }) => inputs), ...${json(entryOf(ABILITY_CHECKS).inputs)}])];`,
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
writeIndexes();
writeJsxTypes();
writeExports();
writeFileSync(inPackage("custom-elements.json"), `${json(manifest())}\n`);
