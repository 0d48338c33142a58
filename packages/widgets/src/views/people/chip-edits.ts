// The changes that chips make. Each works on whatever is stored when it runs, which another tab may have changed.
import { bonusKey, type OwnBonus } from "../../party/member.ts";
import { withKey } from "../../party/values.ts";
import type { Holder } from "./member-actor.ts";

export type ChipEdit = <Whole extends Holder>(holder: Whole) => Whole;

const withLists = <Whole extends Holder>(holder: Whole, on: readonly string[], off: readonly string[]): Whole =>
  withKey({ ...holder, actor: withKey(holder.actor, "affectedBy", on) }, "switchedOff", off);

/** One copy goes, since two negative levels may be listed as two. */
const without = (ids: readonly string[], id: string): readonly string[] =>
  ids.filter((_, index) => index !== ids.indexOf(id));

export const switchInfluence =
  (id: string, isOn: boolean): ChipEdit =>
  (holder) => {
    const [on, off] = [holder.actor.affectedBy ?? [], holder.switchedOff ?? []];
    if (!(isOn ? off : on).includes(id)) return holder;
    return isOn ? withLists(holder, [...on, id], without(off, id)) : withLists(holder, without(on, id), [...off, id]);
  };

/** Takes away each id that `isMeant`, whether it is on or off, and switches on those that are `added`. */
export const replaceInfluences =
  (isMeant: (id: string) => boolean, ...added: string[]): ChipEdit =>
  (holder) => {
    const others = (ids: readonly string[] = []): string[] => ids.filter((id) => !isMeant(id));
    return withLists(holder, [...others(holder.actor.affectedBy), ...added], others(holder.switchedOff));
  };

const otherBonuses = ({ ownBonuses = [] }: Holder, bonus: OwnBonus): OwnBonus[] =>
  ownBonuses.filter((old) => bonusKey(old) !== bonusKey(bonus));

export const removeOwnBonus =
  (bonus: OwnBonus): ChipEdit =>
  (holder) =>
    withKey(holder, "ownBonuses", otherBonuses(holder, bonus));

/** Adds a bonus, or takes the place of the same one. */
export const setOwnBonus =
  (bonus: OwnBonus): ChipEdit =>
  (holder) => ({ ...holder, ownBonuses: [...otherBonuses(holder, bonus), bonus] });

const withSwitches = <Whole extends Holder>(holder: Whole, isOn: (bonus: OwnBonus) => boolean): Whole =>
  withKey(
    holder,
    "ownBonuses",
    holder.ownBonuses?.map((bonus) => ({ ...bonus, isOn: isOn(bonus) })),
  );

export const switchOwnBonus =
  (bonus: OwnBonus, isOn: boolean): ChipEdit =>
  (holder) =>
    withSwitches(holder, (each) => (bonusKey(each) === bonusKey(bonus) ? isOn : each.isOn));

export const switchAllOff: ChipEdit = (holder) =>
  withSwitches(withLists(holder, [], [...(holder.switchedOff ?? []), ...(holder.actor.affectedBy ?? [])]), () => false);
