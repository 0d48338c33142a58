// Finding a chip to add, and taking back the removal of one.
import { type InfluenceDescription, InputError } from "@skillwright/core";
import {
  canonicalSkill,
  influencesIn,
  type Rules,
  readActorField,
  splitSpecialty,
  toId,
} from "@skillwright/core/internal";
import type { Member } from "../../party/member.ts";
import { changesBetween, valuesOf, withValues } from "../../party/values.ts";
import { chipsOf, influenceOf } from "./chip.ts";
import { type ChipEdit, replaceInfluences } from "./chip-edits.ts";
import type { Holder } from "./member-actor.ts";

/** The entries that have every word: first those whose name starts so, and last those that only do such a thing. */
export function findInfluences(rules: Rules, query: string): InfluenceDescription[] {
  const wanted = toId(query);
  if (!wanted) return [];
  const hasWords = (text: string): boolean => wanted.split("-").every((word) => `-${toId(text)}`.includes(`-${word}`));
  const all = influencesIn(rules);
  return [
    ...new Set([
      ...all.filter(({ id }) => id.startsWith(wanted)).sort((a, b) => a.id.length - b.id.length),
      ...all.filter(({ name }) => hasWords(name)),
      ...all.filter(({ name, summary }) => hasWords(`${name} ${summary}`)),
    ]),
  ];
}

/** What comes up most at a table, and needs no figure. */
const USUAL_IDS = ["rage", "fatigued", "shaken", "sickened", "entangled", "invisibility"];

/** Those that someone does not have yet, to be one tap from being on. */
export function usualInfluences(rules: Rules, holder: Holder): InfluenceDescription[] {
  const held = chipsOf(rules, holder).map(({ key }) => key);
  return USUAL_IDS.filter((id) => !held.includes(id)).flatMap((id) => influenceOf(rules, id) ?? []);
}

/** A new figure takes the place of the entry's old one. An entry for a skill can stand once for each. */
export function addInfluence(rules: Rules, entry: InfluenceDescription, id: string): ChipEdit {
  const isSame = (old: string): boolean => {
    const oldId = influenceOf(rules, old)?.id ?? old;
    return entry.parameter?.kind === "skill" ? oldId === id : splitSpecialty(oldId)[0] === entry.id;
  };
  return replaceInfluences(isSame, id);
}

/** Empty unless every name is a skill's. */
export function readSkills(rules: Rules, text: string): readonly string[] {
  if (/^all( skills)?$/i.test(text.trim())) return ["all"];
  const isSkill = (id: string): boolean => rules.skillIds.includes(splitSpecialty(canonicalSkill(rules, id))[0]);
  try {
    const ids = readActorField("classSkills", text, undefined, rules) as readonly string[];
    return ids.every(isSkill) ? ids : [];
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** What an edit takes away, as a character who has nothing else. */
export const takenAwayBy = (edit: ChipEdit, owner: Member): Member =>
  withValues({ id: "", actor: {} }, changesBetween(valuesOf(edit(owner)), valuesOf(owner)));

export const puttingBack =
  (takenAway: Member): ChipEdit =>
  (holder) => {
    const { id: _, ...whole } = withValues({ id: "", ...holder }, valuesOf(takenAway));
    return { ...holder, ...whole };
  };
