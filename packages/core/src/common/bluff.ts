import type { Character } from "../engine/actor.ts";
import { flag, type OutcomeSpec, type Roll, type Rule } from "../engine/authoring.ts";
import type { OwnValue } from "../engine/other-side.ts";
import { SHARED_TABLES } from "./edition.ts";
import { BLUFF_FIELDS, type BluffOutcome, type BluffRoll, onlyReluctant, RELUCTANCE } from "./helpers/reluctance.ts";

function lieTold(roll: BluffRoll): BluffOutcome {
  if (roll.success) {
    return { id: "success", text: "Is believed, or gets the reaction wanted, usually for 1 round or less." };
  }
  return onlyReluctant(roll)
    ? { id: "reluctant", text: "Is not found out, but the target will not take the risk.", reluctant: true }
    : { id: "failure", text: "Is not believed: the target sees through it.", seenThrough: true };
}

export const opponentUnaware = flag("Target unaware of the bluffer");

export const UNAWARE: Rule<{ opponentUnaware: typeof opponentUnaware }> = {
  when: ({ inputs }) => inputs.opponentUnaware,
  reason: "Only a creature that is aware of the bluffer can be bluffed.",
};

export const LIE = {
  name: "Tell a lie",
  keywords: 'con deceive fool "fast talk" "talk way"',
  main: ["believability", "risky"],
  opposed: { who: "Target", skill: "sense-motive", terms: [{ input: "believability" }] },
  otherSide: { answeredBy: "sense-motive.detect-lie" },
  blocked: [UNAWARE],
  notes: [RELUCTANCE],
  time: { text: "At least a full-round action", rounds: 1 },
  fields: BLUFF_FIELDS,
  outcomes: { failure: "Seen through", reluctant: "Target is reluctant", success: "Believed" },
  outcome: lieTold,
} as const;

export const FEINT = {
  name: "Feint in combat",
  keywords: "sneak attack flat-footed",
  combat: true,
  fields: { deniesDexterity: false },
  outcomes: { failure: "Does not fool it", success: "Catches it off guard" },
};

export const feinted =
  (attack: string) =>
  ({ success }: Pick<Roll, "success">): OutcomeSpec<{ deniesDexterity: boolean }> =>
    success
      ? {
          id: "success",
          text: `Denies the target its Dexterity bonus to AC against the feinter's next ${attack}, by the end of next turn. Provokes no attack of opportunity.`,
          deniesDexterity: true,
        }
      : { id: "failure", text: "Fails to fool the target, but provokes no attack of opportunity." };

/** Every race of the book is humanoid. Nothing else that an actor holds tells its type, but for four legs. */
export function shapeOf({ actor, race }: Character): OwnValue | undefined {
  if (actor.quadruped) return { value: "nonhumanoid" };
  return Object.hasOwn(SHARED_TABLES.races, race ?? "")
    ? undefined
    : { value: "humanoid", assumes: ["a humanoid shape"] };
}
