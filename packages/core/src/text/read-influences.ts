import { InputError } from "../engine/input-error.ts";
import { toId } from "../engine/names.ts";
import { itemsOf } from "./read-words.ts";

/** The index of a book writes "Heroism, greater", which a list would split in two. */
const GRADE = /^(greater|improved|lesser|mass)$/i;

/** A figure with the words that go with one: "+2", "×3", "caster level 5", "3 points of". */
const FIGURE = /(?:\b(?:at )?(?:caster level|cl) ?|\bx|[+×-])? ?(\d+)(?:st|nd|rd|th)?(?: points?(?: of)?)?/gi;

function readInfluence(field: string, item: string): string {
  const figures = [...item.matchAll(FIGURE)];
  const name = toId(item.replace(FIGURE, " "));
  const [figure] = figures;
  if (!name || figures.length > 1)
    throw new InputError(field, item, 'a name with at most one whole number, as in "gloves of Dexterity +2"');
  if (!figure) return name;
  // After a count, the name is a plural: "2 negative levels".
  return `${/^\d/.test(item) ? name.replace(/s$/, "") : name}:${Number(figure[1])}`;
}

/** Conditions, spells and magic items in plain words, as ids. Whether a ruleset knows them is settled later. */
export function readInfluences(field: string, text: string): string[] {
  const whole: string[] = [];
  for (const item of itemsOf(field, text))
    whole.push(GRADE.test(item) && whole.length > 0 ? `${item} ${whole.pop()}` : item);
  return whole.map((item) => readInfluence(field, item));
}
