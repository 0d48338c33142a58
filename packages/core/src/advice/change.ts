import type { Actor } from "../engine/actor.ts";
import type { Values } from "../engine/inputs.ts";

/** When a change can be had: at once, with a spell or an item, or by gaining a level. */
export type ImprovementGroup = "now" | "magic" | "level";

/** One thing that a character could do, whether or not it helps. */
export interface Change {
  /** It stays the same while the figures of the check change. */
  readonly id: string;
  readonly group: ImprovementGroup;
  readonly label: string;
  readonly note?: string | undefined;
  /** Only the inputs that it changes. */
  readonly inputs?: Values;
  /** The whole actor, where it changes them. */
  readonly actor?: Actor;
  /** The actor with the level that the change comes with. It helps only if it does better than that level alone. */
  readonly levelAlone?: Actor;
  /** How hard magic is to come by: a spell's level, or an item's price. */
  readonly cost?: { readonly of: "spell" | "item"; readonly amount: number };
}
