import type { Attempt } from "../checks/check.ts";
import type { Result } from "../checks/result.ts";
import { type Dice, FACES, randomDice, rollDie } from "../engine/dice.ts";
import type { Outcome } from "../engine/task.ts";
import { numeral } from "../engine/wording.ts";
import { diceNeeded } from "./chances.ts";

/** One thing that happened in a rolled scene. */
export interface SceneStep {
  readonly who: string;
  readonly text: string;
  /** The dice thrown at this step. Each die of the scene is in exactly one step, in the order thrown. */
  readonly dice: readonly number[];
  /** Set where the step settles a check. */
  readonly success?: boolean;
  readonly outcome?: Outcome;
  /** The check's totals and cited steps. Absent where it was blocked or automatic. */
  readonly result?: Result;
}

/** A scene rolled to its end. Plain JSON. */
export interface SceneRoll {
  readonly steps: readonly SceneStep[];
  /** How it ended, in a sentence. */
  readonly text: string;
}

export type CheckStep = SceneStep & { readonly success: boolean; readonly outcome: Outcome };

interface Staging {
  /** The opponent's name. */
  readonly against?: string;
  /** Opens the sentence, as "Round 2" does. */
  readonly label?: string;
  /** Dice that an earlier step threw. */
  readonly own?: number | undefined;
  readonly opposing?: number | undefined;
}

export interface Play {
  readonly steps: readonly SceneStep[];
  add(step: SceneStep): void;
  /** Throws a die that several checks will use, as a step of its own. */
  throwDie(who: string, purpose?: string): number;
  /** Rolls a check. The caller adds the step, or leaves out one that threw no dice. */
  settle(attempt: Attempt, who: string, staging?: Staging): CheckStep;
}

export const opponentName = ({ task }: Pick<Attempt, "task">): string => task.opposed?.who ?? "Opponent";

function describe({ roller, dc }: Attempt, result: Result, who: string, against: string): string {
  const { die, total, opponentDie, opponentTotal, rerolls = [], outcome } = result;
  const naturals = result.steps.filter(({ natural }) => natural).map(({ label }) => label);
  const rolls = `rolls ${die}, for ${numeral(total)}`;
  const target = dc ? ` against DC ${numeral(dc.total)}` : "";
  const aside = naturals.length > 0 ? ` (${naturals.join("; ").toLowerCase()})` : "";
  if (roller === "opponent") return `${against} ${rolls}${target}${aside}. ${who}: ${outcome.text}`;
  if (opponentTotal === undefined) return `${who} ${rolls}${target}${aside}. ${outcome.text}`;
  const contest = `${who} ${rolls}${target}, and ${against} rolls ${opponentDie}, for ${numeral(opponentTotal)}${aside}.`;
  const again = rerolls.map((pair) => pair.join(" against ")).join(", then ");
  return `${contest}${again && ` They tie and roll again: ${again}.`} ${who}: ${outcome.text}`;
}

export function startPlay(source: Dice = randomDice): Play {
  const steps: SceneStep[] = [];
  return {
    steps,
    add: (step) => void steps.push(step),
    throwDie(who, purpose = "") {
      const die = rollDie(source, FACES);
      steps.push({ who, text: `${who} rolls ${die}${purpose}.`, dice: [die] });
      return die;
    },
    settle(attempt, who, { against = opponentName(attempt), label, own, opposing } = {}) {
      const opening = label ? `${label}: ` : "";
      const { blocked, automatic } = attempt;
      if (blocked || automatic) {
        const { outcome } = attempt.resolve({ die: 1, opponentDie: 1 });
        const text = automatic ? `needs no check. ${automatic.reason}` : "cannot try.";
        return { who, text: `${opening}${who} ${text} ${outcome.text}`, dice: [], success: !blocked, outcome };
      }
      const needed = diceNeeded(attempt);
      const known = [...(needed.own ? [own] : []), ...(needed.opposing ? [opposing] : [])];
      const dice: number[] = [];
      const throwAnother = (sides: number): number => {
        const die = rollDie(source, sides);
        dice.push(die);
        return die;
      };
      const result = attempt.roll({ roll: (sides) => known.shift() ?? throwAnother(sides) });
      const text = opening + describe(attempt, result, who, against);
      return { who, text, dice, success: result.success === true, outcome: result.outcome, result };
    },
  };
}
