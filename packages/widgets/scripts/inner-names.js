// Properties that never reach a page, a file or an event, so the built scripts may shorten them.
import { readFileSync } from "node:fs";

const INNER_NAMES = `
  abortEarly abortPipeEarly accesses advance alsoMain applyMember armorWeightFactor attempt bars character checkRetry
  classFeats classSpeed classTables combat creationScope ctor design domainSkills draw enter errors everyTask example
  exclusiveTo expects firstRounds fixedDie fractions getToken getTokenLength getTokenOffset getTokenStartCharacter
  getTokenStartLine getTokenValue getUpdateComplete gifts giver hasFeat headings headline ignored inputsOf isBrief
  isCertain isExample isFocused isGuess isLocked isSolo isTie later laterRounds lowest luck main modifier modifiers
  namedSkill needed noAid offered onlyIf onlySometimes opposing otherDc patches patchesToAll picksSkills
  pointsPerFoot printed ranksIn readCharacter reads redraw reference renderBefore report requirement roller said say
  scheduleUpdate settle setup skillId skillIds slowed solution solve startsWithSkill stillCite styleSheet
  swapped takes10 throwDie tieRank ties timesHeight trained unpaidExclusive unslowed varied wins winsTie
`.match(/\w+/g);

// No template or directive passes between a built script's Lit and a page's own.
const LIT_PRIVATE = String.raw`_\$[\w$]+`;

const ANY = `(?:${INNER_NAMES.join("|")}|${LIT_PRIVATE})`;

export const INNER_NAME = new RegExp(`^${ANY}$`);

/** A name that is also used as text, as a quoted key or as an export would be shortened in one place and not the other. */
export function requireAllShortened(code) {
  const [left] = new RegExp(`["'\`]${ANY}["'\`]|[{,]${ANY}:| as ${ANY}[,}]`).exec(code) ?? [];
  if (left) throw new Error(`A built script still has ${left}. Take that name out of scripts/inner-names.js.`);
}

/** The inner names that are also an input, a choice, an outcome's field, an attribute or a key of a file. */
export function promisedInnerNames() {
  const listing = (name) => readFileSync(new URL(`../../../surface/${name}.txt`, import.meta.url), "utf8");
  const words = new Set(["rules", "elements", "formats"].flatMap((name) => listing(name).match(/[\w-]+/g)));
  return INNER_NAMES.filter((name) => words.has(name));
}
