// What a page can write, hear and style, from the manifest and the built script.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Skill } from "@skillwright/core";
import { RULESETS, skillIn } from "../lib/rulesets.ts";
import { type Named, TAGS, type Tag, tagNamed } from "../lib/tags.ts";
import { block, groupBy, type Lines, section, sharedBy, unique } from "./text.ts";

const require = createRequire(import.meta.url);

type Attribute = Tag["attributes"][number];

/** A line that stands for several attributes, and their properties' names. */
type AttributeSet = readonly [line: string, names: Lines];

/** It has every setting of the page, and every field of the actor. */
const SKILL_CHECK = tagNamed("skill-check");

/** The script puts these on elements of its own making. A page never writes them. */
const OWN_MARKS = ["data-skill-found", "data-skill-retry", "data-skill-unknown"];

function pageAttributes(): string[] {
  const script = readFileSync(require.resolve("@skillwright/widgets/dist/skillwright.js"), "utf8");
  // The names of inherited settings are put together at run time, so they come from the manifest.
  const names = (script + JSON.stringify(SKILL_CHECK)).match(/data-skill(-[a-z]+)+/g) ?? [];
  return unique(names).filter((name) => !OWN_MARKS.includes(name));
}

const inputsOf = (skills: readonly Skill[]): string[] =>
  unique(skills.flatMap(({ tasks }) => tasks.flatMap(({ inputs }) => Object.keys(inputs))));
const formsOf = (id: string): Skill[] => RULESETS.flatMap((ruleset) => skillIn(ruleset, id) ?? []);
const SKILL_IDS = unique(RULESETS.flatMap(({ skills }) => skills.map(({ id }) => id)));
const SKILL_SETS = SKILL_IDS.map((id): AttributeSet => [`attributes: the inputs of ${id}`, inputsOf(formsOf(id))]);

const isActorField = ({ type }: Attribute): boolean => type.text.startsWith("Actor[");
const attributeLine = ({ name, type }: Attribute): string => `attribute ${name}: ${type.text}`;
const ACTOR = SKILL_CHECK.attributes.filter(isActorField);

/** Sets of attributes that are listed elsewhere, each under the line that stands for it. */
function knownSets({ skillId }: Tag): AttributeSet[] {
  const ofSkills: AttributeSet[] = skillId
    ? [["attributes: the skill's inputs", inputsOf(formsOf(skillId))]]
    : SKILL_SETS;
  return [
    ["attributes: the actor's fields", ACTOR.map(({ fieldName }) => fieldName)],
    ["attributes: every skill's inputs", inputsOf(RULESETS.flatMap(({ skills }) => skills))],
    ...ofSkills,
  ];
}

function namesLine(label: string, items: readonly Named[]): string[] {
  const names = items.map(({ name }) => name).sort();
  return names.length > 0 ? [`${label}: ${names.join(" ")}`] : [];
}

function linesOf(tag: Tag): string[] {
  const names = tag.attributes.map(({ fieldName }) => fieldName);
  const covered = new Set<string>();
  const sets = knownSets(tag)
    .toSorted(([, a], [, b]) => b.length - a.length)
    .filter(([, set]) => {
      const isUsed = set.every((name) => names.includes(name)) && set.some((name) => !covered.has(name));
      if (isUsed) for (const name of set) covered.add(name);
      return isUsed;
    });
  const isOwn = ({ fieldName }: Attribute): boolean =>
    !covered.has(fieldName) || (tag.demos !== undefined && ownNames(tag).includes(fieldName));
  return [
    ...sets.map(([line]) => line).sort(),
    ...tag.attributes.filter(isOwn).map(attributeLine).sort(),
    ...namesLine("events", tag.events),
    ...namesLine("parts", tag.cssParts),
    ...tag.cssProperties.map(({ name }) => `CSS property ${name}`).sort(),
    ...tag.slots.map(({ name }) => `slot ${name || "(default)"}`),
  ];
}

/** A self-described element lists its own attributes ahead of `ruleset`. One may share its name with an input. */
function ownNames({ attributes }: Tag): string[] {
  const names = attributes.map(({ fieldName }) => fieldName);
  return names.slice(0, names.indexOf("ruleset"));
}

export function listElements(): string[] {
  const everywhere = sharedBy(TAGS.map(linesOf));
  const ownLines = (tag: Tag): string[] => linesOf(tag).filter((line) => !everywhere.includes(line));
  const alike = [...groupBy(TAGS, (tag) => ownLines(tag).join("\n")).values()];
  return [
    "Tags. Each attribute has a property of the same name in camel case. A skill's inputs are in rules.txt.",
    ...section("On any element of the page", pageAttributes().sort()),
    ...section("Every tag", everywhere),
    ...section("The actor's fields, typed as in Actor", ACTOR.map(({ name }) => name).sort()),
    ...alike.flatMap((tags) => ["", ...block(tags.map(({ tagName }) => `<${tagName}>`).join("\n"), ownLines(tags[0]))]),
  ];
}
