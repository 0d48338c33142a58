import { type Attempt, check } from "../checks/check.ts";
import { type SkillBonus, skillBonus } from "../checks/skill-bonus.ts";
import type { Dice } from "../engine/dice.ts";
import { InputError } from "../engine/input-error.ts";
import type { Values } from "../engine/inputs.ts";
import type { Ruling } from "../engine/lines.ts";
import { requireEntries } from "../engine/require.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { listOf } from "../engine/wording.ts";
import { diceNeeded } from "./chances.ts";
import { type SceneRoll, startPlay } from "./play.ts";
import * as read from "./read-scene.ts";
import { findContests, unnoticedChances } from "./sneak-odds.ts";

export interface SneakScene {
  /** The sneakers' opposed task: "move-silently.sneak" when omitted, or another such as "hide.hide". */
  readonly task?: string;
  readonly sneakers: readonly read.Participant[];
  /** NPCs, unless an actor's `npc` is false. Their inputs are the sneakers' task's, such as `distanceFeet`. */
  readonly observers: readonly read.Participant[];
  /** The task's inputs, for every pair. A sneaker's override them, and an observer's override both. */
  readonly inputs?: Values;
}

interface Sneaker {
  readonly name: string;
  /** Their check against each observer. */
  readonly attempts: readonly Attempt[];
  /** Set where they cannot try against some observer, who then notices them. */
  readonly blocked: Ruling | undefined;
  /** Set where they need no check against any observer. */
  readonly automatic: Ruling | undefined;
}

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

export interface SneakPast {
  readonly sneakers: readonly Sneaker[];
  /** `bonus` is before distance and the like. */
  readonly observers: readonly { readonly name: string; readonly bonus: SkillBonus }[];
  readonly notes: readonly string[];
  odds(): SneakOdds;
  /** `noticedBy` lists, for each sneaker, the observers who noticed them. */
  roll(dice?: Dice): SceneRoll & { readonly unnoticed: boolean; readonly noticedBy: readonly (readonly number[])[] };
}

const SET_BY_OBSERVERS = ["opponentBonus", "opponentNpc"];

function rollScene({ sneakers, observers }: Pick<SneakPast, "sneakers" | "observers">, dice?: Dice) {
  const play = startPlay(dice);
  const ownDice = sneakers.map(({ name, attempts }) =>
    attempts.some((attempt) => diceNeeded(attempt).own) ? play.throwDie(name) : undefined,
  );
  const opposingDice = observers.map(({ name }, index) =>
    sneakers.some(({ attempts }) => diceNeeded(attempts[index] as Attempt).opposing) ? play.throwDie(name) : undefined,
  );
  const noticedBy = sneakers.map(({ name, attempts }, sneaker) =>
    attempts.flatMap((attempt, observer) => {
      const against = observers[observer]?.name as string;
      const [own, opposing] = [ownDice[sneaker], opposingDice[observer]];
      // Where the observer throws no die, nothing else in the sentence names them.
      const label = diceNeeded(attempt).opposing ? "" : `Against ${against}`;
      const step = play.settle(attempt, name, { label, against, own, opposing });
      play.add(step);
      return step.success ? [] : observer;
    }),
  );
  const noticed = sneakers.filter((_, index) => noticedBy[index]?.length).map(({ name }) => name);
  const text = `${listOf(noticed) || "Nobody"} ${noticed.length > 1 ? "are" : "is"} noticed.`;
  return { steps: play.steps, text, unnoticed: noticed.length === 0, noticedBy };
}

/** Several sneakers against several observers. Everyone rolls once, and each tied pair rerolls by itself. */
export function sneakPast(ruleset: Pick<Ruleset, "task" | "skill">, scene: SneakScene): SneakPast {
  read.requireRuleset(ruleset);
  requireEntries("the scene", scene, ["task", "sneakers", "observers", "inputs"]);
  const sneaking = read.readPeople("sneakers", scene.sneakers, "Sneaker", SET_BY_OBSERVERS);
  const watching = read.readPeople("observers", scene.observers, "Observer", SET_BY_OBSERVERS);
  const inputs = read.readSceneInputs(scene.inputs, SET_BY_OBSERVERS);
  const { task: id = "move-silently.sneak" } = scene;
  const task = ruleset.task(id);
  const { opposed } = task;
  if (!opposed || opposed.onlyIf || task.dc.length > 0 || task.succeeds || task.fixedDie)
    throw new InputError("task", id, 'a task that only an opposed roll decides, such as "hide.hide"');
  const skill = ruleset.skill(opposed.skill);
  check(task, inputs);

  const watchers = watching.map(({ name, place, actor, inputs: own }) =>
    read.within(place, () => {
      const bonus = skillBonus(skill, actor);
      const theirs = { opponentBonus: bonus.total, opponentNpc: actor.npc ?? true, ...own };
      check(task, theirs);
      return { name, bonus, theirs };
    }),
  );
  const sneakers = sneaking.map(({ name, place, actor, inputs: own }): Sneaker => {
    const attempts = read.within(place, () =>
      watchers.map(({ theirs }) => check(task, { ...inputs, ...own, ...theirs }, actor)),
    );
    const blocked = attempts.find((attempt) => attempt.blocked)?.blocked;
    const automatic = attempts.every((attempt) => attempt.automatic) ? attempts[0]?.automatic : undefined;
    return { name, attempts, blocked, automatic };
  });
  const observers = watchers.map(({ name, bonus }) => ({ name, bonus }));
  const pairs = sneakers.map(({ attempts }) => attempts);
  const contests = findContests(pairs);

  return {
    sneakers,
    observers,
    notes: read.notesOf([...pairs.flat(), ...observers.map(({ bonus }) => bonus)]),
    odds() {
      const unnoticed = unnoticedChances(pairs, contests);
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
    },
    roll: (dice) => rollScene({ sneakers, observers }, dice),
  };
}
