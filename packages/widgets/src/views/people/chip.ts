import { InputError } from "@skillwright/core";
import {
  canonicalSkill,
  describeInfluence,
  type Rules,
  signed,
  skillName,
  splitSpecialty,
  toName,
} from "@skillwright/core/internal";
import { bonusKey, type OwnBonus } from "../../party/member.ts";
import { type ChipEdit, removeOwnBonus, replaceInfluences, switchInfluence, switchOwnBonus } from "./chip-edits.ts";
import type { Holder } from "./member-actor.ts";

/** A condition, a spell or an own bonus that one tap switches. */
export interface Chip {
  readonly key: string;
  readonly name: string;
  readonly summary?: string | undefined;
  readonly isOn: boolean;
  readonly toggle: ChipEdit;
  readonly remove: ChipEdit;
}

/** Undefined for an id that these rules cannot read. */
export function influenceOf(rules: Rules, id: string): ReturnType<typeof describeInfluence> {
  try {
    return describeInfluence(rules, id);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export const influenceName = (rules: Rules, id: string): string =>
  influenceOf(rules, id)?.name ?? `${toName(id)} (unknown)`;

const influenceChip = (rules: Rules, id: string, isOn: boolean): Chip => ({
  key: id,
  name: influenceName(rules, id),
  summary: influenceOf(rules, id)?.summary,
  isOn,
  toggle: switchInfluence(id, !isOn),
  remove: replaceInfluences((each) => each === id),
});

function bonusChip(rules: Rules, bonus: OwnBonus): Chip {
  const { label, skills, value, type, isOn } = bonus;
  const names = skills.map((id) => (id === "all" ? "all skills" : skillName(rules, canonicalSkill(rules, id))));
  return {
    key: bonusKey(bonus),
    name: `${label} (${signed(value)} ${[...new Set(names)].join(", ")})`,
    summary: type,
    isOn,
    toggle: switchOwnBonus(bonus, !isOn),
    remove: removeOwnBonus(bonus),
  };
}

/** In order of name, so that a chip keeps its place when it is switched. With a skill, spare bonuses to others are left out. */
export function chipsOf(rules: Rules, holder: Holder, skillId?: string): Chip[] {
  const { actor, switchedOff = [], ownBonuses = [] } = holder;
  const reaches = (id: string): boolean => id === "all" || splitSpecialty(canonicalSkill(rules, id))[0] === skillId;
  const bonuses = ownBonuses.filter(({ isOn, skills }) => isOn || !skillId || skills.some(reaches));
  return [
    ...(actor.affectedBy ?? []).map((id) => influenceChip(rules, id, true)),
    ...switchedOff.map((id) => influenceChip(rules, id, false)),
    ...bonuses.map((bonus) => bonusChip(rules, bonus)),
  ].sort((a, b) => a.name.localeCompare(b.name));
}

/** What is on, in words, where there is no room for chips. */
export const switchedOn = (rules: Rules, holders: readonly Holder[]): string =>
  holders
    .flatMap((holder) => chipsOf(rules, holder))
    .flatMap(({ isOn, name }) => (isOn ? name : []))
    .join(", ");

/** The items of a sheet, by name. One that is unknown, or not always at work, is in no figure. */
export function itemsOf(rules: Rules, holders: readonly Holder[]): Record<"counted" | "notCounted", string[]> {
  const ids = [...new Set(holders.flatMap(({ actor }) => actor.magicItems ?? []))];
  const isCounted = (id: string): boolean => influenceOf(rules, id)?.fields.includes("magicItems") ?? false;
  const namesOf = (listed: readonly string[]): string[] => listed.map((id) => influenceName(rules, id));
  return { counted: namesOf(ids.filter(isCounted)), notCounted: namesOf(ids.filter((id) => !isCounted(id))) };
}
