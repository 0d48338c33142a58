import { mask } from "./brackets.ts";

/** What follows a skill's name in a list. */
export interface Figure {
  readonly total?: number | undefined;
  readonly ranks?: number | undefined;
  /** The figure holds only sometimes, as in "+12 in forests". */
  readonly onlySometimes?: boolean;
  /** Another figure or a remark follows the total. */
  readonly hasAside?: boolean;
  /** The total is the likeliest reading, but not the only one. */
  readonly isGuess?: boolean;
}

const NUMBER = /[+-]?\d+(\.\d+)?/g;
const RANKS = /\+?(?<![\d.])(\d+(?:\.5)?) ?ranks?\b|\branks?:? (\d+(?:\.5)?)/i;
const LONE_UNSIGNED = /(?<![\d.+-])(\d+(?:\.5)?)(?![\d.]| ?[a-z])/gi;
const PARTS = /\b(str|dex|con|int|wis|cha|ranks?|misc|racial|synergy|size|armor|acp|total|cc)\b/gi;

/** A condition with no figure of its own may govern the total. */
const CONDITION = /\((in|on|wh\w+|with|vs|only|racial)\b\D*$/i;

const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);

/** `listsRanks`: the list's label mentions ranks. `hasPlus`: its other entries are signed. */
export function readFigure(printed: string, listsRanks: boolean, hasPlus: boolean): Figure {
  // "Hide - 5" may hold a minus or only a dash.
  const hasLooseDash = /^- \d/.test(printed);
  let text = printed.replace(/^- (?=\d)/, hasPlus ? "-" : "").replace(/([+-]) (?=\d)/g, "$1");
  const unsigned =
    listsRanks && !/\d\D+\d+\D+\d/.test(mask(text).replace(".5", "")) ? [...text.matchAll(LONE_UNSIGNED)] : [];
  const found = RANKS.exec(text) ?? (unsigned.length === 1 ? unsigned[0] : undefined);
  const ranks = found && Number(found[1] ?? found[2]);
  const named = /([+-]?\d+) total|total:? ([+-]?\d+)/i.exec(text);
  if (named) return { ranks, total: Number(named[1] ?? named[2]) };
  // In a sum, the ranks are one of the terms.
  if (found && !text.includes("=")) text = text.slice(0, found.index) + text.slice(found.index + found[0].length);

  const bracketed = /^(\d*)\W{0,2}[([]([+-]\d+)[)\]]$/.exec(text);
  if (bracketed) return { ranks, total: Number(bracketed[2]), isGuess: bracketed[1] !== "" };
  const [outside = "", alternative] = mask(text).split(" or ");
  if (/[a-z(]/i.test(outside.replace(PARTS, ""))) return { onlySometimes: true };
  const figures = outside.match(NUMBER) ?? [];
  const numbers = figures.map(Number);
  // "4 ranks + 2 Dex" leaves only a part of the total.
  if (found && found.index === 0 && /[a-z]/i.test(outside) && !text.includes("=")) return { ranks };
  if (numbers.length < 2) {
    const hasAside = Boolean(alternative) || /[([](.*[a-z]|[+-]\d+[)\]])/i.test(text.replace(PARTS, ""));
    // Where a label promises ranks, a lone figure may be either. "+4 racial" may be only a part.
    const isGuess = hasLooseDash || (listsRanks && !found) || /^\d/.test(figures[0] ?? "") || /[a-z]{3}/i.test(outside);
    return { ranks, total: numbers[0], hasAside, isGuess: isGuess || CONDITION.test(text) };
  }
  // In a row of a table, the total is the end that the rest add up to.
  const total = [numbers[0], numbers.at(-1)].find((end) => 2 * (end as number) === sum(numbers));
  const signed = figures.filter((figure) => /^[+-]/.test(figure));
  if (total === undefined) return signed.length === 1 ? { total: Number(signed[0]), isGuess: true } : { ranks };
  // "3 +3" and "4 +3 +1" may be ranks and modifiers that only happen to add up.
  return { ranks, total, isGuess: total === numbers[0] && /^\d[^=]*\+[^=]*$/.test(text) };
}
