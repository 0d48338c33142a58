// The words that label each kind of section, in running text and in a form's captions alike.
import { ABILITY_NAMES, type Ability, SIZES } from "../../engine/actor.ts";
import type { LabelKind } from "./section.ts";

/** Patterns for text whose brackets are masked. */
interface Label {
  readonly kind: LabelKind;
  readonly words: string;
  /** What must follow the words in running text, where they have other uses. */
  readonly before: string;
}

const TYPES =
  "aberration|animal|(?:magical\\s)?beast|construct|dragon|elemental|fey|giant|(?:monstrous\\s)?humanoid|ooze|outsider|plant|shapechanger|undead|vermin";
const SIZE = `(?:${SIZES.join("|")})`;
export const SIZE_AND_TYPE = `${SIZE}(?:[\\s-]{0,2}sized?)?\\s(?:${TYPES})`;

export const ASIDE = String.raw`(?:\s?\{~*\})?`;
const AND = String.raw`\s?(?:and\b|&|/)\s?`;
const COLON = String.raw`\s?[:=]|\s-\s`;
const LINE_END = String.raw`\n|$`;
const COLON_OR_END = `${COLON}|${LINE_END}`;
const value = (pattern: string): string => String.raw`\s?[:=]?\s?(?:-\s)?(?:${pattern})`;
const FIGURE = value(String.raw`(?:[+-]\s?)?\d|1?d20`);
const SUM = value(String.raw`(?:(?:bab|base)\s)?(?:[+-]\s?)?\d|1?d20`);
const SPEED = value(String.raw`(?:(?:base|land|walk|fly|swim|climb|burrow):?\s)?\d`);
/** A signed figure alone is only a modifier. */
const SCORE = value(String.raw`\d+\b|-(?!\d)|(?<=[a-z])-\d|[+-]\d+\s?/?\s?[{\d]`);

/** Words that only start a line, where they need no colon. */
const atLineStart = (words: string): string => String.raw`(?<=^|\n)(?:${words})`;

/** What a sheet adds to the name of a figure. */
const SUFFIX = String.raw`(?:\s(?:attack\s)?(?:bonus|mod|modifier|check|total|score|save|saving throw)\b\.?){0,2}${ASIDE}`;
const KEY_ABILITY = String.raw`(?:(?:\s?:)?\s(?:con|constitution|dex|dexterity|wis|wisdom)\b)?`;
const BASE_ATTACK = String.raw`(?:base\s(?:attack|atk|att)\b\.?|bab|b\.a\.b\.?)${SUFFIX}`;
const GRAPPLE = `(?:grapple|grp|grap)${SUFFIX}`;

/** What each figure of a list is, as in "Skills: total (ranks)", up to the end of the label's line. */
const LEGEND = String.raw`(?::? (?:(?:total|bonus|mod|modifier|ranks?)[ /]{0,3}){1,2}${ASIDE}(?=\n))?`;
const SKILL_GROUP =
  "(?:cross.?)?class|other|(?:un)?trained|optional|additional|misc|physical|mental|social|(?:str|dex|con|int|wis|cha)[a-z]{0,9}.based";

/** A line made only of these is a heading. */
const HEADING_WORD =
  "class|race|racial|special|character|magic|other|features|abilities|ability|scores|attributes|traits|flaws|talents|attacks|qualities|spells|spellbook|known|prepared|powers|domains|weapons|proficiencies|languages|background|backstory|bio|description|notes|history|appearance|personality|money|wealth|combat|tactics|offen[cs]e|defen[cs]es?|saves|saving|throws|stats|statistics|basics?|general|info|information|details|sheet|crunch";
const DETAILS =
  "player(?:'?s? name)?|campaign|align|deity|god|patron|experience(?: points)?|e?xp|age|gender|sex|height|weight|(?:eyes?|hair|skin)(?: colou?r)?|vision|points|type|favou?red class|(?:caster|next|spell) level|ecl|level adjustment";

const scoreLabel = (id: Ability): Label => {
  const name = ABILITY_NAMES[id];
  return { kind: id, words: String.raw`(?:${id}\s${name}|${name}|${id}\.?)(?:\sscore)?`, before: `${ASIDE}${SCORE}` };
};

/** Of two that fit at one place, the first decides. */
export const LABELS: readonly Label[] = [
  { kind: "parts", words: String.raw`racial\s(?:skill\s)?(?:bonus(?:es)?|modifiers|traits|skills)\b`, before: "" },
  { kind: "parts", words: String.raw`(?:skill\s)?synerg(?:y|ies)(?:\sbonus(?:es)?)?`, before: COLON_OR_END },
  {
    kind: "other",
    words: String.raw`skill\s(?:points|tricks)|base\s(?:saves:.*|(?:save|fort|ref|reflex|will)\b)`,
    before: "",
  },
  { kind: "moreSkills", words: String.raw`(?:${SKILL_GROUP})\sskills\b${ASIDE}${LEGEND}`, before: "" },
  { kind: "moreSkills", words: "ranks", before: String.raw`:\s[a-z]` },
  {
    kind: "skills",
    words: String.raw`(?:skills(?:${AND}feats|${AND}[a-z]+(?=:|\n))?|feats${AND}skills|skill(?: (?:ranks|totals|modifiers|bonuses|list|checks(?=:|\n))|(?=\t)))\b${ASIDE}${LEGEND}`,
    before: "",
  },
  { kind: "moreSkills", words: atLineStart("[a-z]+ skills"), before: COLON_OR_END },
  { kind: "moreFeats", words: String.raw`(?:epic|bonus|fighter|racial|class)(?:\sbonus)?\sfeats\b`, before: "" },
  { kind: "feats", words: String.raw`feats(?:(?:${AND}|,\s)[a-z &,]{1,40}(?=:|\n|$))?\b${ASIDE}`, before: "" },
  { kind: "feats", words: "feat", before: ":" },
  { kind: "senses", words: "senses\\b", before: "" },
  { kind: "hitDice", words: String.raw`hit\sdi[c]?e${ASIDE}`, before: "" },
  { kind: "hitDice", words: String.raw`(?<!:\s|\d\s)hd`, before: value(String.raw`[\d{]`) },
  { kind: "hitPoints", words: String.raw`(?:total\s|max\s)?(?:hp|hit\spoints)${ASIDE}`, before: FIGURE },
  { kind: "initiative", words: `(?:initiative|init)${SUFFIX}`, before: FIGURE },
  {
    kind: "armorClass",
    words: String.raw`(?:(?<!(?:touch|footed|:)\s)ac|armou?r\sclass)${ASIDE}`,
    before: value(String.raw`(?:ac )?\d`),
  },
  { kind: "climbSpeed", words: "climb(?:ing)? speed", before: ":" },
  { kind: "swimSpeed", words: "swim(?:ming)? speed", before: ":" },
  { kind: "baseSpeed", words: String.raw`base\s(?:land\s)?(?:speed|move|movement)`, before: SPEED },
  {
    kind: "speed",
    words: String.raw`(?:(?:land\s|(?<!(?:fly|swim|climb|burrow|run|max)\s))speed|spd|move|movement(?:\srate)?|walk)${ASIDE}`,
    before: SPEED,
  },
  { kind: "attackAndGrapple", words: String.raw`${BASE_ATTACK}\s?/\s?${GRAPPLE}`, before: FIGURE },
  { kind: "baseAttack", words: BASE_ATTACK, before: FIGURE },
  { kind: "grapple", words: GRAPPLE, before: SUM },
  { kind: "reflexSave", words: String.raw`(?:reflex|ref\.?)${SUFFIX}${KEY_ABILITY}`, before: SUM },
  { kind: "otherSave", words: String.raw`(?:fortitude|fort\.?|will)${SUFFIX}${KEY_ABILITY}`, before: FIGURE },
  ...(Object.keys(ABILITY_NAMES) as Ability[]).map(scoreLabel),
  {
    kind: "gear",
    words: String.raw`(?:(?:combat|other)\s)?(?:possessions|gear|equipment|inventory)\b${ASIDE}`,
    before: "",
  },
  { kind: "gear", words: "armou?r(?: worn| type)?|shield|(?:magic )?items", before: ":" },
  { kind: "gear", words: atLineStart("magic items"), before: LINE_END },
  {
    kind: "size",
    words: String.raw`(?:(?:size|type|size/type):?\s|(?:[lnc][gne]|n)\s)?`,
    before: String.raw`${SIZE_AND_TYPE}\s?(?:[{;,\n]|cr |$)`,
  },
  {
    kind: "size",
    words: String.raw`size(?:${AND}type|\scategory)?`,
    before: String.raw`${COLON}|\s(?:${SIZE}|[tsmlh]\b)`,
  },
  { kind: "other", words: DETAILS, before: `${COLON}|\\s\\d` },
  { kind: "name", words: String.raw`(?:(?:character'?s?|char|full|pc)\s)?name|character`, before: COLON },
  {
    kind: "class",
    words: String.raw`(?:race${AND}|level${AND})?class(?:es)?${ASIDE}(?:(?:${AND}|\s)(?:levels?|lvl|race)${ASIDE}){0,2}`,
    before: COLON,
  },
  { kind: "race", words: `(?:race|species)(?:${AND}(?:gender|sex))?`, before: COLON },
  { kind: "level", words: String.raw`(?:(?:character|total|current)\s)?(?:levels?|lvl)`, before: COLON },
  {
    kind: "other",
    words: atLineStart(String.raw`(?<!(?:,|mounted)\n)(?:(?:${HEADING_WORD})(?:${AND}|\s(?!\n))??){1,4}`),
    before: `:?(?:${LINE_END})`,
  },
  { kind: "name", words: atLineStart("name"), before: " [a-z]" },
  { kind: "class", words: atLineStart("class"), before: String.raw` [a-z ]{3,20}\d` },
  { kind: "race", words: atLineStart("race"), before: " [a-z]" },
  { kind: "challenge", words: String.raw`cr|challenge\srating`, before: String.raw`:?\s[a-z\d]` },
  {
    kind: "companion",
    words: atLineStart("(?:[a-z]+ )?(?:familiar|companion|mount|cohort)"),
    before: String.raw`${COLON_OR_END}|,|\s?\{`,
  },
  { kind: "footnote", words: atLineStart("note"), before: ":" },
  {
    kind: "other",
    words: String.raw`(?:abilities|saves|languages|spells|spell-like abilities|special|environment|climate/terrain|organization|treasure|alignment|advancement|melee|ranged|s[aqv]|al)\b`,
    before: "",
  },
  { kind: "other", words: "atk|attack|adjustment", before: FIGURE },
];

/** A pattern for each of the labels in running text. */
export const LABEL_PATTERNS = LABELS.map(({ words, before }) => `(?:${words})(?=${before})`);

const LEADING_LABEL = new RegExp(`^(?:${LABEL_PATTERNS.join("|")})`, "i");

export const startsWithLabel = (masked: string): boolean => LEADING_LABEL.test(masked);

const CAPTION = new RegExp(`^(?:${LABELS.map(({ words }) => `(${words})`).join("|")}) ?:?$`, "i");

/** What a cell labels, if it holds a label and no more. */
export function captionOf(masked: string): LabelKind | undefined {
  const groups = masked ? CAPTION.exec(masked) : undefined;
  return groups ? LABELS.find((_, index) => groups[index + 1])?.kind : undefined;
}
