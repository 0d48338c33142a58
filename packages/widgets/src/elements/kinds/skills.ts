// What the widgets about one skill share: which rules they load, and what their properties give.
import { describeOpponent, type Skill } from "@skillwright/core";
import { own } from "@skillwright/core/internal";
import { PageError } from "../../base/errors.ts";
import type { RuleSource } from "../../loading/rule-source.ts";
import { faceOf } from "../../views/check/dice.ts";
import { type CheckKind, facesOpponent, type LoadedSkill, namedSkillOf, offersSkills } from "../../views/check/kind.ts";
import { offeredSkills } from "../../views/check/offered-skills.ts";
import type { CheckView } from "../../views/check/view.ts";
import type { Given } from "../../views/form/context.ts";
import { isOn } from "../../views/form/entries.ts";
import { actorProperty, inputValue } from "../../views/form/read-entries.ts";
import type { Reader } from "../../views/form/reader.ts";
import type { Widget } from "../widget/widget.ts";

export function loadResistingSkills(source: RuleSource, { tasks }: Skill): Promise<Skill[]> {
  const ids = tasks.flatMap((task) => describeOpponent(task)?.skillIds ?? []);
  return Promise.all([...new Set(ids)].map((id) => source.skill(id)));
}

/** They are loaded only once the reader has picked an opponent. */
export const loadOpposingSkills = async (source: RuleSource, skill: Skill, given: Given): Promise<Skill[]> =>
  facesOpponent(given) ? loadResistingSkills(source, skill) : [];

export const inputNamesOf = (skills: readonly Skill[]): string[] => [
  ...new Set(skills.flatMap(({ tasks }) => tasks.flatMap(({ inputs }) => Object.keys(inputs)))),
];

export const checkProperty =
  (kind: CheckKind): NonNullable<Widget<unknown, Reader, CheckView>["property"]> =>
  (name, entry, view, given) => {
    if (name === "conceal") return isOn(entry);
    if (!entry) return name === "member" ? view?.party.chosen?.id : kind.presets?.(given)[name];
    if (name === "die" || name === "opponentDie") return faceOf(new Map([[name, entry]]), name);
    const input = view && own(view.task.inputs, name);
    return input ? inputValue(name, input, entry) : actorProperty(name, entry, view?.skill.rules);
  };

type SkillParts = Required<Pick<Widget<LoadedSkill, Reader, CheckView>, "wanted" | "load" | "inputNames" | "property">>;

/** Where the reader picks the skill, the whole ruleset is loaded once, so that a pick waits for nothing. */
export function skillParts(
  kind: CheckKind,
  skillIdOf = (given: Given): string => namedSkillOf(kind, given).id,
): SkillParts {
  return {
    wanted: (given) => (offersSkills(kind, given) ? "any skill" : [skillIdOf(given), facesOpponent(given)]),
    async load(source, given) {
      if (!kind.picking || !offersSkills(kind, given)) {
        const skill = await source.skill(skillIdOf(given));
        return { skill, opposingSkills: await loadOpposingSkills(source, skill, given) };
      }
      const ruleset = await source.ruleset();
      const offers = offeredSkills(ruleset, kind.picking.isOffered);
      const [skill] = offers;
      if (!skill) throw new PageError(`${ruleset.name} has no check for this widget.`);
      return { skill, opposingSkills: ruleset.skills, offers };
    },
    inputNames: ({ skill, offers = [skill] }) => inputNamesOf(offers),
    property: checkProperty(kind),
  };
}
