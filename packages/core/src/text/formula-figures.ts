// A formula's terms as figures: what an opponent gives for one, and the lines of the DC that they come to.
import { readCharacter } from "../character/character.ts";
import { ASSUMED_SAVE_BASE, reflexSaveOf } from "../character/resisting.ts";
import { missingScore } from "../character/score-change.ts";
import { readStanding, skillBonus } from "../checks/skill-bonus.ts";
import type { Actor } from "../engine/actor.ts";
import type { Line } from "../engine/lines.ts";
import { splitSpecialty, toId } from "../engine/names.ts";
import { canonicalSkill, type Rules } from "../engine/rules.ts";
import type { Skill } from "../engine/skill.ts";
import { capitalized, numeral } from "../engine/wording.ts";
import type { Formula, NamedTerm } from "./read-formula.ts";

const THE_PAGE = "The page's formula";

export type OpposingFigure =
  | { readonly kind: "reflex-score" }
  | { readonly kind: "skill"; readonly skillId: string; readonly specialty: string | undefined };

export interface TermValue {
  readonly value: number;
  /** The opponent whose figure it is. */
  readonly from?: string | undefined;
  /** Each guess behind it, in words that follow "Assumes". */
  readonly assumes?: readonly string[];
}

const OWNER = /^(?:.+'s?|their|its|his|her|opposing|opposed) | of (?:the|an?|your) [^()]+$/gi;
const REFLEX_SCORE = /^ref(?:lex)?(?: save)? score$/i;
/** A bare "check" is a roll, and "ranks" are only a part of the bonus. */
const SKILL_BONUS = /^(.+?)(?: skill)?(?:(?: check)? (?:bonus|modifier|mod|total))?$/i;

/** The figure of an opponent that a term names, as "target's Sense Motive bonus" does. */
export function opposingFigure({ words }: NamedTerm, rules: Rules): OpposingFigure | undefined {
  const figure = words.replace(OWNER, "");
  if (REFLEX_SCORE.test(figure)) return { kind: "reflex-score" };
  const [skillId, specialty] = splitSpecialty(canonicalSkill(rules, toId(SKILL_BONUS.exec(figure)?.[1] ?? "")));
  return rules.skillIds.includes(skillId) ? { kind: "skill", skillId, specialty } : undefined;
}

function reflexScoreOf(actor: Actor, rules: Rules): TermValue {
  const { value, assumes = [] } = reflexSaveOf(readCharacter(actor, rules));
  const base = rules.saveScoreBase?.value;
  return {
    value: (base ?? ASSUMED_SAVE_BASE) + Number(value),
    assumes: [...assumes, ...(base === undefined ? [`a save-score base of ${ASSUMED_SAVE_BASE}`] : [])],
  };
}

function skillBonusOf(actor: Actor, skill: Skill): TermValue {
  const { printed, character } = readStanding(skill, actor, () => {});
  const assumes = skill.ability && printed === undefined ? missingScore(character, skill.ability) : [];
  return { value: skillBonus(skill, actor).total, assumes };
}

/** Undefined where `skills` lacks the one that the figure is of. */
export function opposingValue(
  figure: OpposingFigure,
  actor: Actor,
  rules: Rules,
  skills: readonly Skill[],
): TermValue | undefined {
  if (figure.kind === "reflex-score") return { ...reflexScoreOf(actor, rules), from: actor.name };
  const { skillId, specialty } = figure;
  const skill = skills.find(({ id }) => id === skillId);
  return skill && { ...skillBonusOf(actor, { ...skill, ...(specialty && { specialty }) }), from: actor.name };
}

function lineOf({ words, times }: NamedTerm, { value, from }: TermValue): Line {
  const multiple = Math.abs(times);
  const name = multiple === 1 ? capitalized(words) : `${multiple < 1 ? "Half of" : `${multiple} ×`} ${words}`;
  return {
    label: multiple === 1 ? name : `${name}: ${numeral(value)}`,
    // A half rounds down, as every fraction does. Adding 0 turns −0 into 0.
    value: Math.sign(times) * Math.floor(multiple * value) + 0,
    cite: from ? `${THE_PAGE}, with the figure of ${from}` : THE_PAGE,
  };
}

/** The lines of the DC, given a value for each term in turn. */
export const formulaLines = ({ constant, terms }: Formula, values: readonly TermValue[]): Line[] => [
  ...(constant === 0 ? [] : [{ label: "Base DC", value: constant, cite: THE_PAGE }]),
  ...terms.map((term, index) => lineOf(term, values[index] as TermValue)),
];
