// A creature's skill totals, in its stat block or in passing.
import { mask } from "../reading/brackets.ts";
import { nameEnding, namesPerson } from "./creatures.ts";
import type { Line, Link } from "./page.ts";
import { type Sentence, sentenceAt, sentencesOf } from "./sentences.ts";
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

const REACH = 400;
const LONGEST_LIST = 1500;
const FIGURE = /^(?:\.|:| is| of)? ?([+-] ?1?\d?\d)(?![\d%]|d\d|[.,]\d)/;
const MODIFIES =
  /^\*? ?((\w+ )?(bonus|penalty|modifier)|ranks?|rounds?|minutes?|hours?|per|to|on (all|any)|on \w+ checks|armor)\b|^ ?\/ ?(level|HD)/i;

const SKILLS_LABEL = /(^|[.;] )(skills?( (and|&) feats|\/feats)?|senses)\b(?! (bonus|mod|point|focus))/i;
const STATISTICS = /\b(hp|CR|AC|HD) \d|\bInit(iative)?:? [+-]/;
const GRANTS =
  /\b(giv(e|es|en|ing)|grant(s|ed|ing)?|gain(s|ed|ing)?|gets?|adds?|confers?|provides?|receives?|improves?|raises?|bestows?|imposes?|suffers?|racial|benefits?|prerequisites?|requirements?|traits|wearer|feat|you)\b/i;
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

type Owner = { readonly name: string | undefined } | undefined;

/** Skills that a place or a tool helps, as often as a creature has them. */
const OF_MOVEMENT = /^(Balance|Climb|Jump|Swim|Use Rope)$/;

/** "Two guards (Listen +5)" holds a total. "A cloak (Hide +5)" and "the ledge is wet (Climb -2)" hold modifiers. */
function ownerInPassing(list: readonly Total[], subject: string, inBrackets: string, after: string): Owner {
  const nearest = subject.split(/[,;] /).at(-1) ?? "";
  const name = nameEnding(nearest.replace(/ \(.*\)$/, ""), nearest === subject && /^[^)]*\)[.!]?$/.test(after));
  if (STATISTICS.test(inBrackets) || SKILLS_LABEL.test(inBrackets)) return { name };
  const isGear = GEAR.test(nearest) && !(namesPerson(nearest) && / in /.test(nearest));
  if (isGear || /[+-]\d+\**$/.test(subject)) return undefined;
  const mayModify =
    /\b(is|are|makes?|helps?|hinders?|muffles?) \w+$/.test(nearest) ||
    list.every(({ bonus }) => bonus < 0) ||
    list.every(({ mention }) => OF_MOVEMENT.test(mention.name));
  return mayModify && !namesPerson(nearest) ? undefined : { name };
}

/** Undefined unless the words around a list show that it holds totals. */
function ownerOf({ text }: Wording, list: readonly Total[], sentence: Sentence, block: Block): Owner {
  const [{ mention }] = list as [Total];
  const before = text.slice(Math.max(sentence.start, mention.start - LONGEST_LIST), mention.start);
  const clause = mask(before).split("; ").at(-1) ?? "";
  if ([clause, block.label].some((words) => GRANTS.test(words) || MODIFIER.test(words))) return undefined;
  const [, subject, inBrackets = ""] = /^(.*?) ?[([]([^()[\]]*)$/.exec(before.slice(-REACH)) ?? [];
  const isLabelled = SKILLS_LABEL.test(before) || SKILLS_LABEL.test(block.label);
  if (isLabelled && subject === undefined) return { name: block.creature };
  if (!mention.isCapitalised) return undefined;
  if (subject !== undefined) return ownerInPassing(list, subject, inBrackets, text.slice(mention.start, sentence.end));
  if (GEAR.test(clause) || GEAR.test(block.label)) return undefined;
  if (STATISTICS.test(text.slice(Math.max(0, mention.start - REACH), mention.start))) return { name: block.creature };
  if (HAS.test(before)) return { name: nameEnding(before.replace(/ (has|have|had|with)( an?)? $| $/, "")) };
  const label = /^([\p{L}' -]{2,30}): $/u.exec(before)?.[1];
  return list.length > 1 && (label || before === "") ? { name: label ?? block.creature } : undefined;
}

export function findTotals(line: Line, wording: Wording, block: () => Block): Link[] {
  const totals = wording.mentions.flatMap((mention) => totalAt(wording, mention));
  if (totals.length === 0) return [];
  const sentences = sentencesOf(wording);
  return listsOf(wording, totals).flatMap((list) => {
    const owner = ownerOf(wording, list, sentenceAt(sentences, (list[0] as Total).mention.start), block());
    if (!owner) return [];
    return list.map(({ mention, end, bonus }): Link => {
      const skills = mention.skills.length === 1 ? mention.skills : [mention.name];
      return { kind: "creatures", line, start: mention.start, end, skills, bonus, name: owner.name };
    });
  });
}
