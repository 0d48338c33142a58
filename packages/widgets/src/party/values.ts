// A character as values that change one by one, each under a path such as "totals/hide". Stored times name these paths.
import type { Actor } from "@skillwright/core";
import { ACTOR_FIELDS, isActorField } from "@skillwright/core/internal";
import { fingerprint, isSame } from "../storage/ids.ts";
import { bonusKey, type Member, type OwnBonus } from "./member.ts";

/** Undefined stands for a value that is taken away. */
export type Values = ReadonlyMap<string, unknown>;

/** An entry of the catalogue, with each id that it has among those that are on and those that are off. */
export interface Switched {
  readonly on: readonly string[];
  readonly off: readonly string[];
}

type Pairs = readonly (readonly [key: string, value: unknown])[];

/** One kind of value. Its name is the first half of a path. */
interface Part {
  pairsOf(member: Member): Pairs;
  withPairs(member: Member, pairs: Pairs): Member;
}

const isEmpty = (value: unknown): boolean =>
  value === undefined || (typeof value === "object" && Object.keys(value ?? {}).length === 0);

/** An empty list or table is left out. */
export function withKey<T extends object>(whole: T, key: keyof T, value: unknown): T {
  const { [key]: _, ...rest } = whole;
  return (isEmpty(value) ? rest : { ...whole, [key]: value }) as T;
}

const withField = (member: Member, name: keyof Actor, value: unknown): Member => ({
  ...member,
  actor: withKey(member.actor, name, value),
});

/** A list may hold one thing twice, so each key has all of its copies. */
function grouped<T>(items: readonly T[] | undefined, keyOf: (item: T) => string): [string, T[]][] {
  const groups = new Map<string, T[]>();
  for (const item of items ?? []) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups];
}

const ungrouped = (pairs: Pairs): unknown[] => pairs.flatMap(([, group]) => group);

/** "negative-level:2" and "negative-level:3" are two figures for one value. */
const entryKey = (id: string): string => id.replace(/:\d+$/, "");

const single = (name: keyof Actor): Part => ({
  pairsOf: ({ actor }) => (actor[name] === undefined ? [] : [["", actor[name]]]),
  withPairs: (member, [pair]) => withField(member, name, pair?.[1]),
});

const table = (name: keyof Actor): Part => ({
  pairsOf: ({ actor }) => Object.entries(actor[name] ?? {}),
  withPairs: (member, pairs) => withField(member, name, Object.fromEntries(pairs)),
});

const list = <T>(name: keyof Actor, keyOf: (item: T) => string): Part => ({
  pairsOf: ({ actor }) => grouped(actor[name] as readonly T[] | undefined, keyOf),
  withPairs: (member, pairs) => withField(member, name, ungrouped(pairs)),
});

function partOfField(name: keyof Actor): Part {
  const { kind } = ACTOR_FIELDS[name];
  if (kind === "table") return table(name);
  if (kind === "bonuses") return list<object>(name, (bonus) => fingerprint({ ...bonus, value: undefined }));
  return kind === "ids" || kind === "influences" ? list(name, entryKey) : single(name);
}

const affectedBy: Part = {
  pairsOf({ actor: { affectedBy: on = [] }, switchedOff: off = [] }) {
    const [onByKey, offByKey] = [new Map(grouped(on, entryKey)), new Map(grouped(off, entryKey))];
    const keys = new Set([...onByKey.keys(), ...offByKey.keys()]);
    return [...keys].map((key) => [key, { on: onByKey.get(key) ?? [], off: offByKey.get(key) ?? [] }]);
  },
  withPairs(member, pairs) {
    const idsThatAre = (side: keyof Switched): string[] => pairs.flatMap(([, entry]) => (entry as Switched)[side]);
    return withKey(withField(member, "affectedBy", idsThatAre("on")), "switchedOff", idsThatAre("off"));
  },
};

/** The class that a character began in is the first key of `classes`. */
const firstClass: Part = {
  pairsOf: ({ actor }) => Object.keys(actor.classes ?? {}).flatMap((id, place) => (place === 0 ? [["", id]] : [])),
  withPairs(member, [pair]) {
    const levels = Object.entries(member.actor.classes ?? {});
    const first = levels.filter(([id]) => id === pair?.[1]);
    return withField(member, "classes", Object.fromEntries([...first, ...levels]));
  },
};

const inputs: Part = {
  pairsOf: (member) =>
    Object.entries(member.inputs ?? {}).flatMap(([skill, values]) =>
      Object.entries(values).map(([name, value]) => [`${skill}/${name}`, value] as const),
    ),
  withPairs(member, pairs) {
    const bySkill = grouped(pairs, ([key]) => splitPath(key)[0]).map(([skill, ofSkill]) => [
      skill,
      Object.fromEntries(ofSkill.map(([key, value]) => [splitPath(key)[1], value])),
    ]);
    return withKey(member, "inputs", Object.fromEntries(bySkill));
  },
};

// The path of a value that was taken away goes into links, so free text is keyed by its fingerprint.
const notes: Part = {
  pairsOf: (member) => grouped(member.notes, fingerprint),
  withPairs: (member, pairs) => withKey(member, "notes", ungrouped(pairs)),
};

export const ownBonusKey = (bonus: Pick<OwnBonus, "label" | "skills">): string => fingerprint(bonusKey(bonus));

const keysThatAreOn = ({ ownBonuses = [] }: Member): string[] => ownBonuses.filter(({ isOn }) => isOn).map(ownBonusKey);

function withOwnBonuses(member: Member, bonuses: readonly Omit<OwnBonus, "isOn">[], onKeys: string[]): Member {
  const switched = bonuses.map((bonus) => ({ ...bonus, isOn: onKeys.includes(ownBonusKey(bonus)) }));
  return withKey(member, "ownBonuses", switched);
}

// A bonus and its switch are two values, so the DM can change one while a player changes the other.
const ownBonuses: Part = {
  pairsOf: (member) =>
    grouped(
      member.ownBonuses?.map(({ isOn: _, ...bonus }) => bonus),
      ownBonusKey,
    ),
  withPairs: (member, pairs) => withOwnBonuses(member, ungrouped(pairs) as OwnBonus[], keysThatAreOn(member)),
};

const ownBonusIsOn: Part = {
  pairsOf: (member) => keysThatAreOn(member).map((key) => [key, true]),
  withPairs: (member, pairs) => withOwnBonuses(member, member.ownBonuses ?? [], [...new Map(pairs).keys()]),
};

/** A part comes after any that it depends on. */
const PARTS: Readonly<Record<string, Part>> = {
  ...Object.fromEntries(
    Object.keys(ACTOR_FIELDS).flatMap((name) => (isActorField(name) ? [[name, partOfField(name)]] : [])),
  ),
  affectedBy,
  firstClass,
  inputs,
  notes,
  ownBonuses,
  ownBonusIsOn,
};

const pathOf = (part: string, key: string): string => (key ? `${part}/${key}` : part);

export function splitPath(path: string): [part: string, key: string] {
  const [part = "", ...key] = path.split("/");
  return [part, key.join("/")];
}

export const valuesOf = (member: Member): Values =>
  new Map(
    Object.entries(PARTS).flatMap(([name, part]) =>
      part.pairsOf(member).map(([key, value]) => [pathOf(name, key), value] as const),
    ),
  );

export function withValues(start: Member, changes: Values): Member {
  return Object.entries(PARTS).reduce((member, [name, part]) => {
    const own = [...changes].filter(([path]) => splitPath(path)[0] === name);
    if (own.length === 0) return member;
    const all = new Map([...part.pairsOf(member), ...own.map(([path, value]) => [splitPath(path)[1], value] as const)]);
    const pairs = [...all].filter(([, value]) => value !== undefined);
    return part.withPairs(member, pairs);
  }, start);
}

/** The changes that lead from one set of values to another. */
export function changesBetween(before: Values, after: Values): Values {
  const paths = [...new Set([...after.keys(), ...before.keys()])];
  return new Map(
    paths.filter((path) => !isSame(before.get(path), after.get(path))).map((path) => [path, after.get(path)]),
  );
}

/** Makes in `current` the changes that lead from `before` to `after`, and leaves the rest of it alone. */
export const withChangesBetween = (before: Member, after: Member, current: Member): Member =>
  withValues(current, changesBetween(valuesOf(before), valuesOf(after)));
