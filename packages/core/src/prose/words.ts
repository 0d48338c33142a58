// The words that several of the finders look for, as sources of regular expressions.

/** A skill's name, in a text's `shape`. */
export const NAME = "@~+(?!~)";

/** "Bluff", "Bluff, Diplomacy or Intimidate", "Spot and Listen" or "Hide/Move Silently". */
export const NAMES = `${NAME}(?:(?:, ${NAME}){0,5}(?:,? (?:or|and|and/or|&) | ?/ ?)${NAME}){0,5}`;

export const CHECK = String.raw` (?:skill |ability )?(?:check|roll)s?\b`;

export const DC = String.raw`\b(?:DC|difficulty class)(?![a-z])`;

/** "Will" and "save" are also plain English, so they count only beside the words of a saving throw. */
export const SAVE = String.raw`\b(?:fort(?:itude)?\b|ref(?:lex)?\b(?! save score)|saving throw|will(?= sav| negates| half| partial| or | DC| ?[,.;:()]|$)|saves?(?= DC| negates| or | for half| ?[,.;:()]|$))`;

/** Whatever has a DC that is no skill's. */
export const OTHER_ROLL = new RegExp(String.raw`${SAVE}|\b(level|dispel|turning|grapple) checks?\b`, "i");

/** What is seldom far from a saving throw, even where the text leaves that unsaid. */
export const HAZARD = /\b(poison|venom|disease|casts?|resists?|spell-like|at will)|\d\/day/i;

/** The words of a modifier, which is neither a DC nor a total. */
export const MODIFIER = /\b(mod(ifier)?s?|bonus(es)?|penalt(y|ies)|adjustments?|increases?|synerg(y|ies))\b/i;

/** The dice of a table that is rolled on, whose bands are no DCs. */
export const DICE = /\b\d?d(\d+\b|%)|\brandom/i;

export const pattern = (source: string, flags = ""): RegExp => new RegExp(source, `i${flags}`);
