// The names of skills that a page may use, and which of them each of its rulesets has.
import type { Ruleset } from "@skillwright/core";
import { canonicalSkill, own, RULESET_IDS, splitSpecialty, toId } from "@skillwright/core/internal";
import {
  nameableTasks,
  type RulesIndex,
  type SkillName,
  type Vocabulary,
  vocabularyOf,
} from "@skillwright/core/internal/prose";
import { skillIdIn } from "../../base/skill-ids.ts";
import { SKILLS } from "../../generated/skills.ts";
import { TASKS } from "../../generated/tasks.ts";
import { pageFileVersion } from "../../loading/page-file.ts";
import { ruleChoiceAt } from "../../loading/rule-choice.ts";
import { RuleSource } from "../../loading/rule-source.ts";

export interface PageRules extends RulesIndex {
  /** Those that a house-rules file may have added or renamed. */
  readonly names: readonly SkillName[];
  /** A name as a `skill` attribute takes it. */
  attributeFor(name: string): string;
}

/** The skill that has no check. */
const NEVER_ROLLED = "speak-language";

const takesSpecialty = (id: string): boolean => own(SKILLS, id)?.inputs.includes("specialty") ?? false;

/** Under a misspelt ruleset every skill is linked, so that the popover can name the mistake. */
function builtInRules(ruleset: string | undefined): PageRules {
  const wanted = ruleset?.trim().toLowerCase() || RULESET_IDS[0];
  const rulesetIds = RULESET_IDS.some((id) => id === wanted) ? [String(wanted)] : RULESET_IDS;
  const idsOf = (id: string): (string | undefined)[] => rulesetIds.map((rulesetId) => skillIdIn(rulesetId, id));
  return {
    idOf: (id) => (id === NEVER_ROLLED ? undefined : idsOf(id).find(Boolean)),
    tasks: rulesetIds.flatMap((id) => TASKS[id] ?? []),
    names: [],
    attributeFor: (name) => name,
  };
}

function houseRules(ruleset: Ruleset): PageRules {
  const { rules, skills } = ruleset;
  const idOfName = new Map(skills.map(({ id, name }) => [toId(name), id]));
  return {
    idOf(nameId) {
      const id = canonicalSkill(rules, idOfName.get(nameId) ?? nameId);
      return id !== NEVER_ROLLED && rules.skillIds.includes(id) ? id : undefined;
    },
    tasks: nameableTasks(ruleset),
    names: skills.map(({ id, name }) => ({ name, takesSpecialty: takesSpecialty(id) })),
    attributeFor(name) {
      const [nameId, specialty] = splitSpecialty(toId(name));
      const id = idOfName.get(nameId) ?? nameId;
      return id === nameId ? name : [id, specialty].filter(Boolean).join(":");
    },
  };
}

const known = new Map<string, PageRules | undefined>();

/** Fires "load" when a house-rules file has come. */
export const houseRuleFiles: EventTarget = new EventTarget();

/** Undefined while the element's house rules are on their way. No other rules need loading. */
export function rulesAt(element: Element): PageRules | undefined {
  const choice = ruleChoiceAt(element);
  const key = JSON.stringify([choice, choice.houseRules && pageFileVersion(element, choice.houseRules)]);
  if (known.has(key)) return known.get(key);
  known.set(key, choice.houseRules ? undefined : builtInRules(choice.ruleset));
  if (choice.houseRules) {
    new RuleSource(element, choice)
      .ruleset()
      .then(houseRules, (error: Error) => {
        // The file's own skills go unlinked, so there may be no popover to say why.
        console.warn(`Skillwright: ${error.message}`);
        return builtInRules(choice.ruleset);
      })
      .then((rules) => {
        known.set(key, rules);
        houseRuleFiles.dispatchEvent(new Event("load"));
      });
  }
  return known.get(key);
}

/** Knows every skill that any of these parts of the page may name. A link is then fitted to the rules where it stands. */
export function vocabularyFor(parts: readonly Element[]): Vocabulary {
  const places = parts.flatMap((part) => [part, ...part.querySelectorAll("[data-skill-house-rules]")]);
  const builtIn = Object.entries(SKILLS).map(([id, { name }]) => ({ name, takesSpecialty: takesSpecialty(id) }));
  return vocabularyOf([...[...new Set(places.map(rulesAt))].flatMap((rules) => rules?.names ?? []), ...builtIn]);
}
