import { requireActor } from "../character/require-actor.ts";
import { type Attempt, check } from "../checks/check.ts";
import { describeOpponent } from "../checks/opponent.ts";
import type { Actor } from "../engine/actor.ts";
import type { Dice } from "../engine/dice.ts";
import type { NumberInput, Values } from "../engine/inputs.ts";
import type { Ruling } from "../engine/lines.ts";
import { requireEntries, requireType } from "../engine/require.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { sum } from "../engine/sum.ts";
import type { Outcome, Task } from "../engine/task.ts";
import { unknownName } from "../engine/unknown-name.ts";
import { count, listOf } from "../engine/wording.ts";
import { capped } from "./chances.ts";
import { MOST_A_SIDE } from "./limits.ts";
import { type SceneRoll, startPlay } from "./play.ts";
import * as read from "./read-scene.ts";

/** Someone in the tumbler's way. */
interface Foe {
  /** Their actor's, when omitted. */
  readonly name?: string;
  /** The foe as a character. It counts where the ruleset's Tumble takes an opponent, as Known Lands' does. */
  readonly actor?: Actor;
  /** "past" when omitted. */
  readonly move?: "past" | "through";
  /** The task's inputs at this foe, such as `reflexScore` where the ruleset has it. They override the scene's. */
  readonly inputs?: Values;
}

/** What `tumblePath` needs to know: who tumbles, and the foes on the way. */
export interface TumbleScene {
  readonly actor?: Actor;
  /** In the order met. */
  readonly foes: readonly Foe[];
  /** The tasks' inputs, for the whole move. */
  readonly inputs?: Values;
}

/** One Tumble check along the way. */
interface PathCheck {
  /** The places in the list of the foes that this one check covers. */
  readonly foes: readonly number[];
  readonly label: string;
  readonly attempt: Attempt;
}

/** The chances of a whole tumble, each from 0 to 1. */
interface TumbleOdds {
  /** The chance of reaching the end and provoking no attack. */
  readonly clean: number;
  readonly stopped: number;
  /** `attacks[n]` is the chance of provoking exactly n attacks, stopped or not. */
  readonly attacks: readonly number[];
  /** For each check, the chance of getting as far as it, and of passing it once there. */
  readonly checks: readonly { readonly reached: number; readonly success: number }[];
}

/** A tumble past or through a row of foes, ready to count or to roll. */
export interface TumblePath {
  /** One for each foe, or one for the whole move, as the ruleset has it. */
  readonly checks: readonly PathCheck[];
  /** Why the first blocked check cannot be tried. The move stops there, and provokes nothing more. */
  readonly blocked: Ruling | undefined;
  readonly notes: readonly string[];
  /** The chances of getting through, and of each number of attacks. */
  odds(): TumbleOdds;
  /** `provoked` lists the foes who get an attack. */
  roll(dice?: Dice): SceneRoll & { readonly stopped: boolean; readonly provoked: readonly number[] };
}

type NamedFoe = Required<Omit<Foe, "actor">> & { readonly actor: Actor | undefined };

const MOVES = ["past", "through"];
const EARLIER_FOES = "earlierFoes";

const stops = ({ stopped }: Outcome, { blocked }: Attempt): boolean => Boolean(stopped || blocked);

/** A form's range for the count of earlier foes is narrower than a scene's. */
function forLongPaths(task: Task): Task {
  const input = task.inputs[EARLIER_FOES] as NumberInput | undefined;
  return input ? { ...task, inputs: { ...task.inputs, [EARLIER_FOES]: { ...input, max: MOST_A_SIDE } } } : task;
}

function readFoe(foe: Foe, index: number): NamedFoe {
  requireEntries("the foe", foe, ["name", "actor", "move", "inputs"]);
  const { actor, move = "past" } = foe;
  if (actor !== undefined) requireActor(actor);
  const { name = actor?.name ?? "" } = foe;
  if (!MOVES.includes(move)) throw unknownName("move", move, MOVES);
  const inputs = read.readSceneInputs(foe.inputs, [EARLIER_FOES]);
  return { name: requireType<string>("name", name, "") || `Foe ${index + 1}`, actor, move, inputs };
}

/** Going through covers going past as well. Where the foes' inputs differ, the hardest stands for all. */
function wholeMove(checks: readonly PathCheck[], foes: readonly NamedFoe[]): PathCheck {
  const through = checks.filter((_, index) => foes[index]?.move === "through");
  const attempts = (through.length > 0 ? through : checks).map(({ attempt }) => attempt);
  const needed = ({ dc, bonus, automatic }: Attempt): number =>
    automatic ? -Infinity : (dc?.total ?? 0) - bonus.total;
  const hardest = attempts.reduce((worst, each) => (needed(each) > needed(worst) ? each : worst));
  const attempt = checks.find((each) => each.attempt.blocked)?.attempt ?? hardest;
  return { foes: checks.map((_, index) => index), label: "The whole move", attempt };
}

function pathOdds(checks: readonly PathCheck[], foeCount: number): TumbleOdds {
  const byAttacks = (): number[] => new Array(foeCount + 1).fill(0);
  const halted = byAttacks();
  let moving = byAttacks().fill(1, 0, 1);
  const each = checks.map(({ foes, attempt }) => {
    const { success = 0, outcomes } = attempt.odds();
    const reached = capped(sum(moving));
    const next = byAttacks();
    for (const { outcome, chance } of outcomes) {
      const into = stops(outcome, attempt) ? halted : next;
      const more = outcome.provokes ? foes.length : 0;
      moving.forEach((before, attacks) => {
        if (before > 0) into[attacks + more] = (into[attacks + more] as number) + before * chance;
      });
    }
    moving = next;
    return { reached, success };
  });
  return {
    clean: moving[0] as number,
    stopped: capped(sum(halted)),
    attacks: moving.map((chance, attacks) => capped(chance + (halted[attacks] as number))),
    checks: each,
  };
}

/** One move past or through a row of foes. A ruleset whose tasks count earlier foes checks for each foe. */
export function tumblePath(ruleset: Pick<Ruleset, "task">, scene: TumbleScene): TumblePath {
  read.requireRuleset(ruleset);
  requireEntries("the scene", scene, ["actor", "foes", "inputs"]);
  const foes = read.readList("foes", scene.foes).map((foe, n) => read.within(`foes[${n}]`, () => readFoe(foe, n)));
  const inputs = read.readSceneInputs(scene.inputs, [EARLIER_FOES]);
  const { actor = {} } = scene;
  const eachFoe = foes.map(({ name, actor: foe, move, inputs: own }, index): PathCheck => {
    const task = forLongPaths(ruleset.task(`tumble.${move}`));
    // A fault in what all foes share is no fault of this one.
    if (index === 0) check(task, inputs, actor);
    const all = { ...inputs, ...own, ...(EARLIER_FOES in task.inputs && { [EARLIER_FOES]: index }) };
    const opponent = foe && describeOpponent(task) && { actor: { ...foe, name } };
    const attempt = read.within(`foes[${index}]`, () => check(task, all, actor, opponent));
    return { foes: [index], label: `${move === "past" ? "Past" : "Through"} ${name}`, attempt };
  });
  const perFoe = eachFoe.some(({ attempt }) => EARLIER_FOES in attempt.inputs);
  const checks = perFoe ? eachFoe : [wholeMove(eachFoe, foes)];
  const attempts = checks.map(({ attempt }) => attempt);
  const who = actor.name || "The tumbler";

  return {
    checks,
    blocked: attempts.find(({ blocked }) => blocked)?.blocked,
    notes: [
      ...(perFoe ? [] : ["One check covers the whole move, and a failure provokes an attack from every foe."]),
      ...read.notesOf(attempts),
    ],
    odds: () => pathOdds(checks, foes.length),
    roll(dice) {
      const play = startPlay(dice);
      const provoked: number[] = [];
      const last = checks.find(({ foes: covered, label, attempt }) => {
        const step = play.settle(attempt, who, { label });
        play.add(step);
        if (step.outcome.provokes) provoked.push(...covered);
        return stops(step.outcome, attempt);
      });
      const nameOf = (index = 0): string => foes[index]?.name as string;
      const ending = last ? `stops before ${nameOf(last.foes[0])}` : "finishes the move";
      const attacks = provoked.length
        ? `${count(provoked.length, "attack")}, from ${listOf(provoked.map(nameOf))}`
        : "no attack";
      return { steps: play.steps, text: `${who} ${ending} and provokes ${attacks}.`, stopped: Boolean(last), provoked };
    },
  };
}
