import { InputError } from "../engine/input-error.ts";
import { toId } from "../engine/names.ts";
import { type NameTables, namesIn } from "../reading/match-name.ts";
import { numberOf, splitIntoPieces } from "../reading/pieces.ts";
import { itemsOf } from "./read-words.ts";

/** The index of a book writes "Heroism, greater", which a list would split in two. */
const GRADE = /^(greater|improved|lesser|mass)$/i;

/** The words that go with a figure, as in "x3", "at caster level 5" and "3rd". */
const BEFORE_A_FIGURE = /\b(?:(?:at )?(?:caster level|cl)|x) ?$/i;
const AFTER_A_FIGURE = /^(?:st|nd|rd|th)?(?: points?(?: of)?)?\b/i;

/** One word is never short for an entry, as "gauntlets" may be plain ones. */
function idOf(words: string, rules: NameTables): string {
  const { influences } = namesIn(rules);
  const id = toId(words);
  return (id.includes("-") ? influences.meant(id) : influences.spelled(id)) ?? id;
}

function readInfluence(field: string, item: string, rules: NameTables): string {
  const unbracketed = item.replace(/[()[\]]/g, " ");
  const [figure, ...more] = splitIntoPieces(unbracketed).filter(({ kind }) => kind === "figure");
  const amount = figure ? Math.abs(numberOf(figure)) : 0;
  if (!/\p{L}/u.test(item) || more.length > 0 || !Number.isSafeInteger(amount))
    throw new InputError(field, item, 'a name with at most one whole number, as in "gloves of Dexterity +2"');
  if (!figure) return idOf(item, rules);
  const before = item.slice(0, figure.start).replace(BEFORE_A_FIGURE, "");
  const after = item.slice(figure.end).replace(AFTER_A_FIGURE, "");
  // After a count, the name is a plural: "2 negative levels".
  const name = /^\d/.test(item) ? after.replace(/s$/, "") : `${before} ${after}`;
  return `${idOf(name, rules)}:${amount}`;
}

/** Conditions, spells and magic items in plain words, as ids. Whether a ruleset knows them is settled later. */
export function readInfluences(field: string, text: string, rules: NameTables): string[] {
  const whole: string[] = [];
  for (const item of itemsOf(field, text))
    whole.push(GRADE.test(item) && whole.length > 0 ? `${item} ${whole.pop()}` : item);
  return whole.map((item) => readInfluence(field, item, rules));
}
