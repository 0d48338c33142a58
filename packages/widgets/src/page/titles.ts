// What a heading, a caption or a column's heading says about skills.
import { HEADINGS } from "../base/headings.ts";
import { ABILITY, SAVE } from "./other-rolls.ts";
import { type SkillNames, takesSpecialty } from "./skill-names.ts";

/** A title with one of these is about some other number than a skill's DC. */
const OTHER_NUMBER = new RegExp(
  String.raw`\b(mod(ifier)?s?|bonus(es)?|penalt(y|ies)|adjustments?|increases?|break|burst|poisons?|diseases?|${SAVE}|${ABILITY})\b`,
  "i",
);
const KEY_ABILITY = new RegExp(String.raw`^(${ABILITY}|none|trained only)\b`, "i");

export const isAboutOtherNumber = (title: string): boolean => OTHER_NUMBER.test(title);

function wordsIn(node: Node): string {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element) || node.matches("br,sup,script,style")) return " ";
  return [...node.childNodes].map(wordsIn).join("");
}

/** An element's text on one line, without its footnote marks. */
export const wordsOf = (element: Element): string =>
  wordsIn(element)
    .replace(/[\s*†‡¹²³\u200b]+/g, " ")
    .trim();

/** The skill of a heading that is just its name, such as "4. Climb (Str; armor check penalty)" or "Craft (bows)". */
export function skillHeaded(title: string, { pattern }: SkillNames): string | undefined {
  const bare = title.replace(/\[ ?edit.*\]$/i, "").replace(/^[\d.#\s]+|[#¶:\s]+$/g, "");
  const heading = new RegExp(String.raw`^(?:the )?(${pattern})(?: skill| checks?)?((?: ?[(\[][^)\]]*[)\]])*)$`, "i");
  const [, name, brackets = ""] = heading.exec(bare) ?? [];
  const [remark] = brackets.match(/(?<=[([])[^)\]]+/g) ?? [];
  if (!name || !remark || KEY_ABILITY.test(remark)) return name;
  return takesSpecialty(name) ? `${name} (${remark})` : undefined;
}

/** The skills in a longer title, such as "Table 3: Climb and Swim DCs". "Hide armor" has none. */
export function skillsMentioned(title: string, names: SkillNames): string[] {
  const mention = new RegExp(
    String.raw`\b(${names.pattern})\b( ?\((?!DC)[^)]*\))?(?= ?(?:$|[,:/()]|(?:and|or|skill|checks?|DCs?|difficulty)\b))`,
    "gi",
  );
  return [...title.matchAll(mention)].map(([words, name = ""]) => skillHeaded(words, names) ?? name);
}

/** The last heading in an element that comes before, unless it belongs to a section that has ended. */
function lastHeadingIn(element: Element): Element | undefined {
  if (element.matches(HEADINGS)) return element;
  if (element.matches("section,article,aside,nav,table")) return undefined;
  return [...element.children].map(lastHeadingIn).findLast(Boolean);
}

/** The words of the headings that an element stands under, from the nearest outward. */
export function* sectionTitles(element: Element): Generator<string> {
  let level = 7;
  for (let holder: Element | null = element; holder; holder = holder.parentElement) {
    for (let before = holder.previousElementSibling; before; before = before.previousElementSibling) {
      const heading = lastHeadingIn(before);
      const headingLevel = Number(heading?.localName[1]);
      if (!heading || headingLevel >= level) continue;
      level = headingLevel;
      yield wordsOf(heading);
    }
  }
}
