import type { Actor, Character } from "../engine/actor.ts";
import type { ArmorKind } from "../engine/classes.ts";
import type { ActiveInfluence } from "../engine/influence.ts";
import { isOfSkill, own, splitSpecialty, toId } from "../engine/names.ts";
import { canonicalSkill, type Rules, skillName } from "../engine/rules.ts";
import { sum } from "../engine/sum.ts";
import { numeral } from "../engine/wording.ts";
import { readArmor } from "./armor.ts";
import { bodyOf, type Frame } from "./body.ts";
import { activeInfluences } from "./influences.ts";
import { mayBeProficient } from "./proficiency.ts";
import { requireActor } from "./require-actor.ts";
import { isOverloaded } from "./speed.ts";
import { notesOnUnknownNames, SKILL_FEATS } from "./unknown-names.ts";

/** What is assumed of an actor who does not say. */
const USUAL_SIZE = "medium";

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
  const classes = new Map<string, number>();
  for (const [name, levels] of Object.entries(actor.classes ?? {})) if (levels) classes.set(toId(name), levels);
  const level = (classId: string): number => classes.get(classId) ?? 0;
  const feats = new Set(actor.feats?.map((name) => featId(name, rules)));
  const classFeats = rules.classFeats?.(level) ?? [];
  const totals = bySkill("a total", rules, notes, actor.totals);
  const ranks = bySkill("ranks", rules, notes, actor.ranks);

  const raceId = actor.race === undefined ? undefined : toId(actor.race);
  const race = own(rules.races, raceId ?? "");
  const size = actor.size ?? race?.size ?? USUAL_SIZE;
  const traits = [...classes.keys()].map((id) => own(rules.classTraits, id));
  const isProficient = (kind: ArmorKind): boolean => mayBeProficient(kind, traits, actor.feats && feats);
  const armor = readArmor("armor", actor.armor, size, rules, isProficient);
  const shield = readArmor("shield", actor.shield, size, rules, isProficient);
  const frame: Frame = { actor, race, size, armor, shield, level };
  const influences = activeInfluences(actor, rules, level, notes);
  const items = influences.filter(({ onSheet }) => onSheet);
  const hasFeatUnder = (active: readonly ActiveInfluence[]) => (id: string) =>
    feats.has(id) || classFeats.includes(id) || active.some(({ entry }) => entry.feat === id);
  const onSheet = bodyOf(frame, items, rules);
  const now = items.length === influences.length ? onSheet : bodyOf(frame, influences, rules, onSheet);
  if (now.load.category !== "light" && actor.abilities?.str === undefined) {
    notes.push("No Strength was given, so the load assumes 10.");
  }
  if (isOverloaded(now)) notes.push(`${numeral(now.carriedPounds)} lb is more than this character's heaviest load.`);

  const sheet: Character = {
    actor,
    race: raceId,
    familiar: actor.familiar === undefined ? undefined : toId(actor.familiar),
    shield,
    totals,
    ranks,
    classes,
    hitDice: actor.hitDice ?? (sum([...classes.values()]) || undefined),
    classSkills: actor.classSkills?.map(skillId) ?? [],
    bonuses: (actor.bonuses ?? []).map(({ skill, value, type, label }, index) => ({
      skill: skillId(skill),
      value,
      type: toId(type ?? "") || "untyped",
      label: label || `Bonus ${index + 1}`,
    })),
    notes,
    level,
    hasFeat: hasFeatUnder(items),
    ranksIn(name) {
      const id = canonicalSkill(rules, name);
      let best: number | undefined;
      for (const [key, value] of ranks) if (isOfSkill(key, id)) best = Math.max(best ?? 0, value);
      if (best !== undefined || (actor.bonus !== undefined && !actor.ranks)) return best;
      for (const key of totals.keys()) if (isOfSkill(key, id)) return undefined;
      return 0;
    },
    ...onSheet,
  };
  const character = now === onSheet ? sheet : { ...sheet, ...now, hasFeat: hasFeatUnder(influences), sheet };
  notes.push(...notesOnUnknownNames(character, feats, rules));
  return character;
}
