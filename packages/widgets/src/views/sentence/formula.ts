// A DC that the page gives as a formula: a box for each named term, and the lines that they come to.
import type { Input, Line, Skill } from "@skillwright/core";
import {
  capitalized,
  type Formula,
  formulaLines,
  listOf,
  MODIFIER_RANGE,
  type NamedTerm,
  opposingFigure,
  opposingValue,
  type Rules,
  readFormula,
  requireValue,
  type TermValue,
  toId,
} from "@skillwright/core/internal";
import type { Member } from "../../party/member.ts";
import type { Context, Page } from "../form/context.ts";
import { type Errors, isBlank, noteError, textOf } from "../form/entries.ts";
import { type Field, optionsByName } from "../form/field.ts";
import { inputValue } from "../form/read-entries.ts";
import { entering, forgetting, inTurn } from "../form/reader.ts";
import { OPPONENT_ENTRY, pickedOpponent } from "../people/opponents.ts";

export interface FormulaView {
  /** As the author wrote it. */
  readonly text: string;
  /** Undefined until every term is given. */
  readonly lines: readonly Line[] | undefined;
  /** Each guess behind an opponent's figures. */
  readonly assumptions: readonly string[];
  /** Asks for the terms that are not given. */
  readonly request: string | undefined;
  readonly fields: readonly Field[];
  readonly errors: ReadonlyMap<string, string>;
}

/** A term may be far above any DC, as damage that is then halved is. */
const TERM = { kind: "number", label: "", default: undefined, min: MODIFIER_RANGE.min, max: 1000 } satisfies Input;

const entryFor = ({ words }: NamedTerm): string => `term.${toId(words) || words}`;

export const formulaOf = ({ entries }: Page): Formula | undefined => readFormula(textOf(entries.get("dc")));

/** A `dc` with words or a plus in it was meant as a formula, so its error says what one may hold. */
export function withFormulaHint(errors: ReadonlyMap<string, string>, { entries }: Page): ReadonlyMap<string, string> {
  if (!errors.has("dc") || !/\p{L}|\d\s*\+/u.test(textOf(entries.get("dc")))) return errors;
  return new Map(errors).set("dc", `${errors.get("dc")} Or use a sum of named terms, such as "15 + spell level".`);
}

/** The skills in which an opponent may give a term. */
export const skillIdsIn = (page: Page, rules: Rules): string[] =>
  (formulaOf(page)?.terms ?? []).flatMap((term) => {
    const figure = opposingFigure(term, rules);
    return figure?.kind === "skill" ? figure.skillId : [];
  });

function typedValue(name: string, { reader: { entries } }: Context, errors: Errors): TermValue | undefined {
  const entry = entries.get(name);
  if (!entry || isBlank(entry)) return undefined;
  return noteError(entries, errors, name, () => ({
    value: Number(requireValue(name, TERM, inputValue(name, TERM, entry))),
  }));
}

/** A pick takes the place of what was typed for the last opponent. */
const opponentField = (
  opponents: readonly Member[],
  picked: Member | undefined,
  fills: readonly NamedTerm[],
): Field => ({
  name: OPPONENT_ENTRY,
  kind: "choice",
  label: "Opponent",
  rows: [{ id: "", label: "Someone else" }, ...optionsByName(opponents)],
  value: picked?.id ?? "",
  isNarrow: true,
  entering: (id) => inTurn(forgetting(fills.map(entryFor)), entering({ [OPPONENT_ENTRY]: id })),
});

/** `skills` are those of `skillIdsIn`, once an opponent is picked. */
export function formulaView(formula: Formula, rules: Rules, skills: readonly Skill[], context: Context): FormulaView {
  const { stored, reader, page } = context;
  const errors: Errors = new Map();
  const opponent = pickedOpponent(stored, reader.entries);
  const termValue = (term: NamedTerm): TermValue | undefined => {
    if (reader.entries.has(entryFor(term))) return typedValue(entryFor(term), context, errors);
    const figure = opposingFigure(term, rules);
    if (!opponent || !figure) return undefined;
    return noteError(new Map(), errors, entryFor(term), () => opposingValue(figure, opponent.actor, rules, skills));
  };
  const values = formula.terms.map(termValue);
  const boxes = new Map(
    formula.terms.map((term, index): [string, Field] => {
      const placeholder = term.isOptional ? "0 if none" : "?";
      const name = entryFor(term);
      return [name, { ...TERM, name, label: capitalized(term.words), placeholder, value: values[index]?.value }];
    }),
  );
  const missing = new Set(formula.terms.filter((_, index) => !values[index]).map(({ words }) => `“${words}”`));
  const fills = formula.terms.filter((term) => opposingFigure(term, rules));
  const opponents = fills.length > 0 ? stored.opponents.value.items : [];
  return {
    text: textOf(page.entries.get("dc")).trim(),
    lines: values.every((each) => each !== undefined) ? formulaLines(formula, values) : undefined,
    assumptions: values.flatMap((each) => each?.assumes ?? []),
    request: missing.size > 0 ? `Fill in ${listOf([...missing])} to see the chance.` : undefined,
    fields: [...(opponents.length > 0 ? [opponentField(opponents, opponent, fills)] : []), ...boxes.values()],
    errors,
  };
}
