import type { Ruleset, Skill } from "@skillwright/core";
import {
  ABILITY_NAMES,
  ABILITY_SKILL,
  canonicalSkill,
  own,
  RULESET_IDS,
  type RulesetId,
  toId,
} from "@skillwright/core/internal";
import { badAttribute, either, MissingSkillError, oneOf, PageError } from "../base/errors.ts";
import { rulesetName } from "../base/names.ts";
import { skillIdIn } from "../base/skill-ids.ts";
import { SKILLS } from "../generated/skills.ts";
import type * as HouseRules from "./house-rules.ts";
import { loadModule, loadRuleset, loadSkill } from "./library.ts";
import { encodingWarning, loadPageFile } from "./page-file.ts";

/** The rules that a page asks for, in its author's words. */
export interface RuleChoice {
  readonly ruleset: string | undefined;
  readonly houseRules: string | undefined;
  /** The ruleset was named closer to the widget than the house rules were. */
  readonly isRulesetNearer: boolean;
}

function missingSkill(id: string, lackingRuleset: string, known: readonly string[]): PageError {
  if (!id) return new PageError('Name a skill, as in skill="climb".');
  const skill = own(SKILLS, id);
  if (!skill) return badAttribute("skill", id, [...known, ...Object.values(ABILITY_NAMES).map(toId)]);
  const foundIn = RULESET_IDS.filter((rulesetId) => skillIdIn(rulesetId, id));
  const places = foundIn.map((rulesetId) => `${rulesetName(rulesetId)} (ruleset="${rulesetId}")`);
  return new MissingSkillError(`${lackingRuleset} has no ${skill.name} skill. Find it in ${either(places)}.`, foundIn);
}

/** Loads one skill, or the whole ruleset, as a page chose them. */
export class RuleSource {
  readonly #widget: Element;
  readonly #choice: RuleChoice;
  /** What is amiss with the house rules, although they loaded. */
  warning: string | undefined;
  /** The ruleset that has loaded, or the one that its house rules extend. */
  builtInId: RulesetId | undefined;
  /** Where the page keeps the house rules that have loaded, unless a nearer ruleset set them aside. */
  houseRulesInUse: string | undefined;

  constructor(widget: Element, choice: RuleChoice) {
    this.#widget = widget;
    this.#choice = choice;
  }

  get #rulesetId(): RulesetId {
    return oneOf("ruleset", this.#choice.ruleset, RULESET_IDS);
  }

  /** Undefined where there is no file, or where it extends another ruleset than the one named closer to the widget. */
  async #houseRuleset(): Promise<Ruleset | undefined> {
    const { houseRules: source, isRulesetNearer } = this.#choice;
    const rulesetId = this.#rulesetId;
    this.builtInId = rulesetId;
    if (!source) return undefined;
    const [{ houseRuleset }, text] = await Promise.all([
      loadModule<typeof HouseRules>("house-rules"),
      loadPageFile(this.#widget, source, "The house rules"),
    ]);
    this.warning = encodingWarning(text, "The house rules");
    const ruleset = await houseRuleset(source, text);
    if (isRulesetNearer && ruleset.base.id !== rulesetId) return undefined;
    this.builtInId = RULESET_IDS.find((id) => id === ruleset.base.id);
    this.houseRulesInUse = source;
    return ruleset;
  }

  async ruleset(): Promise<Ruleset> {
    return (await this.#houseRuleset()) ?? loadRuleset(this.#rulesetId);
  }

  /** A skill by any of its ids: under Known Lands, "listen" gives Perception. */
  async skill(id: string): Promise<Skill> {
    const house = await this.#houseRuleset();
    if (id === ABILITY_SKILL) return house?.skill(id) ?? loadSkill(this.#rulesetId, id);
    if (house) {
      const skill = house.skills.find((each) => each.id === canonicalSkill(house.rules, id));
      if (!skill) throw missingSkill(id, house.name, house.rules.skillIds);
      return skill;
    }
    const rulesetId = this.#rulesetId;
    const idHere = skillIdIn(rulesetId, id);
    if (!idHere) throw missingSkill(id, rulesetName(rulesetId), Object.keys(SKILLS));
    return loadSkill(rulesetId, idHere);
  }
}
