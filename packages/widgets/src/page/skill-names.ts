// The names of skills that a page may use, and which of them its ruleset has.
import type { Ruleset } from "@skillwright/core";
import { canonicalSkill, own, RULESET_IDS, splitSpecialty, toId } from "@skillwright/core/internal";
import { SKILLS } from "../generated/skills.ts";
import { pageFileVersion } from "../loading/page-file.ts";
import { ruleChoiceAt } from "../loading/rule-choice.ts";
import { RuleSource } from "../loading/rule-source.ts";

export interface SkillNames {
  /** The source of a regular expression for any skill's name, even one that this ruleset lacks. */
  readonly pattern: string;
  /** A name such as "Knowledge (arcana)" as a `skill` attribute takes it. Undefined where there is no such check. */
  attributeFor(written: string): string | undefined;
}

/** The skill that has no check. */
const NEVER_ROLLED = "speak-language";

export const takesSpecialty = (name: string): boolean => own(SKILLS, toId(name))?.inputs.includes("specialty") ?? false;

function skillNames(has: (id: string) => boolean, houseSkills: Ruleset["skills"] = []): SkillNames {
  const names = new Set([...Object.values(SKILLS), ...houseSkills].map(({ name }) => name));
  const idOfName = new Map(houseSkills.map(({ id, name }) => [toId(name), id]));
  return {
    pattern: [...names]
      .sort((a, b) => b.length - a.length)
      .map((name) => name.replace(/[^\p{L}\p{N}]+/gu, "[\\s'’&/-]+"))
      .join("|"),
    attributeFor(written) {
      const [nameId, specialty] = splitSpecialty(toId(written));
      const id = idOfName.get(nameId) ?? nameId;
      if (id === NEVER_ROLLED || !has(id)) return undefined;
      if (id === nameId) return written;
      return specialty ? `${id}:${specialty}` : id;
    },
  };
}

/** Under a misspelt ruleset every skill is linked, so that the popover can name the mistake. */
function builtInNames(ruleset: string | undefined): SkillNames {
  const wanted = ruleset?.trim().toLowerCase() || RULESET_IDS[0];
  const rulesetIds = RULESET_IDS.some((id) => id === wanted) ? [String(wanted)] : RULESET_IDS;
  return skillNames((id) => rulesetIds.some((rulesetId) => own(SKILLS, id)?.idIn[rulesetId]));
}

const houseNames = ({ rules, skills }: Ruleset): SkillNames =>
  skillNames((id) => rules.skillIds.includes(canonicalSkill(rules, id)), skills);

const known = new Map<string, SkillNames | undefined>();

/** Fires "load" when the names of a house-rules file have come. */
export const houseRuleNames: EventTarget = new EventTarget();

/** Undefined while the element's house rules are on their way. No other rules need loading. */
export function skillNamesAt(element: Element): SkillNames | undefined {
  const choice = ruleChoiceAt(element);
  const key = JSON.stringify([choice, choice.houseRules && pageFileVersion(element, choice.houseRules)]);
  if (known.has(key)) return known.get(key);
  known.set(key, choice.houseRules ? undefined : builtInNames(choice.ruleset));
  if (choice.houseRules) {
    new RuleSource(element, choice)
      .ruleset()
      .then(houseNames, (error: Error) => {
        // The file's own skills go unlinked, so there may be no popover to say why.
        console.warn(`Skillwright: ${error.message}`);
        return builtInNames(choice.ruleset);
      })
      .then((names) => {
        known.set(key, names);
        houseRuleNames.dispatchEvent(new Event("load"));
      });
  }
  return known.get(key);
}
