// Decides whose bonus a signed figure is, and whether it adds to another.
import { isRelevant, MODIFIER_RANGE } from "../engine/inputs.ts";
import { fitsRange } from "../engine/require.ts";
import { sum } from "../engine/sum.ts";
import type { Claim } from "./claim.ts";
import { numberIn, type Place, wordAfter, wordsBeside, wordsOnSide } from "./place.ts";
import { isSomeoneElses, type Token } from "./tokens.ts";
import { vocabularyOf } from "./vocabulary.ts";
import { keysOf } from "./wording.ts";
import { ABOUT_SOMEONE, ARTICLES, MODIFIER_WORDS, SOMEONE_ELSE, SOMEONE_ELSES, VERSUS } from "./words.ts";

export const BONUS: ReadonlySet<string> = new Set(keysOf("bonus modifier mod total"));
const BONUS_OR_MODIFIER: ReadonlySet<string> = new Set([...BONUS, ...MODIFIER_WORDS]);

/** The actor's total, the opponent's, or something on top of one. */
type Meaning = "actor" | "opponent" | "adds-to-actor" | "adds-to-opponent";

const isOtherSide = ({ word }: Token): boolean => VERSUS.has(word) || SOMEONE_ELSE.has(word) || SOMEONE_ELSES.has(word);

const isResisted = ({ task, values }: Place): boolean =>
  task.opposed !== undefined && isRelevant(task.inputs, "opponentBonus", values);

/** A request's first signed figure. */
function meaningsOfFirst(place: Place): Meaning[] {
  const { task, tokens, token } = place;
  const earlier = tokens.slice(0, token.index);
  const isVersus = earlier.some(({ word }) => VERSUS.has(word));
  const isRightAfterVersus = !token.startsClause && VERSUS.has(earlier.at(-1)?.word ?? "");
  if (!task.opposed || !isResisted(place)) return isRightAfterVersus ? [] : ["actor"];
  if (!isVersus && VERSUS.has(tokens[token.index + 1]?.word ?? "")) return ["actor"];
  // "His Listen is +3" gives the bonus of whoever resists, and a bare "Listen +3" may.
  const opposingName = wordsOnSide(place, new Set(keysOf(task.opposed.skill)), -1).at(-1);
  if (!isVersus && opposingName && task.opposed.skill !== task.skill.id) {
    return isSomeoneElses(tokens, opposingName) ? ["opponent"] : ["opponent", "actor"];
  }
  if (!isVersus) return ["actor"];
  // "Bluff against the guard +8" could give either's bonus.
  return isRightAfterVersus || opposingName ? ["opponent"] : ["opponent", "actor"];
}

/** A signed figure after another, which had the given meaning. */
function meaningsOfLater(place: Place, previous: Token, earlier: Meaning): Meaning[] {
  const between = place.tokens.slice(previous.index + 1, place.token.index);
  const namesOtherSide =
    between.some(isOtherSide) || wordsOnSide(place, vocabularyOf(place.task).opponent, -1).length > 0;
  const wasOpponents = earlier.endsWith("opponent");
  const isSum = between.every(({ weight, stem }) => weight === "empty" || BONUS_OR_MODIFIER.has(stem));
  if (wasOpponents) return between.length === 0 && !place.token.startsClause ? ["adds-to-opponent"] : ["actor"];
  if (namesOtherSide) return isResisted(place) ? ["opponent"] : [];
  // "Bluff +8 the ogre +2" could give the ogre's bonus.
  return isSum || !isResisted(place) ? ["adds-to-actor"] : ["opponent", "adds-to-actor"];
}

const isModifier = (place: Place): boolean => wordsOnSide(place, MODIFIER_WORDS, 1).length > 0;

function meaningsOf(place: Place): Meaning[] {
  const { tokens, token } = place;
  if (isModifier(place)) return ["adds-to-actor"];
  const previous = tokens
    .slice(0, token.index)
    .findLast(
      (each) =>
        each.figure?.isSigned && !isOfAThing({ ...place, token: each }) && !isModifier({ ...place, token: each }),
    );
  if (!previous) return meaningsOfFirst(place);
  const [earlier = "actor"] = meaningsOf({ ...place, token: previous });
  return meaningsOfLater(place, previous, earlier);
}

/** In "a +1 chain shirt" the number belongs to the thing. */
function isOfAThing(place: Place): boolean {
  const { topic, opponent } = vocabularyOf(place.task);
  const cue = place.tokens[place.token.index - 1]?.word ?? "";
  const thing = wordAfter(place)?.stem;
  const isAThing = thing !== undefined && ![topic, opponent, BONUS_OR_MODIFIER].some((words) => words.has(thing));
  return isAThing && (ARTICLES.has(cue) || ABOUT_SOMEONE.has(cue) || cue === "wearing");
}

/** Whether the signed figures, however they add up, stay a modifier that a check takes. */
function canBeAdded({ tokens }: Place): boolean {
  const sizes = tokens.map((token) => (token.figure?.isSigned ? Math.abs(numberIn(token, MODIFIER_RANGE) ?? 0) : 0));
  return fitsRange(-sum(sizes), MODIFIER_RANGE);
}

export function bonusClaims(place: Place): Claim[] {
  const { task, token } = place;
  const names = wordsBeside(place, BONUS_OR_MODIFIER);
  const value = numberIn(token, MODIFIER_RANGE);
  const isBonus = token.figure?.isSigned || names.some(({ stem }) => BONUS.has(stem));
  if (value === undefined || !isBonus || isOfAThing(place)) return [];
  const claimed = { value, tokens: [token, ...names] };
  const ofOpponent = { on: "inputs", name: "opponentBonus", label: `${task.opposed?.who} ${token.typed}` } as const;
  const claims = {
    actor: { on: "actor", name: "bonus", label: `Bonus ${token.typed}`, suitsAnyTask: true },
    opponent: ofOpponent,
    "adds-to-actor": {
      on: "inputs",
      name: "checkModifier",
      label: `Modifier ${token.typed}`,
      adds: true,
      suitsAnyTask: true,
    },
    "adds-to-opponent": { ...ofOpponent, adds: true },
  } as const;
  const meanings = meaningsOf(place).filter((meaning) => !meaning.startsWith("adds") || canBeAdded(place));
  return meanings.map((meaning) => ({ suitsAnyTask: meanings.length > 1, ...claims[meaning], ...claimed }));
}
