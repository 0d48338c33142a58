// The changes that chips make. Each works on whatever is stored when it runs, which another tab may have changed.
import type { OwnBonus } from "../party/format.ts";
import type { Holder } from "./member-actor.ts";

export type Edit = (holder: Holder) => Holder;

const withLists = (holder: Holder, affectedBy: readonly string[], switchedOff: readonly string[]): Holder => ({
  ...holder,
  actor: { ...holder.actor, affectedBy },
  switchedOff,
});

/** One copy goes, since two negative levels may be listed as two. */
const without = (ids: readonly string[], id: string): readonly string[] =>
  ids.filter((_, index) => index !== ids.indexOf(id));

export const switchInfluence =
  (id: string, isOn: boolean): Edit =>
  (holder) => {
    const [on, off] = [holder.actor.affectedBy ?? [], holder.switchedOff ?? []];
    if (!(isOn ? off : on).includes(id)) return holder;
    return isOn ? withLists(holder, [...on, id], without(off, id)) : withLists(holder, without(on, id), [...off, id]);
  };

/** Takes away each id that `isMeant`, whether it is on or off, and switches on those that are `added`. */
export const replaceInfluences =
  (isMeant: (id: string) => boolean, ...added: string[]): Edit =>
  (holder) => {
    const others = (ids: readonly string[] = []): string[] => ids.filter((id) => !isMeant(id));
    return withLists(holder, [...others(holder.actor.affectedBy), ...added], others(holder.switchedOff));
  };

/** Two own bonuses with one key are the same chip. */
export const bonusKey = ({ label, skills }: OwnBonus): string => `${label.toLowerCase()}: ${skills.join()}`;

export const removeOwnBonus =
  (bonus: OwnBonus): Edit =>
  (holder) => ({ ...holder, ownBonuses: (holder.ownBonuses ?? []).filter((old) => bonusKey(old) !== bonusKey(bonus)) });

/** Adds a bonus, or takes the place of the same one. */
export const setOwnBonus =
  (bonus: OwnBonus): Edit =>
  (holder) => ({ ...holder, ownBonuses: [...(removeOwnBonus(bonus)(holder).ownBonuses ?? []), bonus] });

export const switchAllOff: Edit = (holder) => ({
  ...withLists(holder, [], [...(holder.switchedOff ?? []), ...(holder.actor.affectedBy ?? [])]),
  ownBonuses: (holder.ownBonuses ?? []).map((bonus) => ({ ...bonus, isOn: false })),
});
