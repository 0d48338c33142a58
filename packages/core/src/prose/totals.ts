// A creature's skill totals, in its stat block or in passing.
import { mask } from "../reading/brackets.ts";
import type { Line, Link } from "./page.ts";
import { sentenceAt, sentencesOf } from "./sentences.ts";
import type { Mention, Wording } from "./vocabulary.ts";
import { MODIFIER } from "./words.ts";

export interface Block {
  /** The words that head the line from outside it: its row's first cell and its column's heading, or the line before. */
  readonly label: string;
  /** Whose block it is. */
  readonly creature: string | undefined;
}

interface Total {
  readonly mention: Mention;
  readonly end: number;
  readonly bonus: number;
}

const FIGURE = /^(?:\.|:| is| of)? ?([+-] ?\d\d?)(?![\d%]|d\d|[.,]\d)/;
const MODIFIES =
  /^\*? ?((\w+ )?(bonus|penalty|modifier)|ranks?|per|to|on (all|any)|on \w+ checks|armor)\b|^ ?\/ ?(level|HD)/i;

const SKILLS_LABEL = /(^|[.;] )(skills?( (and|&) feats|\/feats)?|senses)\b(?! (bonus|mod|point|focus))/i;
const STATISTICS = /\b(hp|CR|AC|HD) \d|\bInit(iative)?:? [+-]/;
const GRANTS =
  /\b(giv(e|es|en|ing)|grant(s|ed|ing)?|gain(s|ed|ing)?|gets?|adds?|confers?|provides?|receives?|improves?|raises?|bestows?|imposes?|suffers?|racial|benefits?|prerequisites?|requirements?|traits|wearer|feat)\b/i;
/** What has a bonus in brackets after it, and is no creature. */
const GEAR =
  /\b(boots|cloak|ring|gloves|gauntlets|goggles|eyes|lens|circlet|amulet|vest|belt|robe|potion|elixir|tools|kit|armor|mail|shield|AC|focus|alertness|possessions|gear|equipment|feats|size|cover|darkness|fog|rain|wind|terrain|slippery|undergrowth|familiar)\b/i;
const HAS = /(\b(has|have|had|with|its|his|her|their)( an?)?|'s|s') $/i;

function totalAt({ text }: Wording, mention: Mention): Total | [] {
  const after = text.slice(mention.end, mention.end + 40);
  const [words, figure = ""] = FIGURE.exec(after) ?? [];
  // "Climb - 20 feet" has only a dash.
  const isLooseDash = figure.startsWith("- ") && !/^\*?([,;.)]|$)/.test(after.slice(words?.length));
  const endsLongerName = /\b(Mass|Focus) \(?$/.test(text.slice(Math.max(0, mention.start - 8), mention.start));
  if (!words || mention.isAbility || mention.task || isLooseDash || endsLongerName) return [];
  if (MODIFIES.test(after.slice(words.length))) return [];
  return { mention, end: mention.end + words.length, bonus: Number(figure.replace(" ", "")) + 0 };
}

/** Totals with little but commas and remarks between them stand or fall together. */
function listsOf({ text }: Wording, totals: readonly Total[]): Total[][] {
  const lists: Total[][] = [];
  for (const total of totals) {
    const last = lists.at(-1)?.at(-1);
    const between = last && mask(text.slice(last.end, total.mention.start));
    if (between !== undefined && /^\** ?(\{~*\})?\**[,;]? ?(and )?$/.test(between)) lists.at(-1)?.push(total);
    else lists.push([total]);
  }
  return lists;
}

const capitalised = (words: string): string => words.replace(/^./, (letter) => letter.toUpperCase());

/** The "guards" of "Two guards (", or the "Old Marta" of "They meet Old Marta (". */
function nameBefore(words: string): string | undefined {
  const common = /\b(?:an?|the|two|three|four|five|six|\d+|some|several|each|of) ((?:[\p{L}'-]+ )?[\p{L}'-]+)$/iu.exec(
    words,
  );
  const name = common?.[1] ?? /(?:\p{Lu}[\p{L}'-]+ )*\p{Lu}[\p{L}'-]+$/u.exec(words)?.[0];
  return name && capitalised(name.replace(/'s?$/, ""));
}

/** Undefined unless the words around a list show that it holds totals. */
function ownerOf(
  wording: Wording,
  list: readonly Total[],
  before: string,
  block: Block,
): { name?: string | undefined } | undefined {
  const { text } = wording;
  const [{ mention }] = list as [Total];
  const lead = text.slice(Math.max(0, mention.start - 400), mention.start);
  const clause = before.split(/; /).at(-1) ?? "";
  const [, subject, inBrackets = ""] = /^(.*?) ?[([]([^()[\]]*)$/.exec(before) ?? [];
  const isLabelled = SKILLS_LABEL.test(before) || SKILLS_LABEL.test(block.label);
  if ([clause, block.label].some((words) => GRANTS.test(words) || MODIFIER.test(words))) return undefined;
  if (subject !== undefined) {
    const isGear = GEAR.test(subject.split(/[,;] /).at(-1) ?? "") || /[+-]\d+\**$/.test(subject);
    if (isGear && !STATISTICS.test(inBrackets)) return undefined;
    return mention.isCapitalised ? { name: nameBefore(subject.replace(/ \(.*\)$/, "")) } : undefined;
  }
  if (isLabelled) return { name: block.creature };
  if (!mention.isCapitalised || GEAR.test(clause) || GEAR.test(block.label)) return undefined;
  if (STATISTICS.test(lead)) return { name: block.creature };
  if (HAS.test(before)) return { name: nameBefore(before.replace(/ (has|have|had|with)( an?)? $| $/, "")) };
  const label = /^([\p{L}' -]{2,30}): $/u.exec(before)?.[1];
  return list.length > 1 && (label || before === "") ? { name: label ?? block.creature } : undefined;
}

export function findTotals(line: Line, wording: Wording, block: () => Block): Link[] {
  const totals = wording.mentions.flatMap((mention) => totalAt(wording, mention));
  if (totals.length === 0) return [];
  const sentences = sentencesOf(wording);
  return listsOf(wording, totals).flatMap((list) => {
    const { start } = (list[0] as Total).mention;
    const owner = ownerOf(wording, list, wording.text.slice(sentenceAt(sentences, start).start, start), block());
    if (!owner) return [];
    return list.map(({ mention, end, bonus }): Link => {
      const skills = mention.skills.length === 1 ? mention.skills : [mention.name];
      return { kind: "creatures", line, start: mention.start, end, skills, bonus, name: owner.name };
    });
  });
}

const OPENS_BLOCK =
  /^(?!(?:skills|abilities|saves|hit|init|senses|speed|attack|feats|challenge|organi[sz]ation|advancement|traps?)\b)(\p{Lu}[\p{L}' -]{1,40}?)(?: \(\d+\))?(?:[:,(]| CR) ?.{0,60}?\b(?:(?:fe)?male|CR ?\d|hp \d|HD \d|Init [+-])/iu;
const SIZE_AND_TYPE =
  /^(fine|diminutive|tiny|small|medium(-size)?|large|huge|gargantuan|colossal) (aberration|animal|beast|construct|dragon|elemental|fey|giant|humanoid|magical|monstrous|ooze|outsider|plant|shapechanger|undead|vermin)\b/i;

/** The creature whose block a line opens, as "Warden: Male human Ftr4" does, or a name over a size and a type. */
export function creatureOpenedBy(text: string, next: string): string | undefined {
  if (SIZE_AND_TYPE.test(next) && /^[^:.]{2,50}$/.test(text) && !SIZE_AND_TYPE.test(text)) return text;
  return OPENS_BLOCK.exec(text)?.[1]?.trim();
}

/** A heading that may be a creature's name: no room's number, and no part of an entry. */
export const mayNameCreature = (title: string): boolean =>
  /^\p{L}[^:.]{1,50}$/u.test(title) &&
  !/^(combat|stat(istic)?s|stat block|skills|tactics|creatures?|description)\b/i.test(title);
