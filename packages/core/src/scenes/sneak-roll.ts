// The dice of a sneak, and how they are thrown.
import type { Attempt } from "../checks/check.ts";
import type { Dice } from "../engine/dice.ts";
import type { Skill } from "../engine/skill.ts";
import { listOf } from "../engine/wording.ts";
import { diceNeeded } from "./chances.ts";
import { type SceneRoll, startPlay } from "./play.ts";
import type { Person } from "./read-scene.ts";
import type { Pairs } from "./sneak-odds.ts";

/** Everyone throws one die for each skill that they use. So where a ruleset merges two skills, one die serves both. */
export interface Die {
  readonly person: number;
  readonly name: string;
  readonly skill: Skill;
}

/** The sneakers' dice are the rows, and the observers' the columns. */
interface Table {
  readonly rows: readonly Die[];
  readonly columns: readonly Die[];
  readonly pairs: Pairs;
}

interface SneakRoll extends SceneRoll {
  readonly unnoticed: boolean;
  readonly noticedBy: number[][];
}

export function diceOf(people: readonly Person[], skills: readonly Skill[]): Die[] {
  const distinct = [...new Map(skills.map((skill) => [skill.id, skill])).values()];
  return distinct.flatMap((skill) => people.map(({ name }, person) => ({ person, name, skill })));
}

export function rollSneak(names: readonly string[], { rows, columns, pairs }: Table, dice?: Dice): SneakRoll {
  const play = startPlay(dice);
  const throwIfNeeded = (side: readonly Die[], isNeeded: (index: number) => boolean): (number | undefined)[] => {
    const hasTwoSkills = side.some(({ skill }) => skill !== side[0]?.skill);
    return side.map(({ name, skill }, index) =>
      isNeeded(index) ? play.throwDie(name, hasTwoSkills ? ` for ${skill.name}` : "") : undefined,
    );
  };
  const needs = (attempt: Attempt | undefined, whose: "own" | "opposing"): boolean =>
    attempt !== undefined && diceNeeded(attempt)[whose];
  const ownDice = throwIfNeeded(rows, (row) => columns.some((_, column) => needs(pairs[row]?.[column], "own")));
  const opposingDice = throwIfNeeded(columns, (column) => pairs.some((row) => needs(row[column], "opposing")));

  const noticers = names.map(() => new Set<number>());
  for (const [row, sneaker] of rows.entries()) {
    for (const [column, { name: against, person }] of columns.entries()) {
      const attempt = pairs[row]?.[column];
      if (!attempt) continue;
      // Where the observer throws no die, nothing else in the sentence names them.
      const label = needs(attempt, "opposing") ? "" : `Against ${against}`;
      const step = play.settle(attempt, sneaker.name, {
        label,
        against,
        own: ownDice[row],
        opposing: opposingDice[column],
      });
      play.add(step);
      if (!step.success) noticers[sneaker.person]?.add(person);
    }
  }
  const noticedBy = noticers.map((observers) => [...observers].sort((a, b) => a - b));
  const noticed = names.filter((_, index) => noticedBy[index]?.length);
  const text = `${listOf(noticed) || "Nobody"} ${noticed.length > 1 ? "are" : "is"} noticed.`;
  return { steps: play.steps, text, unnoticed: noticed.length === 0, noticedBy };
}
