// Decides what each number of a request counts. One that fits nothing gets no claim, and so is unread.
import { ACTOR_FIELDS } from "../character/actor-fields.ts";
import { ABILITY_NAMES } from "../engine/actor.ts";
import { isRelevant, type Values } from "../engine/inputs.ts";
import type { Task } from "../engine/task.ts";
import { type Claim, fieldOf, type Rivals } from "./claim.ts";
import { BONUS, bonusClaims } from "./match-bonuses.ts";
import { numberIn, type Place, wordAfter, wordsBeside } from "./place.ts";
import { isBare, type Token } from "./tokens.ts";
import { type Quantity, vocabularyOf } from "./vocabulary.ts";
import { keysOf, saysAPhrase } from "./wording.ts";
import { ARTICLES, VERSUS } from "./words.ts";

const TAKE = new Set(keysOf("take t"));
const RANKS = new Set(keysOf("ranks"));
const LEVEL = keysOf("level");
const MEASURED_FACTS = { speed: new Set(keysOf("speed")), carriedPounds: new Set(keysOf("carrying")) } as const;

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
    const words = id.split("-");
    const isNamed = words.every((each) => names.some(({ word }) => word === each));
    const isActors = isNamed && (before?.word === words.at(-1) || names.length > words.length);
    return isActors && !task.opposed ? claim("classes", names, id) : [];
  });
  return [
    ...abilities,
    // "psychic warrior 3" also names a warrior.
    ...classes.toSorted((a, b) => b.tokens.length - a.tokens.length).slice(0, 1),
    ...claim("ranks", wordsBeside(place, RANKS), task.skill.id),
    ...claim("speed", wordsBeside(place, MEASURED_FACTS.speed)),
    ...claim("carriedPounds", wordsBeside(place, MEASURED_FACTS.carriedPounds)),
  ];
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
    const isTaken = (claim: Claim): boolean =>
      !claim.adds && found.some(([taken]) => !taken.adds && fieldOf(taken) === fieldOf(claim));
    const [best, ...rivals] = claims.filter((claim) => !isTaken(claim));
    if (best) found.push([best, ...rivals]);
  }
  return found;
}
