// Reads a request as each task in turn, and scores how well it fits.

import type { InputValue } from "../engine/inputs.ts";
import { splitSpecialty } from "../engine/names.ts";
import { canonicalSkill } from "../engine/rules.ts";
import { type Ruleset, verbOf } from "../engine/ruleset.ts";
import { sum } from "../engine/sum.ts";
import type { Task } from "../engine/task.ts";
import type { Claim, Rivals } from "./claim.ts";
import { matchFigures } from "./match-figures.ts";
import { matchKinds } from "./match-kinds.ts";
import { matchOptions } from "./match-options.ts";
import { withParameter, withSheetReading } from "./match-parameters.ts";
import { matchNamedSkills, type NamedSkill } from "./match-skills.ts";
import { keyOf, type Token } from "./tokens.ts";
import { vocabularyOf } from "./vocabulary.ts";
import { VERSUS } from "./words.ts";

export interface Fit {
  readonly task: Task;
  /** The words that name the task or its skill, each with what it scores. */
  readonly naming: ReadonlyMap<Token, number>;
  readonly namesSkill: boolean;
  readonly claims: readonly Rivals[];
  readonly score: number;
}

/** What each piece of evidence scores. */
export const POINTS = {
  ownSkill: 6,
  /** The name of a skill that was merged with the task's. */
  mergedSkill: 5,
  /** Another skill's name among the task's words, as in "hide a dagger". */
  otherSkill: 5,
  word: 3,
  /** The request is a row's own name, word for word. */
  rowName: 3,
  /** A DC that the task can take. */
  dc: 3,
  input: 2,
  /** For a plain check or an aid, a word of another of its skill's tasks. */
  siblingsWord: 2,
  wholeName: 1.5,
  lightWord: 1,
  /** Won by a plain check or an aid that is called for, and lost by one that is not. */
  general: 0.75,
  /** Breaks a tie, but not by enough to keep the loser from being offered. */
  nudge: 0.2,
} as const;

function skillPoints({ id, skill }: Task, named: NamedSkill): number {
  if (named.isOpposing) return 0;
  if (named.id === skill.id || id.startsWith(`${named.id}.`)) return POINTS.ownSkill;
  return splitSpecialty(canonicalSkill(skill.rules, named.id))[0] === skill.id ? POINTS.mergedSkill : 0;
}

/** Every skill has a plain check, for a request that gives a DC, and an aid, for one that speaks of helping. */
function isCalledFor({ general, keywords = "" }: Task, tokens: readonly Token[]): boolean {
  if (general === "aid") return tokens.some(({ word }) => `aid ${keywords}`.split(" ").includes(word));
  return (
    general === "check" &&
    tokens.some(
      ({ word }, index) => (word === "dc" || VERSUS.has(word)) && tokens[index + 1]?.figure?.isSigned === false,
    )
  );
}

function wordPoints(task: Task, token: Token, borrowsWords: boolean): number {
  const { topic, plurals, opponent } = vocabularyOf(task);
  if (token.weight === "empty" || token.word === "dc") return 0;
  if (topic.has(keyOf(token)) || topic.has(token.stem)) {
    const isLight = token.weight === "light" || (plurals.has(token.stem) && !token.word.endsWith("s"));
    return isLight ? POINTS.lightWord : POINTS.word;
  }
  if (opponent.has(token.stem)) return POINTS.lightWord;
  // "Pick a lock, DC 25" is a plain check, which has no words of its own for what is done.
  const isBorrowed = borrowsWords && task.skill.tasks.some((each) => vocabularyOf(each).topic.has(token.stem));
  return isBorrowed && token.weight === "full" ? POINTS.siblingsWord : 0;
}

/** What a skill's name scores for a task, of that skill or of another. */
function namedSkillPoints(task: Task, named: NamedSkill, isOnlySkill: boolean): number {
  const points = skillPoints(task, named);
  const isItsWord = named.tokens.every((token) => token.weight === "empty" || vocabularyOf(task).topic.has(token.stem));
  if (points) return isItsWord ? POINTS.ownSkill : points;
  if (isItsWord) return POINTS.otherSkill;
  if (canonicalSkill(task.skill.rules, named.id) !== task.opposed?.skill) return 0;
  return isOnlySkill ? POINTS.lightWord : POINTS.otherSkill;
}

function namingOf(task: Task, tokens: readonly Token[], skills: readonly NamedSkill[]): Map<Token, number> {
  const borrowsWords = isCalledFor(task, tokens);
  const naming = new Map(tokens.map((token) => [token, wordPoints(task, token, borrowsWords)]));
  const opening = tokens.find(({ weight }) => weight === "full");
  const startsWithTask = opening !== undefined && naming.get(opening) === POINTS.word;
  for (const named of skills) {
    const [first, ...rest] = named.tokens;
    // In "pickpocket him, his Spot is +1" a verb names the task, as a second skill would.
    const followsVerb = named.isSomeoneElses && startsWithTask;
    const points = namedSkillPoints(task, named, skills.length === 1 && !followsVerb);
    if (!first || !points) continue;
    const leads = named === skills[0] && skillPoints(task, named) > 0;
    naming.set(first, leads ? points + POINTS.nudge : points);
    for (const token of rest) naming.set(token, Math.min(points, POINTS.word));
  }
  return new Map([...naming].filter(([, points]) => points > 0));
}

/** An old skill's name may stand for a specialty, as Alchemy does for Craft (alchemy). */
function specialtyClaims({ skill }: Task, skills: readonly NamedSkill[]): Rivals[] {
  return skills.flatMap(({ id, tokens }): Rivals[] => {
    const [base, value] = splitSpecialty(canonicalSkill(skill.rules, id));
    return base === skill.id && value ? [[{ on: "inputs", name: "specialty", value, tokens, label: value }]] : [];
  });
}

export const defaultsOf = ({ inputs }: Task): Record<string, InputValue> =>
  Object.fromEntries(Object.entries(inputs).map(([name, input]) => [name, input.default]));

function claimsOf(task: Task, tokens: readonly Token[]): Rivals[] {
  const complete = (claim: Claim): Claim => withParameter(claim, task, tokens);
  const options = matchOptions(task, tokens).map(
    ([best, ...rivals]): Rivals => [complete(best), ...rivals.map(complete)],
  );
  const values = defaultsOf(task);
  for (const [{ on, name, value }] of options) {
    if (on === "inputs" && value !== undefined) values[name] = value;
  }
  const used = new Set(options.flatMap(([best]) => best.tokens));
  const figures = tokens.filter((token) => token.figure && !used.has(token));
  const counted = matchFigures(task, tokens, figures, values);
  const isCounted = ({ name }: Claim): boolean => counted.some(([claim]) => claim.name === name);
  const claims = [...options.filter(([best]) => !isCounted(best)), ...counted];
  claims.push(...matchKinds(task, tokens, claims));
  return counted.some(([{ name }]) => name === "bonus") ? claims.map(withSheetReading) : claims;
}

function claimPoints({ value, tokens, suitsAnyTask, isDc }: Claim, naming: Fit["naming"]): number {
  if (value === undefined) return 0;
  if (isDc) return POINTS.dc;
  const isNew = (token: Token): boolean => token.weight === "full" && !naming.has(token);
  return suitsAnyTask ? POINTS.nudge : Math.max(POINTS.nudge, tokens.filter(isNew).length * POINTS.input);
}

/** A name counts for more, the more of it is said. Saying only the skill's name is no reason to prefer a short one. */
function namePoints(task: Task, naming: Fit["naming"], skills: readonly NamedSkill[]): number {
  const { nameWords, verbWords } = vocabularyOf(task);
  const said = new Set([...naming.keys()].map(keyOf));
  const skillWords = new Set(skills.flatMap((named) => named.tokens.map(keyOf)));
  const heard = [...nameWords].filter((word) => said.has(word));
  const saysVerb = verbWords.length > 0 && verbWords.every((word) => said.has(word));
  const isNamesake = saysVerb && task.id === `${verbOf(task)}.${verbOf(task)}`;
  if (isNamesake || (heard.length > 0 && heard.length === nameWords.size)) return POINTS.wholeName;
  const share = heard.some((word) => !skillWords.has(word)) ? heard.length / nameWords.size : 0;
  return (saysVerb ? 1 : share) * POINTS.nudge;
}

/** "Knotted rope" is something to climb, although its stems are those of "knot a rope". */
function rowNamePoints(claims: readonly Rivals[], tokens: readonly Token[]): number {
  const words = tokens.filter(({ weight, figure }) => weight === "full" && !figure).map(({ word }) => word);
  const isRowName = claims.some(([{ quotesRow, value }]) => quotesRow && value === words.join("-"));
  return isRowName && words.length > 1 ? POINTS.rowName : 0;
}

function generalPoints(task: Task, tokens: readonly Token[]): number {
  // An ability check belongs to no skill, and has no other task to give way to.
  if (!task.general || !task.skill.ability) return 0;
  return isCalledFor(task, tokens) ? POINTS.general : -POINTS.general;
}

function fitOf(task: Task, tokens: readonly Token[], skills: readonly NamedSkill[]): Fit | undefined {
  const naming = namingOf(task, tokens, skills);
  const { options } = vocabularyOf(task);
  const mainRows = options.filter(({ kind, name }) => kind === "row" && task.main.includes(name));
  if (naming.size === 0 && !tokens.some(({ stem }) => mainRows.some(({ words }) => words.has(stem)))) return undefined;
  const claims = [...specialtyClaims(task, skills), ...claimsOf(task, tokens)];
  const points = [
    ...naming.values(),
    ...claims.map(([best]) => claimPoints(best, naming)),
    namePoints(task, naming, skills),
    rowNamePoints(claims, tokens),
    generalPoints(task, tokens),
  ];
  const namesSkill = skills.some((named) => skillPoints(task, named) > 0);
  return { task, naming, namesSkill, claims, score: sum(points) };
}

/** Each task that shares a word with the request, the best fit first. */
export function fitsOf(ruleset: Ruleset, tokens: readonly Token[]): Fit[] {
  const skills = matchNamedSkills(ruleset, tokens);
  // Rounded, so that equal sums stay in the ruleset's order whatever order they were added in.
  const rounded = ({ score }: Fit): number => Math.round(score * 1000);
  return ruleset.tasks.flatMap((task) => fitOf(task, tokens, skills) ?? []).sort((a, b) => rounded(b) - rounded(a));
}
