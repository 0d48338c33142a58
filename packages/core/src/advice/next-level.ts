// What one more level can buy: a class's own features, ranks, and the 5 ranks of a synergy.

import { readCharacter } from "../character/character.ts";
import { type Access, accessByClass, maximumRanks, mayBeClassSkill } from "../character/class-skills.ts";
import { keyOfClass } from "../character/new-level.ts";
import { levelPoints } from "../character/skill-points.ts";
import type { Prepared } from "../checks/prepare.ts";
import type { Actor } from "../engine/actor.ts";
import { own, spaced, splitSpecialty } from "../engine/names.ts";
import { holdsIn } from "../engine/rule.ts";
import { canonicalSkill, skillName } from "../engine/rules.ts";
import { SYNERGY_RANKS } from "../engine/terms.ts";
import { count } from "../engine/wording.ts";
import type { Change } from "./change.ts";
import { entryFor, isPrinted, withSheet, withTotalRaised } from "./sheet.ts";

/** A level that the character could take. With no class given, nothing is known of it. */
interface Level {
  readonly classId?: string;
  readonly fields: Actor;
  readonly note?: string;
}

/** How far a level can take one skill. */
interface Reach {
  readonly level: Level;
  /** Whole ranks. */
  readonly ranks: number;
  readonly isClassSkill: boolean;
}

function levelIn(classId: string, { setup: { character } }: Prepared): Level {
  const { classes = {}, hitDice } = character.actor;
  const key = keyOfClass(character.actor, classId);
  const level = character.level(classId) + 1;
  const fields = { classes: { ...classes, [key]: level }, hitDice: hitDice && hitDice + 1 };
  return { classId, fields, note: `as ${spaced(classId)} ${level}` };
}

/** A prestige class has requirements and a last level, which the rules here do not hold. */
function levelsAmong(classIds: readonly string[], check: Prepared): Level[] {
  const isOpen = (id: string): boolean => !own(check.setup.rules.classTables, id)?.prestige;
  return [...new Set(classIds)].filter(isOpen).map((id) => levelIn(id, check));
}

/** A domain that the actor does not list is not counted on. */
const isOwnSkill = (access: Access): boolean => mayBeClassSkill(access) && access !== "domain";

function reachAt(level: Level, skillId: string, held: number, { task, setup }: Prepared): Reach {
  const { rules } = setup;
  // Every level has a point to spend, and raises a class skill's limit by 1.
  if (!level.classId) return { level, ranks: Math.floor(held + 1), isClassSkill: true };
  const character = readCharacter({ ...setup.character.actor, ...level.fields }, rules);
  const byClass = accessByClass({ rules, skills: [task.skill] }, skillId, character);
  const access = byClass.get(level.classId) ?? "barred";
  const table = own(rules.classTables, level.classId);
  const points = table ? levelPoints({ id: level.classId, table }, character, character.race === "human").total : 1;
  const isClassSkill = isOwnSkill(access);
  const bought = access === "barred" ? 0 : points / (isClassSkill ? 1 : 2);
  const hasFullLimit = [...byClass.values()].some(isOwnSkill);
  const limit = maximumRanks(skillId, character, hasFullLimit) ?? Infinity;
  return { level, ranks: Math.floor(Math.min(held + bought, limit)), isClassSkill };
}

/** A class that has the skill as its own, if there is one, and of those the one that buys the most. */
const bestReach = (levels: readonly Level[], skillId: string, held: number, check: Prepared): Reach | undefined =>
  levels
    .map((level) => reachAt(level, skillId, held, check))
    .sort((a, b) => Number(b.isClassSkill) - Number(a.isClassSkill) || b.ranks - a.ranks)[0];

function buying(ranks: number, skillId: string, { fields, note, classId }: Level, check: Prepared): Change {
  const { character, rules } = check.setup;
  const [key] = entryFor(character.actor.ranks, skillId, rules);
  return {
    id: `ranks ${skillId} ${classId}`,
    group: "level",
    label: `${count(ranks, "rank")} in ${skillName(rules, skillId)}`,
    note,
    actor: withSheet(check, { ...fields, ranks: { ...character.actor.ranks, [key]: ranks } }),
    levelAlone: withSheet(check, fields),
  };
}

/** A total hides its ranks, so they may be at the limit. Only what the limit then allows is sure. */
function ranksBehindTotal(levels: readonly Level[], check: Prepared): Change[] {
  const { character, rules, skillId } = check.setup;
  const best = bestReach(levels, skillId, 0, check);
  if (!best) return [];
  const { level, isClassSkill } = best;
  const atLimit = maximumRanks(skillId, character, isClassSkill) ?? 0;
  if (reachAt(level, skillId, atLimit, check).ranks <= atLimit) return [];
  const levelAlone = withSheet(check, level.fields);
  const label = `1 more rank in ${skillName(rules, skillId)}`;
  const actor = withTotalRaised(check, levelAlone, 1);
  return [{ id: "rank", group: "level", label, note: level.note, actor, levelAlone }];
}

function ownRanks(levels: readonly Level[], check: Prepared): Change[] {
  const { character, rules, skillId, ranks } = check.setup;
  if (!check.task.skill.ability) return [];
  if (ranks === undefined) return isPrinted(check) ? ranksBehindTotal(levels, check) : [];
  const [, held] = entryFor(character.actor.ranks, skillId, rules);
  const reach = bestReach(levels, skillId, held, check);
  return reach && reach.ranks > held ? [buying(reach.ranks, skillId, reach.level, check)] : [];
}

function synergies(levels: readonly Level[], check: Prepared): Change[] {
  const { task, setup } = check;
  const { character, rules } = setup;
  const sources = [...task.skill.modifiers, ...task.bonus].flatMap(({ synergy }) => synergy ?? []);
  return [...new Set(sources.map((id) => canonicalSkill(rules, id)))].flatMap((skillId) => {
    const held = character.ranksIn(skillId);
    if (held === undefined || held >= SYNERGY_RANKS || !rules.skillIds.includes(splitSpecialty(skillId)[0])) return [];
    const reach = bestReach(levels, skillId, held, check);
    // Only the skill itself says whether it is exclusive, and it may not be loaded. Ranks in it show that it is open.
    if (!reach || reach.ranks < SYNERGY_RANKS || !(reach.isClassSkill || held > 0)) return [];
    const change = buying(SYNERGY_RANKS, skillId, reach.level, check);
    return { ...change, note: [change.note, "for its synergy"].filter(Boolean).join(", ") };
  });
}

/** The classes that would meet a limit on who may try: those that it names, and those whose 1st level gives its feat. */
function classesThatMay({ task, setup }: Prepared): string[] {
  const { rules } = setup;
  const firstFeats = (classId: string) => rules.classFeats?.((id) => Number(id === classId)) ?? [];
  return [task, ...(task.standsFor ?? [])]
    .flatMap(({ needs }) => needs.filter(holdsIn(setup)))
    .flatMap(({ classes = [], feat }) => [
      ...classes,
      ...rules.classes.filter((id) => feat && firstFeats(id).includes(feat)),
    ]);
}

export function changesAtNextLevel(check: Prepared): Change[] {
  const { classes } = check.setup.character;
  const ownLevels = classes.size > 0 ? levelsAmong([...classes.keys()], check) : [{ fields: {} }];
  // Another class is advice only for someone whom their own will not let try.
  const newClassIds = check.blocked && classes.size > 0 ? classesThatMay(check).filter((id) => !classes.has(id)) : [];
  const newLevels = levelsAmong(newClassIds, check);
  const levelsAlone = [...ownLevels, ...newLevels].flatMap(({ classId, fields }: Level): Change[] => {
    if (!classId) return [];
    const label = `A level of ${spaced(classId)}`;
    return [{ id: `level ${classId}`, group: "level", label, actor: withSheet(check, fields) }];
  });
  return [
    ...ownRanks(ownLevels, check),
    ...newLevels.flatMap((level) => ownRanks([level], check)),
    ...synergies(ownLevels, check),
    ...levelsAlone,
  ];
}
