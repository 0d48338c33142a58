// Reads a request as each task in turn, and scores how well it fits.
import type { InputValue } from "../engine/inputs.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { sum } from "../engine/sum.ts";
import type { Task } from "../engine/task.ts";
import type { Claim, Rivals } from "./claim.ts";
import { countClaim } from "./match-count.ts";
import { matchFigures } from "./match-figures.ts";
import { matchKinds } from "./match-kinds.ts";
import { matchNames, type Name } from "./match-names.ts";
import { matchOptions } from "./match-options.ts";
import { withParameter, withSheetReading } from "./match-parameters.ts";
import { matchNamedSkills, type NamedSkill, specialtyClaims } from "./match-skills.ts";
import { isCalledFor, isContradicted, type Naming, namePoints, namingOf, skillPoints } from "./naming.ts";
import { POINTS } from "./points.ts";
import { cueOf, type Sentence } from "./sentence.ts";
import type { Token } from "./tokens.ts";
import { vocabularyOf } from "./vocabulary.ts";
import { PASSING } from "./words.ts";

export interface Fit {
  readonly task: Task;
  readonly naming: Naming;
  /** The words that name the task's own skill. */
  readonly skillTokens: readonly Token[];
  readonly claims: readonly Rivals[];
  readonly names: readonly Name[];
  readonly score: number;
}

export const isClaimed = ({ claims }: Fit, token: Token): boolean =>
  claims.some(([{ tokens, value }]) => value !== undefined && tokens.includes(token));

export const defaultsOf = ({ inputs }: Task): Record<string, InputValue> =>
  Object.fromEntries(Object.entries(inputs).map(([name, input]) => [name, input.default]));

function claimsOf(task: Task, sentence: Sentence): Rivals[] {
  const { tokens } = sentence;
  const complete = (claim: Claim): Claim => withParameter(claim, task, tokens);
  const options = matchOptions(task, sentence).map(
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

function claimPoints({ value, tokens, suitsAnyTask, isDc, isGoal }: Claim, naming: Naming): number {
  if (value === undefined) return 0;
  if (isDc) return POINTS.dc;
  if (isGoal) return POINTS.word + POINTS.action;
  const isNew = (token: Token): boolean => token.weight === "full" && !naming.has(token);
  return suitsAnyTask ? POINTS.nudge : Math.max(POINTS.nudge, tokens.filter(isNew).length * POINTS.input);
}

/** "Knotted rope" is something to climb, although its stems are those of "knot a rope". */
function rowNamePoints(claims: readonly Rivals[], tokens: readonly Token[]): number {
  const words = tokens.filter(({ weight, figure }) => weight === "full" && !figure).map(({ word }) => word);
  const isRowName = claims.some(([{ quotesRow, value }]) => quotesRow && value === words.join("-"));
  return isRowName && words.length > 1 ? POINTS.rowName : 0;
}

function generalPoints(task: Task, sentence: Sentence): number {
  if (!task.general) return 0;
  // An ability's name alone calls for its check, which has no other task to give way to.
  if (!task.skill.ability) return sentence.things.some(({ lead }) => !lead[0]?.figure) ? 0 : POINTS.general;
  return isCalledFor(task, sentence) ? POINTS.general : -POINTS.general;
}

/** "Does Hesk hear Wren" is a contest, where "does Hesk hear anything" is not. */
function contestPoints({ opposed }: Task, { tokens, action }: Sentence): number {
  const people = tokens.filter(({ person }) => person);
  const [subject] = people.filter(({ index }) => index < (action?.index ?? 0));
  const side = subject?.person?.side ?? "party";
  return opposed && people.some(({ person }) => person?.side !== side) ? POINTS.contest : 0;
}

/** "Jump the horse over a wall" is a use of Ride. "Leap the fence" is not, and nor is "jump over the horse". */
function subjectPoints(task: Task, naming: Naming, sentence: Sentence): number {
  const { subject } = vocabularyOf(task);
  if (subject.size === 0) return 0;
  const isSubject = (token: Token): boolean =>
    subject.has(token.stem) && !PASSING.has(cueOf(sentence, token)?.word ?? "");
  if (!sentence.tokens.some(isSubject)) return -POINTS.word;
  return [...naming].some(([token, points]) => !isSubject(token) && points >= POINTS.word) ? POINTS.ownSkill : 0;
}

function fitOf(ruleset: Ruleset, task: Task, sentence: Sentence, skills: readonly NamedSkill[]): Fit | undefined {
  const { tokens } = sentence;
  const naming = namingOf(task, sentence, skills);
  const isMentioned = naming.size > 0 || tokens.some(({ stem }) => vocabularyOf(task).rowWords.has(stem));
  const isUnwantedAid = task.general === "aid" && !isCalledFor(task, sentence);
  if (!isMentioned || isUnwantedAid || isContradicted(task, sentence)) return undefined;
  const claims = [...specialtyClaims(task, skills, tokens), ...claimsOf(task, sentence)];
  const skillTokens = skills.flatMap((named) => (skillPoints(task, named) > 0 ? named.tokens : []));
  const namesSkill = skillTokens.length > 0;
  const names = matchNames({ ruleset, task, sentence, naming, namesSkill, claims: claims.map(([best]) => best) });
  const count = countClaim(task, names, sentence);
  if (count && !claims.some(([{ name, value }]) => name === count.name && value !== undefined)) claims.push([count]);
  const points = [
    ...naming.values(),
    ...claims.map(([best]) => claimPoints(best, naming)),
    namePoints(task, naming, skills),
    rowNamePoints(claims, tokens),
    generalPoints(task, sentence),
    contestPoints(task, sentence),
    namesSkill ? 0 : subjectPoints(task, naming, sentence),
  ];
  return { task, naming, skillTokens, claims, names, score: sum(points) };
}

/** Each task that shares a word with the request, the best fit first. */
export function fitsOf(ruleset: Ruleset, sentence: Sentence): Fit[] {
  const skills = matchNamedSkills(ruleset, sentence.tokens);
  // Rounded, so that equal sums stay in the ruleset's order whatever order they were added in.
  const rounded = ({ score }: Fit): number => Math.round(score * 1000);
  const fits = ruleset.tasks.flatMap((task) => fitOf(ruleset, task, sentence, skills) ?? []);
  return fits.sort((a, b) => rounded(b) - rounded(a));
}
