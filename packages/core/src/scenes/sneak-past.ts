import { type Attempt, check } from "../checks/check.ts";
import type { Opponent } from "../checks/opponent.ts";
import { type SkillBonus, skillBonus } from "../checks/skill-bonus.ts";
import type { Actor } from "../engine/actor.ts";
import type { Dice } from "../engine/dice.ts";
import { InputError } from "../engine/input-error.ts";
import type { Values } from "../engine/inputs.ts";
import type { Ruling } from "../engine/lines.ts";
import { requireEntries } from "../engine/require.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import type { Skill } from "../engine/skill.ts";
import type { Task } from "../engine/task.ts";
import type { SceneRoll } from "./play.ts";
import * as read from "./read-scene.ts";
import { type Chosen, findContests, harder, unnoticedChances } from "./sneak-odds.ts";
import { type Die, diceOf, rollSneak } from "./sneak-roll.ts";

/** What `sneakPast` needs to know: who sneaks, who watches, and with which skills. */
export interface SneakScene {
  /** The sneakers' opposed task: "move-silently.sneak" when omitted, or another such as "hide.hide". */
  readonly task?: string;
  /** A task that they must also pass, to face sight and sound together. Each input goes to the tasks that have it. */
  readonly secondTask?: string;
  readonly sneakers: readonly read.Participant[];
  /** NPCs, unless an actor's `npc` is false. Their inputs are the sneakers' task's, such as `distanceFeet`. */
  readonly observers: readonly read.Participant[];
  /** The task's inputs, for every pair. A sneaker's override them, and an observer's override both. */
  readonly inputs?: Values;
}

/** One of those who try to pass unnoticed. */
interface Sneaker {
  readonly name: string;
  /** Their check against each observer, and then the same for a second task that is rolled apart. */
  readonly attempts: readonly Attempt[];
  /** Set where they cannot try against some observer, who then notices them. */
  readonly blocked: Ruling | undefined;
  /** Set where they need no check against any observer. */
  readonly automatic: Ruling | undefined;
}

/** The chances of sneaking past, each from 0 to 1. The lists are in the order of the scene. */
interface SneakOdds {
  /** The chance that nobody is noticed. */
  readonly unnoticed: number;
  /** Each sneaker's chance of being noticed, and the chance that nobody is if they stay behind. */
  readonly sneakers: readonly { readonly noticed: number; readonly unnoticedWithout: number }[];
  /** Each observer's chance of noticing someone. */
  readonly observers: readonly { readonly notices: number }[];
  /** The place in the list of the sneaker most often noticed: the first, among equals. Absent if none ever is. */
  readonly weakLink?: number;
}

/** Sneakers against observers, ready to count or to roll. */
export interface SneakPast {
  readonly sneakers: readonly Sneaker[];
  /** `bonus` is against the first task, before distance and the like. */
  readonly observers: readonly { readonly name: string; readonly bonus: SkillBonus }[];
  readonly notes: readonly string[];
  /** The chances of getting by, and who is likeliest to be noticed. */
  odds(): SneakOdds;
  /** `noticedBy` lists, for each sneaker, the observers who noticed them. */
  roll(dice?: Dice): SceneRoll & { readonly unnoticed: boolean; readonly noticedBy: readonly (readonly number[])[] };
}

const SET_BY_OBSERVERS = ["opponentBonus", "opponentNpc"];

/** One of the sneakers' tasks, and the skill that observers set against it. */
interface Sense {
  readonly task: Task;
  readonly opposing: Skill;
}

function readSense(ruleset: Pick<Ruleset, "task" | "skill">, field: string, id: string): Sense {
  const task = ruleset.task(id);
  const { opposed } = task;
  if (!opposed || opposed.onlyIf || task.dc.length > 0 || task.succeeds || task.fixedDie)
    throw new InputError(field, id, 'a task that only an opposed roll decides, such as "hide.hide"');
  return { task, opposing: ruleset.skill(opposed.skill) };
}

/** Leaves out what only the other task takes. An input that neither has stays, to be refused. */
function inputsFor({ task }: Sense, senses: readonly Sense[], inputs: Values): Values {
  const isForOther = (name: string): boolean =>
    !(name in task.inputs) && senses.some((each) => name in each.task.inputs);
  return Object.fromEntries(Object.entries(inputs).filter(([name]) => !isForOther(name)));
}

function sneakOdds(
  sneakers: readonly unknown[],
  observers: readonly unknown[],
  unnoticed: (sneakers: Chosen, observers: Chosen) => number,
): SneakOdds {
  const everyone = (): boolean => true;
  const each = sneakers.map((_, index) => ({
    noticed: 1 - unnoticed((sneaker) => sneaker === index, everyone),
    unnoticedWithout: unnoticed((sneaker) => sneaker !== index, everyone),
  }));
  const worst = Math.max(...each.map(({ noticed }) => noticed));
  // Chances this close differ only by rounding.
  const hair = 1e-12;
  return {
    unnoticed: unnoticed(everyone, everyone),
    sneakers: each,
    observers: observers.map((_, index) => ({ notices: 1 - unnoticed(everyone, (other) => other === index) })),
    ...(worst > hair && { weakLink: each.findIndex(({ noticed }) => noticed > worst - hair) }),
  };
}

/** Several sneakers against several observers. Everyone rolls once for each skill, and each tied pair rerolls by itself. */
export function sneakPast(ruleset: Pick<Ruleset, "task" | "skill">, scene: SneakScene): SneakPast {
  read.requireRuleset(ruleset);
  requireEntries("the scene", scene, ["task", "secondTask", "sneakers", "observers", "inputs"]);
  const sneaking = read.readPeople("sneakers", scene.sneakers, "Sneaker", SET_BY_OBSERVERS);
  const watching = read.readPeople("observers", scene.observers, "Observer", SET_BY_OBSERVERS);
  const inputs = read.readSceneInputs(scene.inputs, SET_BY_OBSERVERS);
  const { task = "move-silently.sneak", secondTask } = scene;
  const senses = [readSense(ruleset, "task", task)];
  if (secondTask !== undefined) senses.push(readSense(ruleset, "secondTask", secondTask));

  // For each sense, each sneaker's attempt against each observer.
  const bySense = senses.map((sense) => {
    const attempt = (given: Values, actor?: Actor, opponent?: Opponent): Attempt =>
      check(sense.task, inputsFor(sense, senses, given), actor, opponent);
    attempt(inputs);
    const watchers = watching.map(({ name, place, actor, inputs: own }) =>
      read.within(place, () => {
        const bonus = skillBonus(sense.opposing, actor);
        const theirs = { opponentNpc: actor.npc ?? true, ...own };
        attempt(theirs);
        return { name, bonus, theirs, opponent: { actor: { ...actor, name }, ruleset } };
      }),
    );
    const attempts = sneaking.map(({ place, actor, inputs: own }) =>
      read.within(place, () =>
        watchers.map(({ theirs, opponent }) => attempt({ ...inputs, ...own, ...theirs }, actor, opponent)),
      ),
    );
    return { ...sense, watchers, attempts };
  });

  const sneakersSkills = senses.map(({ task }) => task.skill);
  const observersSkills = senses.map(({ opposing }) => opposing);
  const rows = diceOf(sneaking, sneakersSkills);
  const columns = diceOf(watching, observersSkills);
  const pairs = rows.map((row) =>
    columns.map((column) => {
      const met = bySense.filter(
        ({ task, opposing }) => task.skill.id === row.skill.id && opposing.id === column.skill.id,
      );
      const attempts = met.map(({ attempts }) => attempts[row.person]?.[column.person] as Attempt);
      return attempts.length > 0 ? attempts.reduce(harder) : undefined;
    }),
  );
  const contests = findContests(pairs, (row) => `sneakers[${rows[row]?.person}]`);

  const sneakers = sneaking.map(({ name }, person): Sneaker => {
    const attempts = pairs
      .filter((_, row) => rows[row]?.person === person)
      .flatMap((row) => row.flatMap((each) => each ?? []));
    const blocked = attempts.find((attempt) => attempt.blocked)?.blocked;
    const automatic = attempts.every((attempt) => attempt.automatic) ? attempts[0]?.automatic : undefined;
    return { name, attempts, blocked, automatic };
  });
  const observers = (bySense[0]?.watchers ?? []).map(({ name, bonus }) => ({ name, bonus }));
  const isOneContest = senses.length > 1 && rows.length === sneaking.length && columns.length === watching.length;

  return {
    sneakers,
    observers,
    notes: [
      ...(isOneContest ? ["The skills are merged, so one roll faces both senses, and the harder check counts."] : []),
      ...read.notesOf(bySense.flatMap(({ attempts }) => attempts.flat())),
    ],
    odds() {
      const unnoticed = unnoticedChances(pairs, contests);
      const byDie =
        (dice: readonly Die[], isChosen: Chosen): Chosen =>
        (index) =>
          isChosen((dice[index] as Die).person);
      return sneakOdds(sneakers, observers, (hasSneaker, hasObserver) =>
        unnoticed(byDie(rows, hasSneaker), byDie(columns, hasObserver)),
      );
    },
    roll(dice) {
      const names = sneakers.map(({ name }) => name);
      return rollSneak(names, { rows, columns, pairs }, dice);
    },
  };
}
