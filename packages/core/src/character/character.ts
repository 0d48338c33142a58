import type { Ability, Actor, Character } from "../engine/actor.ts";
import { own, splitSpecialty, toId } from "../engine/names.ts";
import { canonicalSkill, type Rules, skillName } from "../engine/rules.ts";
import { isOfSkill } from "../engine/specialties.ts";
import { readArmor } from "./armor.ts";
import { loadLimits, loadOf, reducedSpeed } from "./load.ts";
import { requireActor } from "./require-actor.ts";
import { notesOnUnknownNames, SKILL_FEATS } from "./unknown-names.ts";

const STAGGERING_SPEED = 5;
/** What is assumed of an actor who does not say. */
const USUAL = { score: 10, size: "medium", speed: 30 } as const;

function bySkill(kind: string, rules: Rules, notes: string[], table: Actor["ranks"] = {}): Map<string, number> {
  const values = new Map<string, number>();
  for (const [name, value] of Object.entries(table)) {
    if (value === undefined) continue;
    const id = canonicalSkill(rules, toId(name));
    const other = values.get(id);
    if (other !== undefined)
      notes.push(`${skillName(rules, id)} was given ${kind} under two names: the better counts.`);
    values.set(id, Math.max(value, other ?? value));
  }
  return values;
}

function featId(name: string, rules: Rules): string {
  const id = toId(name);
  const [feat, skill] = splitSpecialty(id);
  return skill && SKILL_FEATS.includes(feat) ? `${feat}:${canonicalSkill(rules, skill)}` : id;
}

/** Checks an actor, and works out what the rules ask about them. */
export function readCharacter(actor: Actor, rules: Rules): Character {
  requireActor(actor);
  const notes: string[] = [];
  const skillId = (name: string): string => canonicalSkill(rules, toId(name));
  const score = (ability: Ability): number => actor.abilities?.[ability] ?? USUAL.score;
  const classes = new Map<string, number>();
  for (const [name, levels] of Object.entries(actor.classes ?? {})) if (levels) classes.set(toId(name), levels);
  const level = (classId: string): number => classes.get(classId) ?? 0;
  const feats = new Set(actor.feats?.map((name) => featId(name, rules)));
  const classFeats = rules.classFeats?.(level) ?? [];
  const totals = bySkill("a total", rules, notes, actor.totals);
  const ranks = bySkill("ranks", rules, notes, actor.ranks);

  const raceId = actor.race === undefined ? undefined : toId(actor.race);
  const race = own(rules.races, raceId ?? "");
  const size = actor.size ?? race?.size ?? USUAL.size;
  const armor = readArmor("armor", actor.armor, size, rules);
  const shield = readArmor("shield", actor.shield, size, rules);
  const carriedPounds = actor.carriedPounds ?? (armor?.pounds ?? 0) + (shield?.pounds ?? 0);
  // With neither a Strength nor a weight given, an assumed 10 should not weigh anyone down.
  const loadKnown = actor.carriedPounds !== undefined || actor.abilities?.str !== undefined;
  const load = loadOf(loadKnown ? carriedPounds : 0, loadLimits(score("str"), size, actor.quadruped ?? false));
  const fullSpeed = (race?.speed ?? USUAL.speed) + (rules.classSpeed?.({ level, armor, shield, load }) ?? 0);
  const burdened = load.category !== "light" || (armor !== undefined && armor.category !== "light");
  let speed = burdened && !race?.unslowed ? reducedSpeed(fullSpeed) : fullSpeed;
  if (load.category === "overloaded") speed = STAGGERING_SPEED;
  if (load.category === "immovable") speed = 0;
  if (load.category !== "light" && actor.abilities?.str === undefined) {
    notes.push("No Strength was given, so the load assumes 10.");
  }
  if (speed <= STAGGERING_SPEED) notes.push(`${carriedPounds} lb is more than this character's heaviest load.`);

  const character: Character = {
    actor,
    race: raceId,
    familiar: actor.familiar === undefined ? undefined : toId(actor.familiar),
    size,
    speed: actor.speed ?? speed,
    slowed: speed < fullSpeed,
    armor,
    shield,
    carriedPounds,
    load,
    totals,
    ranks,
    classes,
    classSkills: actor.classSkills?.map(skillId) ?? [],
    bonuses: (actor.bonuses ?? []).map(({ skill, value, type, label }, index) => ({
      skill: skillId(skill),
      value,
      type: toId(type ?? "") || "untyped",
      label: label || `Bonus ${index + 1}`,
    })),
    notes,
    score,
    modifier: (ability) => Math.floor((score(ability) - 10) / 2),
    level,
    hasFeat: (id) => feats.has(id) || classFeats.includes(id),
    ranksIn(name) {
      const id = canonicalSkill(rules, name);
      let best: number | undefined;
      for (const [key, value] of ranks) if (isOfSkill(key, id)) best = Math.max(best ?? 0, value);
      if (best !== undefined || (actor.bonus !== undefined && !actor.ranks)) return best;
      for (const key of totals.keys()) if (isOfSkill(key, id)) return undefined;
      return 0;
    },
  };
  notes.push(...notesOnUnknownNames(character, feats, rules));
  return character;
}
