// Gives a condition, a spell or an item the figure or the skill that goes with it.
import { allowsAmount, isWorn } from "../character/find-influence.ts";
import type { NumberParameter } from "../engine/influence.ts";
import type { Task } from "../engine/task.ts";
import type { Claim, Rivals } from "./claim.ts";
import type { Token } from "./tokens.ts";

const SIGNS: Readonly<Record<NumberParameter["kind"], string>> = {
  count: "",
  "caster-level": "",
  bonus: "+",
  penalty: "-",
};
const CASTER_LEVEL = ["at", "cl", "caster", "level"];

/** Undefined for a figure that the entry cannot have: the +7 after "gloves of Dexterity" is the skill's bonus. */
function amountOf(token: Token | undefined, parameter: NumberParameter): number | undefined {
  const [, sign, digits] = /^([+-]?)(\d+)$/.exec(token?.figure?.text ?? "") ?? [];
  const amount = Number(digits);
  return sign === SIGNS[parameter.kind] && allowsAmount(parameter, amount) ? amount : undefined;
}

/** Where a name's figure may stand. Each place ends with the figure, after any words that lead to it. */
function placesBeside(name: readonly Token[], { kind }: NumberParameter, tokens: readonly Token[]): Token[][] {
  const start = name[0]?.index ?? 0;
  const after = tokens.slice((name.at(-1)?.index ?? 0) + 1);
  if (kind === "caster-level") {
    const leading = after.findIndex(({ word }) => !CASTER_LEVEL.includes(word));
    return leading > 0 ? [after.slice(0, leading + 1)] : [];
  }
  const before = name[0]?.startsClause ? [] : tokens.slice(start - 1, start);
  const next = after.slice(0, 1).filter(({ startsClause }) => !startsClause);
  // "2 negative levels", but "gloves of Dexterity +2".
  return kind === "count" ? [before, next] : [next, before];
}

export function withParameter(claim: Claim, task: Task, tokens: readonly Token[]): Claim {
  const parameter = claim.entry?.parameter;
  if (!parameter || claim.value === undefined) return claim;
  if (parameter.kind === "skill") return { ...claim, value: `${claim.value}:${task.skill.id}` };
  for (const place of placesBeside(claim.tokens, parameter, tokens)) {
    const amount = amountOf(place.at(-1), parameter);
    if (amount !== undefined)
      return { ...claim, value: `${claim.value}:${amount}`, tokens: [...claim.tokens, ...place] };
  }
  return claim;
}

/** The +7 of "hide +7 with a cloak of elvenkind" may or may not hold the cloak. */
export function withSheetReading(rivals: Rivals): Rivals {
  const [best, ...rest] = rivals;
  if (!best.entry || best.value === undefined || !isWorn(best.entry)) return rivals;
  const added = { ...best, label: `${best.label}, on top of the bonus` };
  return [added, { ...best, name: "magicItems", label: `${best.label}, already in the bonus` }, ...rest];
}
