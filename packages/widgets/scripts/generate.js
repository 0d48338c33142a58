// Writes everything that follows from the list of tags: modules, types, the package's exports and the manifest.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { CSS_PROPERTIES, eventsOf, hasForm, partsOf, propertiesOf } from "./surface.js";
import { entryPoint, inPackage, kebabCase, pascalCase, RULESETS, SKILLS, TAGS } from "./tags.js";

const json = JSON.stringify;

function write(path, ...lines) {
  const file = inPackage(`src/generated/${path}`);
  mkdirSync(new URL(".", file), { recursive: true });
  writeFileSync(file, `${lines.flat().join("\n")}\n`);
}

const importElement = (element, up, alias = pascalCase(element)) =>
  `import { ${pascalCase(element)} as ${alias} } from "${up}/elements/${element}/${element}.ts";`;

const summaryOf = ({ skill, isTable, ...tag }) => {
  if (tag.surface) return tag.surface.summary;
  const subject = skill?.name ?? "the skill that its skill attribute names";
  if (!hasForm({ skill, ...tag })) return "The languages and their alphabets.";
  return isTable ? `A table of DCs for ${subject}.` : `A calculator for ${subject}.`;
};

function writeTag(tag) {
  const { className, skill } = tag;
  const isOwn = tag.element === tag.tag;
  const properties = propertiesOf(tag).filter(({ name }) => name !== "scroll");
  write(
    `classes/${tag.tag}.ts`,
    properties.some(({ type }) => type.includes("Actor")) ? 'import type { Actor } from "@skillwright/core";' : [],
    importElement(tag.element, "../..", "General"),
    skill ? `import "../sources/${skill.id}.ts";` : 'import "../all-sources.ts";',
    tag.surface ? 'import "../../entries/house-rules.ts";' : [],
    `/** ${summaryOf(tag)} */`,
    `export class ${className} extends General {`,
    isOwn ? [] : `  static override design = { ...General.design, skill: "${skill.id}" };`,
    properties.map(({ name, type, description }) => `  /** ${description} */\n  declare ${name}: ${type} | undefined;`),
    "}",
    `declare global { interface HTMLElementTagNameMap { "${tag.tag}": ${className} } }`,
  );
  write(
    `tags/${tag.tag}.ts`,
    'import { define } from "../../base/widget.ts";',
    `import { ${className} } from "../classes/${tag.tag}.ts";`,
    `define("${tag.tag}", ${className});`,
    `export { ${className} };`,
  );
}

function writeTables() {
  const lacks = ({ id }) =>
    SKILLS.filter(({ forms }) => !forms.some(({ rules }) => rules.id === id)).map(({ id }) => id);
  write(
    "catalog.ts",
    "export const RULESETS: readonly { id: string; name: string; lacks: readonly string[] }[] =",
    `${json(RULESETS.map((ruleset) => ({ id: ruleset.id, name: ruleset.name, lacks: lacks(ruleset) })))};`,
  );
  write(
    "skill-ids.ts",
    `export const SKILL_IDS: readonly string[] = ${json(SKILLS.map(({ id }) => id).join(" "))}.split(" ");`,
  );
  // A widget knows its own ruleset's inputs, so this lists only those that some ruleset lacks.
  const words = ({ forms }) => {
    const names = forms.map(({ tasks }) => tasks.flatMap(({ inputs }) => Object.keys(inputs)));
    return [...new Set(names.flat())].filter((name) => names.some((each) => !each.includes(name))).join(" ");
  };
  write(
    "vocabulary.ts",
    `const WORDS = new Map<string, string>(${json(SKILLS.map((skill) => [skill.id, words(skill)]))});`,
    'export const isInputElsewhere = (skillId: string, name: string): boolean => Boolean(WORDS.get(skillId)?.split(" ").includes(name));',
  );
  const idsWith = (suffix, keep) =>
    TAGS.filter((tag) => tag.skill && tag.tag.endsWith(suffix) && keep(tag)).map(({ skill }) => skill.id);
  const tabled = idsWith("-dc-table", () => true);
  const handMade = TAGS.filter(({ tag, element }) => tag === element).map(({ tag }) => tag);
  write(
    "tag-modules.ts",
    `const TAG = /^((${tabled.join("|")})-(calculator|dc-table)|(${idsWith("-calculator", ({ skill }) => !tabled.includes(skill.id)).join("|")})-calculator)$/;`,
    `const HAND_MADE = /^(${handMade.join("|")})$/;`,
    "export const isTag = (tag: string): boolean => TAG.test(tag) || HAND_MADE.test(tag);",
    'export const moduleFor = (tag: string): string => HAND_MADE.test(tag) ? tag : tag.endsWith("table") ? "skill-dc-table" : "skill-check";',
  );
  write(
    "elements.ts",
    'import { forSkill } from "../base/widget.ts";',
    handMade.map((element) => importElement(element, "..")),
    'import { SKILL_IDS } from "./skill-ids.ts";',
    'import { isTag } from "./tag-modules.ts";',
    "export const ELEMENTS = new Map<string, CustomElementConstructor>([",
    `  ...SKILL_IDS.flatMap((id) => [[id + "-calculator", forSkill(SkillCheck, id)], [id + "-dc-table", forSkill(SkillDcTable, id)]] as const).filter(([tag]) => isTag(tag)),`,
    handMade.map((tag) => `  ["${tag}", ${pascalCase(tag)}],`),
    "]);",
  );
}

function writeSources() {
  const source = (loaders) => [
    `const LOADERS: Readonly<Record<string, () => Promise<Shelf>>> = { ${loaders.join(", ")} };`,
    "addSource((key) => LOADERS[key]);",
  ];
  for (const { id, forms } of SKILLS) {
    const loaders = forms.map((form) => `"${form.rules.id}/${id}": () => import("${entryPoint(form)}")`);
    write(`sources/${id}.ts`, 'import { addSource, type Shelf } from "../../base/library.ts";', source(loaders));
  }
  write(
    "all-sources.ts",
    SKILLS.map(({ id }) => `import "./sources/${id}.ts";`),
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

function writeExports() {
  const file = inPackage("package.json");
  const before = readFileSync(file, "utf8");
  const exports = {
    ".": "./dist/modules/entries/index.js",
    "./house-rules": "./dist/modules/entries/house-rules.js",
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

function manifestModule(tag) {
  const named = (table) => Object.entries(table).map(([name, description]) => ({ name, description }));
  const properties = propertiesOf(tag).map(({ name, type, description }) => ({
    name,
    type: { text: type },
    description,
  }));
  const path = `dist/modules/generated/tags/${tag.tag}.js`;
  const declaration = { name: tag.className, module: path };
  return {
    kind: "javascript-module",
    path,
    declarations: [
      {
        kind: "class",
        customElement: true,
        name: tag.className,
        tagName: tag.tag,
        description: summaryOf(tag),
        ...(tag.surface && { demos: [{ description: tag.surface.example, url: "" }] }),
        attributes: properties.map((property) => ({
          ...property,
          name: kebabCase(property.name),
          fieldName: property.name,
        })),
        members: properties.map((property) => ({ kind: "field", ...property })),
        events: named(eventsOf(tag)).map((event) => ({ ...event, type: { text: "CustomEvent" } })),
        slots: [{ name: "", description: "Fallback content, shown until the widget can draw itself." }],
        cssParts: named(partsOf(tag)),
        cssProperties: named(CSS_PROPERTIES),
      },
    ],
    exports: [
      { kind: "js", name: tag.className, declaration },
      { kind: "custom-element-definition", name: tag.tag, declaration },
    ],
  };
}

for (const folder of ["src/generated", "dist"]) rmSync(inPackage(folder), { recursive: true, force: true });
TAGS.forEach(writeTag);
writeTables();
writeSources();
writeExports();
writeFileSync(
  inPackage("custom-elements.json"),
  `${json({ schemaVersion: "2.1.0", modules: TAGS.map(manifestModule) })}\n`,
);
