import type { Actor } from "./actor.ts";
import { type Inputs, isRelevant } from "./inputs.ts";
import type { Line } from "./lines.ts";
import { toId, toKebabCase, toName } from "./names.ts";
import { skillName } from "./rules.ts";
import type { Situation } from "./situation.ts";
import { count, numeral } from "./wording.ts";

export const SYNERGY_RANKS = 5;
const SYNERGY_BONUS = 2;

/**
 * One number in a DC or a bonus: `value × floor(input / per)`, when every condition holds.
 * A flag counts as 1, and a choice as its row's value.
 */
export interface TermSpec<I extends Inputs = Inputs> {
  /** What a house rule calls it. Follows from the source, the input or the label when omitted. */
  readonly id?: string;
  /** Follows from the source or the input when omitted. */
  readonly label?: string;
  /** 1 when omitted, or 2 for a synergy. A function sees the lines so far, and gives undefined where it does not apply. */
  readonly value?: number | ((situation: Situation<I>, earlier: readonly Line[]) => number | undefined);
  readonly input?: keyof I & string;
  readonly per?: number;
  readonly when?: (situation: Situation<I>) => boolean;
  /** @internal Where it holds, in words, as in "on a rope". Empty where the label says it, or a reader need not know. */
  readonly condition?: string | undefined;
  /** @internal `value` in words, as in "+4 for each size above Medium". Empty for mere bookkeeping. */
  readonly formula?: string;
  readonly race?: string;
  readonly feat?: string;
  readonly class?: string;
  readonly familiar?: string;
  /** The skill in which 5 ranks earn this bonus. */
  readonly synergy?: string;
  /** The specialty of this skill to which the term is limited. */
  readonly specialty?: string;
  /** The actor's field that a function reads, so that a form can ask for it. */
  readonly reads?: keyof Actor;
  readonly type?: string | undefined;
  /** No source gives the value. */
  readonly assumed?: boolean;
  /** @internal On an assumed term: the guess, as in "a base DC of 15". */
  readonly assumes?: string;
  readonly cite?: string;
}

export interface Term extends TermSpec {
  readonly id: string;
  readonly value: NonNullable<TermSpec["value"]>;
  readonly cite: string;
}

/** A bare number is the base DC. */
export type TermList<I extends Inputs = Inputs> = readonly (number | TermSpec<I>)[];

const SOURCES = ["race", "feat", "class", "familiar", "synergy"] as const;

function idOf(spec: TermSpec): string {
  const source = SOURCES.find((key) => spec[key]);
  if (source) return `${source}-${spec[source]}`;
  return spec.input ? toKebabCase(spec.input) : toId(spec.label ?? "");
}

export function defineTerm(given: number | TermSpec, cite: string): Term {
  const spec: TermSpec = typeof given === "number" ? { id: "base", label: "Base DC", value: given } : given;
  return {
    id: idOf(spec),
    value: spec.synergy ? SYNERGY_BONUS : 1,
    cite,
    type: spec.race ? "racial" : spec.synergy && "synergy",
    ...spec,
  };
}

/** What a term is called, apart from any value that its input has. */
export function termLabel(term: Term, inputs: Inputs, rules: Situation["rules"]): string {
  if (term.label) return term.label;
  if (term.synergy) return `${SYNERGY_RANKS} ranks in ${skillName(rules, term.synergy)}`;
  if (term.familiar) return `${toName(term.familiar)} familiar`;
  const source = term.race ?? term.feat ?? term.class;
  return source ? toName(source) : (inputs[term.input ?? ""]?.label ?? term.id);
}

function sourceHolds(term: Term, { character, specialty }: Situation): boolean {
  return (
    (!term.race || character.race === term.race) &&
    (!term.feat || character.hasFeat(term.feat)) &&
    (!term.class || character.level(term.class) > 0) &&
    (!term.familiar || character.familiar === term.familiar) &&
    (!term.specialty || specialty === term.specialty)
  );
}

/** How many times the term counts, or undefined where its input switches it off. */
function stepsOf({ input: name, per = 1 }: Term, situation: Situation): number | undefined {
  if (!name) return 1;
  const value = situation.inputs[name];
  if (value === undefined || value === false) return undefined;
  const amount = typeof value === "string" ? (situation.rows[name]?.value ?? 0) : Number(value);
  // The nudge keeps 3 m, which converts to a hair under 10 ft, a whole step.
  return Math.floor(amount / per + 1e-9);
}

function lineOf(term: Term, value: number, inputs: Inputs, situation: Situation): Line {
  const { input: name = "", type } = term;
  const input = inputs[name];
  const row = situation.rows[name];
  const amount = situation.inputs[name];
  let label = termLabel(term, inputs, situation.rules);
  if (row) {
    label = term.label || input?.kind === "number" ? `${label}: ${row.label}` : row.label;
  } else if (input?.kind === "number" && typeof amount === "number") {
    if (input.unit) label += `: ${count(amount, input.unit.replace(/s$/, ""), input.unit)}`;
    else if (value !== amount) label += `: ${numeral(amount)}`;
  }
  const cite = row?.cite ?? term.cite;
  return { label, value, cite, ...(type && { type }), ...(term.assumed && { assumed: true }) };
}

/**
 * Adds to `lines` the terms that apply. A zero is left out unless it is the first line, as a base DC of 0 is.
 * `assume` hears of each fact that the actor omitted.
 */
export function evaluateTerms(
  terms: readonly Term[],
  inputs: Inputs,
  situation: Situation,
  assume?: (note: string) => void,
  lines: Line[] = [],
): Line[] {
  for (const term of terms) {
    const steps = stepsOf(term, situation);
    const itemized = term.value === 1 && !term.per && situation.itemized?.[term.input ?? ""];
    if (steps === undefined || (!steps && !itemized && lines.length > 0)) continue;
    if (term.input && !isRelevant(inputs, term.input, situation.inputs)) continue;
    if (!sourceHolds(term, situation) || (term.when && !term.when(situation))) continue;
    if (itemized) {
      lines.push(...itemized);
      continue;
    }
    if (term.synergy) {
      const ranks = situation.character.ranksIn(term.synergy);
      if (ranks === undefined) {
        assume?.(`Assumes fewer than ${SYNERGY_RANKS} ranks in ${skillName(situation.rules, term.synergy)}.`);
      }
      if ((ranks ?? 0) < SYNERGY_RANKS) continue;
    }
    const value = typeof term.value === "function" ? term.value(situation, lines) : term.value;
    if (value !== undefined && (value * steps || lines.length === 0))
      lines.push(lineOf(term, value * steps + 0, inputs, situation));
  }
  return lines;
}
