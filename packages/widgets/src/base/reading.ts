import { type Actor, type Attempt, check, InputError, type Odds, readInput, type Task } from "@skillwright/core";
import { explainError } from "./problems.ts";
import type { Dice, Entries, Entry, Reading } from "./view.ts";

export const ACTOR_FIELDS: readonly string[] = [
  "name",
  "npc",
  "bonus",
  "totals",
  "ranks",
  "abilities",
  "race",
  "size",
  "quadruped",
  "heightInches",
  "classes",
  "classSkills",
  "feats",
  "familiar",
  "armor",
  "shield",
  "carriedPounds",
  "speed",
  "climbSpeed",
  "swimSpeed",
  "bonuses",
] satisfies (keyof Actor)[];

/** A flag is on when its attribute is bare, and off when it says "false". */
export const isOn = (entry: Entry | undefined): boolean => Boolean(entry?.value ?? (entry && entry.text !== "false"));

export function entryValue(task: Task, name: string, { text, value, units }: Entry): unknown {
  if (text === undefined) return value;
  const isFlag = task.inputs[name]?.kind === "flag" || name === "npc" || name === "quadruped";
  if (!text.trim()) return isFlag || value;
  return readInput(task, name, text, { units });
}

/** Text that is no number is passed on as it is, for the core to name in its error. */
export const dieOf = (entry: Entry | undefined): number | undefined =>
  (entry?.text?.trim()
    ? /^\s*\+?\d+\s*$/.test(entry.text)
      ? Number(entry.text)
      : entry.text
    : entry?.value) as number;

function resultOf(attempt: Attempt, entries: Entries, { taken, rerolls = [] }: Dice): Reading["result"] {
  const die = dieOf(entries.get("die"));
  const opponentDie = dieOf(entries.get("opponentDie"));
  if (die === undefined) {
    const take = taken && attempt.take(taken, { opponentDie });
    return take?.blocked ? undefined : take;
  }
  const lacksDie = attempt.opponent && opponentDie === undefined;
  const result = attempt.resolve({ die, opponentDie: lacksDie ? 1 : opponentDie });
  if (lacksDie) return { die, total: result.total } as Reading["result"];
  const faces = [die, opponentDie, ...rerolls.flat()];
  return result.outcome.id === "tie" && rerolls.length > 0
    ? attempt.roll({ roll: () => faces.shift() as number })
    : result;
}

const lastChecks = new WeakMap<Task, readonly [key: string, attempt: Attempt]>();

/** A roll or an opened panel draws again with nothing changed, so the last attempt, and its odds, are kept. */
function checkOnce(task: Task, inputs: Reading["inputs"], actor: Actor): Attempt {
  const key = JSON.stringify([inputs, actor]);
  const last = lastChecks.get(task);
  if (last?.[0] === key) return last[1];
  const checked = check(task, inputs, actor);
  let odds: Odds | undefined;
  const attempt = { ...checked, odds: () => (odds ??= checked.odds()) };
  lastChecks.set(task, [key, attempt]);
  return attempt;
}

/** Reads the entries that one task uses, and works out the check if all of them are sound. */
export function readEntries(task: Task, entries: Entries, dice: Dice, errors: Reading["errors"]): Reading {
  const inputs: Record<string, never> = {};
  const actor: Record<string, unknown> = {};
  const reading: Reading = { task, inputs, actor, errors };
  const trying = (name: string | undefined, step: () => void): void => {
    try {
      step();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const at = name ?? error.field;
      errors.set(at, explainError(error, entries.get(at)));
    }
  };
  for (const [name, entry] of entries) {
    // The builder's fields are parts of one list, as in "ranks.jump".
    const [field = "", part] = name.split(".");
    const target = Object.hasOwn(task.inputs, name) ? inputs : ACTOR_FIELDS.includes(field) && actor;
    if (!target) continue;
    trying(name, () => {
      const figure = entry.text?.trim() || entry.value;
      // An emptied box takes its part out of the list: a missing score is not a score of 0.
      if (part && figure === undefined) {
        const { [part]: _, ...rest } = { ...(target[field] as Record<string, unknown>) };
        target[field] = rest;
        return;
      }
      const value = entryValue(task, field, part ? { text: `${part} ${figure}` } : entry);
      if (value !== undefined) target[field] = part ? { ...(target[field] as object), ...value } : value;
    });
  }
  if (errors.size === 0) {
    trying(undefined, () => {
      const attempt = checkOnce(task, inputs, actor);
      reading.result = resultOf(attempt, entries, dice);
      reading.attempt = attempt;
    });
  }
  return reading;
}
