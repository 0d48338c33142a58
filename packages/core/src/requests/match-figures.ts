// Decides what each number of a request counts. One that fits nothing gets no claim, and so is unread.
import { ACTOR_FIELDS } from "../character/actor-fields.ts";
import { ABILITY_NAMES } from "../engine/actor.ts";
import { InputError } from "../engine/input-error.ts";
import { isRelevant, MODIFIER_RANGE, type Values } from "../engine/inputs.ts";
import { fitsRange, type Range } from "../engine/require.ts";
import type { Task } from "../engine/task.ts";
import { readNumber } from "../text/read-number.ts";
import { type Claim, fieldOf, type Rivals } from "./claim.ts";
import { isSomeoneElses, type Token } from "./tokens.ts";
import { keysOf, type Quantity, saysAPhrase, vocabularyOf } from "./vocabulary.ts";
import { ABOUT_SOMEONE, ARTICLES, VERSUS } from "./words.ts";

interface Place {
  readonly task: Task;
  readonly tokens: readonly Token[];
  /** The figure. */
  readonly token: Token;
  /** The inputs so far, with their defaults. */
  readonly values: Values;
}

const TAKE = new Set(keysOf("take t"));
const BONUS = new Set(keysOf("bonus modifier mod total"));
const RANKS = new Set(keysOf("ranks"));
const LEVEL = keysOf("level");
const MEASURED_FACTS = { speed: new Set(keysOf("speed")), carriedPounds: new Set(keysOf("carrying")) } as const;

function numberIn({ figure }: Token, range: Range & { readonly unit?: string }): number | undefined {
  try {
    const value = readNumber("figure", figure?.text ?? "", range.unit);
    return fitsRange(value, range) ? value + 0 : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

const isBare = (token: Token | undefined): boolean => token?.figure?.isSigned === false && !token.figure.hasUnit;

/** The given words that stand on one side of the figure, with only filler between. */
function wordsOnSide({ tokens, token }: Place, words: ReadonlySet<string>, step: 1 | -1): Token[] {
  const found: Token[] = [];
  for (let index = token.index + step; ; index += step) {
    const next = tokens[index];
    const isNewClause = step > 0 && next?.startsClause;
    // In "+4 level 3" the word is the next figure's.
    if (step > 0 && token.figure?.isSigned && isBare(next)) return [];
    if (!next || next.figure || next.negation || isNewClause) return found;
    if (next.weight !== "empty" && words.has(next.stem)) found.push(next);
    else if (next.weight === "full") return found;
  }
}

const wordsBeside = (place: Place, words: ReadonlySet<string>): Token[] => [
  ...wordsOnSide(place, words, -1),
  ...wordsOnSide(place, words, 1),
];

function wordAfter({ tokens, token }: Place): Token | undefined {
  const next = tokens[token.index + 1];
  return next?.weight === "full" && !next.startsClause && !next.figure ? next : undefined;
}

function inputClaim({ token }: Place, { name, input }: Quantity, names: readonly Token[]): Claim[] {
  const value = numberIn(token, input);
  if (value === undefined) return [];
  const label = `${input.label}: ${token.typed}`;
  return [{ on: "inputs", name, value, tokens: [token, ...names], label, suitsAnyTask: names.length === 0 }];
}

function takeClaims({ tokens, token }: Place): Claim[] {
  const before = tokens[token.index - 1];
  const value = isBare(token) ? Number(token.figure?.text) : undefined;
  if (!before || !TAKE.has(before.stem) || (value !== 10 && value !== 20)) return [];
  return [{ on: "take", name: "take", value, tokens: [before, token], label: `Take ${value}`, suitsAnyTask: true }];
}

const isDc = ({ words }: Quantity): boolean => words.has("dc");

/** The number inputs that matter, the main ones first. */
function quantitiesOf({ task, values }: Place): Quantity[] {
  const isMain = ({ name }: Quantity): number => Number(task.main.includes(name));
  return vocabularyOf(task)
    .quantities.filter(({ name }) => name !== "opponentBonus" && isRelevant(task.inputs, name, values))
    .sort((a, b) => isMain(b) - isMain(a));
}

/** "DC 15", and "vs 15" for a skill that nobody resists. */
function dcClaims(place: Place): Claim[] {
  const { task, tokens, token } = place;
  const [before, after, afterThat] = [-1, 1, 2].map((step) => tokens[token.index + step]);
  const isVersus = VERSUS.has(before?.word ?? "") && !task.skill.tasks.some(({ opposed }) => opposed);
  const isNamed = before?.word === "dc" || (after?.word === "dc" && !isBare(afterThat));
  if (!isBare(token) || !(isNamed || isVersus)) return [];
  return quantitiesOf(place)
    .filter(isDc)
    .flatMap((quantity) => inputClaim(place, quantity, wordsBeside(place, quantity.words)))
    .map((claim) => ({ ...claim, suitsAnyTask: false, isDc: true }));
}

/** "2 doors" and "a 20 ft fall". A unit narrows the choice so much that any one word of a label will do. */
function namedClaims(place: Place): Claim[] {
  const { task, tokens, token } = place;
  const claims = quantitiesOf(place).flatMap((quantity) => {
    const { unit, min } = quantity.input;
    if (isDc(quantity)) return [];
    const names = wordsBeside(place, quantity.words);
    const said = new Set(names.map(({ stem }) => stem));
    const hasUnit = token.figure?.hasUnit || (unit !== undefined && tokens[token.index + 1]?.word === unit);
    const isNamed = hasUnit ? names.length > 0 : saysAPhrase(quantity, said, vocabularyOf(task).topic);
    // "Listen at a door +4" does not count doors.
    const takesSign = !token.figure?.isSigned || min < 0 || names.some(({ stem }) => BONUS.has(stem));
    return isNamed && takesSign ? inputClaim(place, quantity, names) : [];
  });
  const most = Math.max(...claims.map((claim) => claim.tokens.length));
  return claims.filter((claim) => claim.tokens.length === most);
}

/** "Str 16", "rogue 3", "5 ranks" and "speed 20". */
function actorClaims(place: Place): Claim[] {
  const { task, tokens, token } = place;
  const before = tokens[token.index - 1];
  const claim = (name: keyof typeof ACTOR_FIELDS, names: readonly Token[], key?: string): Claim[] => {
    const field = ACTOR_FIELDS[name];
    const value = names.length > 0 && "min" in field ? numberIn(token, field) : undefined;
    if (value === undefined || token.figure?.isSigned) return [];
    const label = `${field.label}: ${token.typed}`;
    return [{ on: "actor", name, ...(key && { key }), value, tokens: [token, ...names], label, suitsAnyTask: true }];
  };
  const abilities = Object.entries(ABILITY_NAMES).flatMap(([id, name]) =>
    before && [id, name.toLowerCase()].includes(before.word) ? claim("abilities", [before], id) : [],
  );
  const classes = task.skill.rules.classes.flatMap((id) => {
    const names = wordsBeside(place, new Set([...keysOf(id), ...LEVEL]));
    const [first] = names;
    const isActors = first && names.some(({ word }) => word === id) && (before?.word === id || names.length > 1);
    return isActors && !task.opposed ? claim("classes", names, id) : [];
  });
  return [
    ...abilities,
    ...classes,
    ...claim("ranks", wordsBeside(place, RANKS), task.skill.id),
    ...claim("speed", wordsBeside(place, MEASURED_FACTS.speed)),
    ...claim("carriedPounds", wordsBeside(place, MEASURED_FACTS.carriedPounds)),
  ];
}

type Side = "actor" | "opponent";

/** Whose bonus a figure may be. */
function sidesOf(place: Place): Side[] {
  const { task, tokens, token, values } = place;
  const earlier = tokens.slice(0, token.index);
  const lastBonus = earlier.findLastIndex(({ figure }) => figure?.isSigned);
  const isVersus = earlier.slice(lastBonus + 1).some(({ word }) => VERSUS.has(word));
  const isRightAfterVersus = !token.startsClause && VERSUS.has(earlier.at(-1)?.word ?? "");
  if (!task.opposed || !isRelevant(task.inputs, "opponentBonus", values)) return isRightAfterVersus ? [] : ["actor"];

  const follows = (words: ReadonlySet<string>): boolean => wordsOnSide(place, words, -1).length > 0;
  if (lastBonus >= 0) return isVersus || follows(vocabularyOf(task).opponent) ? ["opponent"] : ["actor"];
  // "His Listen is +3" gives the bonus of whoever resists, and a bare "Listen +3" may.
  const opposingName = wordsOnSide(place, new Set(keysOf(task.opposed.skill)), -1).at(-1);
  if (!isVersus && opposingName && task.opposed.skill !== task.skill.id) {
    return isSomeoneElses(tokens, opposingName) ? ["opponent"] : ["opponent", "actor"];
  }
  if (!isVersus) return ["actor"];
  // "Bluff against the guard +8" could give either's bonus.
  return isRightAfterVersus || opposingName ? ["opponent"] : ["opponent", "actor"];
}

/** In "a +1 chain shirt" the number belongs to the thing. */
function isOfAThing(place: Place): boolean {
  const { topic, opponent } = vocabularyOf(place.task);
  const cue = place.tokens[place.token.index - 1]?.word ?? "";
  const thing = wordAfter(place)?.stem;
  const isAThing = thing !== undefined && ![topic, opponent, BONUS].some((words) => words.has(thing));
  return isAThing && (ARTICLES.has(cue) || ABOUT_SOMEONE.has(cue) || cue === "wearing");
}

function bonusClaims(place: Place): Claim[] {
  const { task, token } = place;
  const names = wordsBeside(place, BONUS);
  const value = numberIn(token, MODIFIER_RANGE);
  if (value === undefined || !(token.figure?.isSigned || names.length > 0) || isOfAThing(place)) return [];
  const claimed = { value, tokens: [token, ...names] };
  return sidesOf(place).map((side) =>
    side === "actor"
      ? { on: "actor", name: "bonus", ...claimed, label: `Bonus ${token.typed}`, suitsAnyTask: true }
      : { on: "inputs", name: "opponentBonus", ...claimed, label: `${task.opposed?.who} ${token.typed}` },
  );
}

/** A measure with no word to name it fits each input of its kind. In "a 10 ft room" it fits only a main one. */
function unnamedClaims(place: Place): Claim[] {
  const { task, token } = place;
  if (!token.figure?.hasUnit) return [];
  const describesAThing = wordAfter(place) && ARTICLES.has(place.tokens[token.index - 1]?.word ?? "");
  return quantitiesOf(place)
    .filter(({ name }) => !describesAThing || task.main.includes(name))
    .flatMap((quantity) => inputClaim(place, quantity, []));
}

/** The first of these that makes a claim decides. */
const READERS = [takeClaims, dcClaims, namedClaims, actorClaims, bonusClaims, unnamedClaims];

/** Claims for the figures, none of which sets a field that an earlier one has. */
export function matchFigures(
  task: Task,
  tokens: readonly Token[],
  figures: readonly Token[],
  values: Values,
): Rivals[] {
  const found: Rivals[] = [];
  const claimsOf = (token: Token): Claim[] => {
    for (const read of READERS) {
      const claims = read({ task, tokens, token, values });
      if (claims.length > 0) return claims;
    }
    return [];
  };
  // A figure with only one meaning goes first, and leaves the others what remains.
  const meanings = figures.filter(({ negation }) => !negation).map(claimsOf);
  for (const claims of meanings.sort((a, b) => a.length - b.length)) {
    const [best, ...rivals] = claims.filter((claim) => !found.some(([taken]) => fieldOf(taken) === fieldOf(claim)));
    if (best) found.push([best, ...rivals]);
  }
  return found;
}
