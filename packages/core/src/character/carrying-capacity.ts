import type { Actor, Load } from "../engine/actor.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { characterIn } from "./character-in.ts";
import { loadLimits } from "./load.ts";

/** The weights that an actor can bear, and how heavily they are loaded now. */
export interface CarryingCapacity {
  /** The most in each band of load. */
  readonly lightPounds: number;
  readonly mediumPounds: number;
  /** Also the most that can be lifted overhead. */
  readonly heavyPounds: number;
  /** The most that can be lifted off the ground, to stagger 5 ft a round. */
  readonly liftPounds: number;
  /** The most that can be pushed or dragged. Good conditions can double it, and bad ones halve it or worse. */
  readonly dragPounds: number;
  readonly carriedPounds: number;
  /** The band that the carried weight falls in, and its check penalty. */
  readonly load: Load;
  readonly cite: string;
  readonly notes: readonly string[];
}

/** What an actor can carry, lift and drag, by Strength, size and number of legs. */
export function carryingCapacity(ruleset: Ruleset, actor: Actor = {}): CarryingCapacity {
  const { score, size, carriedPounds, load, notes } = characterIn(ruleset, actor);
  const { light, medium, heavy } = loadLimits(score("str"), size, actor.quadruped ?? false);
  const unweighed = actor.carriedPounds === undefined ? ", and counts the load as light" : "";
  const assumed = actor.abilities?.str === undefined ? [`No Strength was given, so this assumes 10${unweighed}.`] : [];
  return {
    lightPounds: light,
    mediumPounds: medium,
    heavyPounds: heavy,
    liftPounds: 2 * heavy,
    dragPounds: 5 * heavy,
    carriedPounds,
    load,
    cite: `${ruleset.rules.source}, Carrying Capacity`,
    notes: [...assumed, ...notes],
  };
}
