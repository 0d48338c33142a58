import type { Character } from "../engine/actor.ts";
import { addUp, type Line } from "../engine/lines.ts";
import { SHEET, skillName } from "../engine/rules.ts";
import type { Situation, Standing } from "../engine/situation.ts";
import type { Skill } from "../engine/skill.ts";
import { abilityLine, modifierLines } from "./built-lines.ts";
import { type Entry, findEntries } from "./find-entry.ts";
import { differenceLines, influenceLines, printedLine, scoreLines } from "./influence-lines.ts";
import type { Rolled } from "./influence-reach.ts";

type Note = (text: string) => void;

function standingOf(skill: Skill, character: Character, { specialty, printed, ranks: given }: Entry): Standing {
  const skillId = specialty ? `${skill.id}:${specialty}` : skill.id;
  const ranks = given === undefined && printed !== undefined ? undefined : Math.floor(given ?? 0);
  const trained = printed !== undefined || Boolean(ranks);
  return { rules: skill.rules, character, skillId, specialty, printed, ranks, trained };
}

/** The entry with the best total, of those that count as trained. Among equals, the first. */
function bestOf(entries: readonly Entry[], skill: Skill, character: Character): Entry {
  if (entries.length === 1) return entries[0] as Entry;
  const workedOut = entries.map((entry) => {
    const situation = { inputs: {}, rows: {}, ...standingOf(skill, character, entry) };
    const { total } = addUp(ownLines({ skill, skillId: situation.skillId }, situation, () => {}));
    return { entry, total, trained: Number(situation.trained) };
  });
  return workedOut.reduce((best, each) => ((each.trained - best.trained || each.total - best.total) > 0 ? each : best))
    .entry;
}

/** Finds the total or the ranks that an actor has for a skill. `note` hears of each guess. */
export function standingIn(skill: Skill, character: Character, wanted: string | undefined, note: Note): Standing {
  const entry = bestOf(findEntries(skill, character, wanted), skill, character);
  entry.notes.forEach(note);
  return standingOf(skill, character, entry);
}

function builtLines(rolled: Rolled, situation: Situation, note: Note): Line[] {
  const { rules, skillId, ranks = 0 } = situation;
  const ability = rolled.ability ?? rolled.skill.ability;
  return [
    ...(rolled.ability ? [] : [{ label: `${skillName(rules, skillId)} ranks`, value: ranks, cite: SHEET }]),
    ...(ability ? [abilityLine(situation, ability), ...scoreLines(situation, ability, note)] : []),
    ...modifierLines(rolled, situation, note),
  ];
}

/** A printed total, and the difference that `affectedBy` makes to what it holds. */
function printedLines(printed: number, rolled: Rolled, situation: Situation, note: Note): Line[] {
  const { rules, skillId, character } = situation;
  const total = printedLine(skillName(rules, rolled.task?.classCheck ?? skillId), printed, rolled, situation);
  if (!character.sheet) return [total];
  const ability = rolled.ability ?? rolled.skill.ability;
  const onSheet = modifierLines(rolled, { ...situation, character: character.sheet });
  return [
    total,
    ...(ability ? scoreLines(situation, ability, note) : []),
    ...differenceLines(onSheet, modifierLines(rolled, situation)),
  ];
}

/** The lines of an actor's own modifier in a skill or an ability, before any task adds to it. */
export function ownLines(rolled: Rolled, situation: Situation, note: Note): Line[] {
  const { skill, skillId, ability, task } = rolled;
  if (task?.onlyOwnTerms) return [];
  // A skill's total is no part of an ability check.
  const printed = ability && !task?.classCheck ? undefined : situation.printed;
  const lines =
    printed === undefined ? builtLines(rolled, situation, note) : printedLines(printed, rolled, situation, note);
  lines.push(...influenceLines(rolled, situation));
  const ids = ability ? [task?.classCheck] : ["all", skill.id, skillId];
  for (const { skill: id, label, value, type } of situation.character.bonuses) {
    if (ids.includes(id)) lines.push({ label, value, cite: SHEET, type });
  }
  return lines;
}
