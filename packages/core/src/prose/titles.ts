// What a heading, a caption or a column's heading says about skills.
import { STRENGTH } from "./owners.ts";
import { type Check, IN_DOUBT } from "./page.ts";
import { choiceOf, isKeyAbility, mentionsIn, type Wording } from "./vocabulary.ts";
import { MODIFIER, NAME, NAMES, OTHER_ROLL, pattern } from "./words.ts";

export interface Headed extends Check {
  /** It gives the key ability, as the heading of a skill's own rules does. */
  readonly isEntry: boolean;
  readonly isAbility: boolean;
}

const HEADING = pattern(
  String.raw`^[\d.#\s]*(?:the )?${NAME}(?<check> skill| checks?)?(?<brackets>(?: ?[(\[][^)\]]*[)\]])*)[#¶:\s]*$`,
);
const MENTION = pattern(String.raw`${NAMES}(?= ?(?:$|[,:()]|(?:skill|checks?|DCs?|difficulty|results?)\b))`, "g");
const ABILITY_CHECK = /^ (checks?|DCs?)\b/i;
const FORCING = /\b(break|burst|lift) DCs?\b|\bDCs? to (break|burst|lift)\b/i;

/** The check of a title that is just its name, such as "4. Climb (Str; armor check penalty)" or "Craft (bows)". */
export function headedBy({ text, shape, mentions: [mention] }: Wording): Headed | undefined {
  const match = HEADING.exec(shape.replace(/\[ ?edit.*\]$/i, ""));
  if (!match || !mention || (mention.isAbility && !match.groups?.check)) return undefined;
  const remark = match.groups?.brackets && /[([]([^)\]]*)/.exec(text.slice(mention.end))?.[1];
  if (remark && !isKeyAbility(remark)) return undefined;
  return { skills: mention.skills, task: mention.task, isEntry: Boolean(remark), isAbility: mention.isAbility };
}

/** A title with one of these is about some other number than a check's DC. */
export const isAboutOtherNumber = (title: string): boolean =>
  MODIFIER.test(title) || OTHER_ROLL.test(title) || /\b(saves?|poisons?|diseases?)\b/i.test(title);

/** As in "Table 3: Climb or Swim DCs". Undefined where the title leaves the matter to the next one out, as "Hide armor" does. */
export function checkOfTitle(wording: Wording): Check | undefined {
  const { text, shape } = wording;
  const headed = headedBy(wording);
  if (headed) return headed;
  if (isAboutOtherNumber(text)) return IN_DOUBT;
  if (FORCING.test(text)) return STRENGTH;
  const [match, another] = shape.matchAll(MENTION);
  if (!match) return wording.mentions.some(({ isAbility }) => isAbility) ? IN_DOUBT : undefined;
  const end = match.index + match[0].length;
  const mentions = mentionsIn(wording, match.index, end);
  const isScore = mentions.some(({ isAbility }) => isAbility) && !ABILITY_CHECK.test(text.slice(end));
  // "Jump (spell)"
  const isOtherThing = mentions.some(({ isAmbiguous }) => isAmbiguous) && /^ ?[(,](?! ?DC)/.test(text.slice(end));
  return another || isScore || isOtherThing || / and | & /.test(match[0]) ? IN_DOUBT : choiceOf(mentions);
}

const SPELL_ENTRY =
  /^((abjuration|conjuration|divination|enchantment|evocation|illusion|necromancy|transmutation|universal)( ?[([].*)?$|school\b|(level|components?|casting time) ?:|level \w+(\/\w+)? \d)|\bLevel: \w+(\/\w+)? \d/i;

/** Whether the lines under a heading are those of a spell, which may have a skill's name. */
export const opensSpell = (lines: readonly string[]): boolean => lines.some((text) => SPELL_ENTRY.test(text));
