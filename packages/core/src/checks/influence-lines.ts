import { inForce } from "../character/influences.ts";
import { missingScore, scoreChangeLines, turnsOnMissingScore } from "../character/score-change.ts";
import { touchesScore, USUAL_SCORE } from "../character/scores.ts";
import { ABILITY_NAMES, type Ability, type Character } from "../engine/actor.ts";
import { type ActiveInfluence, figureOf } from "../engine/influence.ts";
import { addUp, type Line } from "../engine/lines.ts";
import { SHEET } from "../engine/rules.ts";
import type { Situation, Standing } from "../engine/situation.ts";
import { signed } from "../engine/wording.ts";
import { isAmong, isOtherSkills, type Rolled } from "./influence-reach.ts";

/** What an entry adds to a roll, or 0. One that reaches a roll twice, as through merged skills, counts once. */
export function figureOn(influence: ActiveInfluence, rolled: Rolled): number {
  const { entry, x } = influence;
  let strongest = 0;
  for (const [checks, figure] of Object.entries((rolled.ability ? entry.abilityChecks : entry.skills) ?? {})) {
    const value = figureOf(figure, x);
    // Only what always helps a skill spreads to those merged with it.
    const staysHome = (value < 0 || entry.inputs) && isOtherSkills(checks, rolled);
    if (isAmong(checks, rolled, influence) && !staysHome && Math.abs(value) > Math.abs(strongest)) strongest = value;
  }
  return strongest;
}

/** Whether the task's own terms count the same fact, from one of its inputs. */
function isCountedByTask({ entry }: ActiveInfluence, { task }: Rolled, { inputs }: Situation): boolean {
  return Object.entries(entry.inputs ?? {}).some(
    ([name, values]) =>
      values.some((value) => value === inputs[name]) && task?.bonus.some(({ input }) => input === name),
  );
}

function linesOf(influence: ActiveInfluence, rolled: Rolled, situation: Situation): Line[] {
  const { entry, label, x, outdoneBy } = influence;
  const { type = "untyped", cite } = entry;
  const value = isCountedByTask(influence, rolled, situation) ? 0 : figureOn(influence, rolled);
  const lines: Line[] = value ? [{ label, value, cite, type, ...(outdoneBy && { suppressedBy: outdoneBy }) }] : [];
  if (entry.effectiveLevel && rolled.task?.classCheck) {
    lines.push({ label: `${label}: effective level`, value: figureOf(entry.effectiveLevel, x), cite });
  }
  return lines;
}

/** A line for each condition, spell and item that reaches a roll directly. */
export const influenceLines = (rolled: Rolled, situation: Situation): Line[] =>
  situation.character.influences.flatMap((influence) => linesOf(influence, rolled, situation));

/**
 * A printed total, less the magic items that it holds. They then have lines of their own, and stack like any other.
 * An item that helps only some tasks is in no total.
 */
export function printedLine(name: string, printed: number, rolled: Rolled, situation: Situation): Line {
  const inAnyTask = { skill: rolled.skill, skillId: rolled.skillId, ability: rolled.ability };
  const items = situation.character.influences.filter(({ onSheet }) => onSheet);
  const held = addUp(items.flatMap((item) => linesOf(item, inAnyTask, situation))).total;
  const label = held ? `${name} total of ${signed(printed)}, less the items in it` : `${name} total`;
  return { label, value: printed - held, cite: SHEET };
}

/** Each guess about a condition or a spell that bears on this roll, in a few words that follow "Assumes". */
export function influenceGuesses(rolled: Rolled, character: Character): string[] {
  const ability = rolled.ability ?? rolled.skill.ability;
  const guesses = inForce(character.influences)
    .filter((each) => figureOn(each, rolled) !== 0 || (ability && touchesScore(each, ability)))
    .flatMap(({ assumes }) => assumes ?? []);
  if (ability && turnsOnMissingScore(character, ability)) guesses.push(...missingScore(character, ability));
  return guesses;
}

/** What `affectedBy` does to a check through its ability score. */
export function scoreLines({ character, printed }: Standing, ability: Ability, note: (text: string) => void): Line[] {
  const name = ABILITY_NAMES[ability];
  const isUnknown = character.actor.abilities?.[ability] === undefined && printed === undefined;
  if (isUnknown && inForce(character.influences).some((each) => each.onSheet && touchesScore(each, ability))) {
    note(`No ${name} was given, so this assumes ${USUAL_SCORE}, magic items included.`);
  }
  if (turnsOnMissingScore(character, ability)) note(`No ${name} was given, so this assumes ${USUAL_SCORE}.`);
  return scoreChangeLines(character, ability);
}

function countedByLabel(lines: readonly Line[]): Map<string, Line> {
  const counted = new Map<string, Line>();
  for (const line of addUp(lines).lines.filter(({ suppressedBy }) => !suppressedBy)) {
    counted.set(line.label, { ...line, value: line.value + (counted.get(line.label)?.value ?? 0) });
  }
  return counted;
}

/** The lines that turn what a printed total holds into what holds now. */
export function differenceLines(onSheet: readonly Line[], current: readonly Line[]): Line[] {
  const [before, now] = [countedByLabel(onSheet), countedByLabel(current)];
  return [...new Map([...before, ...now]).values()].flatMap(({ label, cite }) => {
    const value = (now.get(label)?.value ?? 0) - (before.get(label)?.value ?? 0);
    if (value === 0) return [];
    if (!now.has(label)) return { label: `${label} no longer counts`, value, cite };
    return { label: before.has(label) ? `${label}, changed` : label, value, cite };
  });
}
