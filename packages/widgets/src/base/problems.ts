import { type InputError, readInput, type Task } from "@skillwright/core";
import { RULESETS } from "../generated/catalog.ts";
import { SKILL_IDS } from "../generated/skill-ids.ts";
import { isInputElsewhere } from "../generated/vocabulary.ts";
import { camelCase, kebabCase } from "./format.ts";
import type { Entry } from "./view.ts";

const either = (items: readonly string[]): string => new Intl.ListFormat("en", { type: "disjunction" }).format(items);

/** Speaks to the reader about what they typed, and to the page's author in the attribute's own name. */
export function explainError(error: InputError, entry: Entry | undefined): string {
  if (entry?.units) return `${error.suggestion ? `Did you mean "${error.suggestion}"? ` : ""}Use ${error.allowed}.`;
  return error.message.replace(error.field, kebabCase(error.field));
}

export const badSetting = (name: string, value: string, allowed: readonly string[]): string =>
  `${name} cannot be "${value}". Use ${either(allowed)}.`;

export function missingSkill(id: string, rulesetName: string, known: readonly string[] = SKILL_IDS): string {
  if (!SKILL_IDS.includes(id)) return id ? badSetting("skill", id, known) : 'Name a skill, as in skill="climb".';
  const name = RULESETS.find((each) => each.id === rulesetName)?.name ?? rulesetName;
  const skill = id.replaceAll("-", " ").replace(/\b(?!of\b)\w/g, (letter) => letter.toUpperCase());
  const homes = RULESETS.filter(({ lacks }) => !lacks.includes(id)).map(
    (home) => `${home.name} (ruleset="${home.id}")`,
  );
  return `${name} has no ${skill} skill. Find it in ${either(homes)}.`;
}

export const noHouseRules = (): string => 'House rules need one more import: "@skillwright/widgets/house-rules".';

// Attributes of HTML itself, old and new, and those that frameworks and editors leave behind.
const FOREIGN =
  /^[^a-z]|[:.@]|^(ng|v|x|hx)-|^item(scope|type|prop|id|ref)$|^(tabindex|accesskey|contenteditable|exportparts|is|align|valign|border|key|ref|xmlns|markdown|inputmode|enterkeyhint)$/;

/** The message for an attribute that no task of the skill uses, in any ruleset. */
export function strayError(
  task: Task,
  namedSkill: string,
  name: string,
  options: readonly string[],
): string | undefined {
  const attribute = kebabCase(name);
  if ([task.skill.id, namedSkill].some((id) => isInputElsewhere(id, name)) || FOREIGN.test(attribute)) return undefined;
  const isAlike = (option: string): boolean => option.startsWith(name.slice(0, 4)) || option.endsWith(name.slice(-3));
  let suggestion = options.find(
    (option) => option[0] === name[0] && isAlike(option) && Math.abs(option.length - name.length) < 3,
  );
  try {
    readInput(task, camelCase(name), "0");
  } catch (error) {
    suggestion ??= (error as InputError).suggestion;
  }
  suggestion ??= Object.keys(task.inputs).find((input) => kebabCase(input).split("-").includes(attribute));
  const allowed = either([...Object.keys(task.inputs), "bonus", "die"].map(kebabCase));
  const hint = suggestion ? ` Did you mean "${kebabCase(suggestion)}"?` : "";
  return `"${attribute}" is not an attribute of this widget.${hint} Use ${allowed}, or a fact about the character.`;
}
