// What a page can write, hear and style, from the manifest and the built script.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { RULESETS, skillIn } from "../lib/rulesets.ts";
import { TAGS } from "../lib/tags.ts";
import { block, groupBy, section, sharedBy, unique } from "./text.ts";

const require = createRequire(import.meta.url);

/** The script puts these on elements of its own making. A page never writes them. */
const OWN_MARKS = ["data-skill-found", "data-skill-retry", "data-skill-unknown"];

function pageAttributes() {
  const script = readFileSync(require.resolve("@skillwright/widgets/dist/skillwright.js"), "utf8");
  // The names of inherited settings are put together at run time, so they come from the manifest.
  const names = (script + JSON.stringify(TAGS[0])).match(/data-skill(-[a-z]+)+/g);
  return unique(names).filter((name) => !OWN_MARKS.includes(name));
}

const inputsOf = (skills) => unique(skills.flatMap(({ tasks }) => tasks.flatMap(({ inputs }) => Object.keys(inputs))));
const formsOf = (id) => RULESETS.flatMap((ruleset) => skillIn(ruleset, id) ?? []);
const INPUTS_BY_SKILL = unique(RULESETS.flatMap(({ skills }) => skills.map(({ id }) => id))).map((id) => [
  id,
  inputsOf(formsOf(id)),
]);

const isActorField = ({ type }) => type.text.startsWith("Actor[");
const attributeLine = ({ name, type }) => `attribute ${name}: ${type.text}`;
const ACTOR = TAGS[0].attributes.filter(isActorField);

/** Sets of attributes that are listed elsewhere, each under the line that stands for it. */
function knownSets({ skillId }) {
  const ownSkill = skillId ? [["attributes: the skill's inputs", inputsOf(formsOf(skillId))]] : [];
  return [
    ["attributes: the actor's fields", ACTOR.map(({ fieldName }) => fieldName)],
    ["attributes: every skill's inputs", inputsOf(RULESETS.flatMap(({ skills }) => skills))],
    ...(skillId ? ownSkill : INPUTS_BY_SKILL.map(([id, names]) => [`attributes: the inputs of ${id}`, names])),
  ];
}

function linesOf(tag) {
  const names = tag.attributes.map(({ fieldName }) => fieldName);
  const covered = new Set();
  const sets = knownSets(tag)
    .toSorted(([, a], [, b]) => b.length - a.length)
    .filter(([, set]) => {
      const isUsed = set.every((name) => names.includes(name)) && set.some((name) => !covered.has(name));
      if (isUsed) for (const name of set) covered.add(name);
      return isUsed;
    });
  const isOwn = ({ fieldName }) => !covered.has(fieldName) || (tag.demos?.[0] && ownNames(tag).includes(fieldName));
  return [
    ...sets.map(([line]) => line).sort(),
    ...tag.attributes.filter(isOwn).map(attributeLine).sort(),
    ...["events", "cssParts"].flatMap((list) =>
      tag[list].length > 0
        ? `${list === "events" ? list : "parts"}: ${tag[list]
            .map(({ name }) => name)
            .sort()
            .join(" ")}`
        : [],
    ),
    ...tag.cssProperties.map(({ name }) => `CSS property ${name}`).sort(),
    ...tag.slots.map(({ name }) => `slot ${name || "(default)"}`),
  ];
}

/** A self-described element lists its own attributes ahead of `ruleset`. One may share its name with an input. */
function ownNames({ attributes }) {
  const names = attributes.map(({ fieldName }) => fieldName);
  return names.slice(0, names.indexOf("ruleset"));
}

export function listElements() {
  const everywhere = sharedBy(TAGS.map(linesOf));
  const ownLines = (tag) => linesOf(tag).filter((line) => !everywhere.includes(line));
  const alike = [...groupBy(TAGS, (tag) => ownLines(tag).join("\n")).values()];
  return [
    "Tags. Each attribute has a property of the same name in camel case. A skill's inputs are in rules.txt.",
    ...section("On any element of the page", pageAttributes().sort()),
    ...section("Every tag", everywhere),
    ...section("The actor's fields, typed as in Actor", ACTOR.map(({ name }) => name).sort()),
    ...alike.flatMap((tags) => ["", ...block(tags.map(({ tagName }) => `<${tagName}>`).join("\n"), ownLines(tags[0]))]),
  ];
}
