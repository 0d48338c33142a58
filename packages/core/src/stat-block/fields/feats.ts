import { mask, splitOutside } from "../../reading/brackets.ts";
import { matchFeats } from "../../reading/match-feats.ts";
import { anyOf, countTaken, LONGEST_ENTRY, LONGEST_LIST, PROSE, type Reading, take, warn } from "../reading.ts";
import type { TextSection } from "../sections/section.ts";

/** Adds one printed feat. "Skill Focus (Hide, Spot)" is two. */
export function readFeat(item: string, reading: Reading): void {
  const { ruleset } = reading;
  // A bonus feat's raised B arrives as a plain one, and lost spaces leave a capital behind.
  const name = item
    .slice(0, LONGEST_ENTRY)
    .trim()
    .replace(/(?<!\([^()]{0,60})([a-z])(?=[A-Z])/g, "$1 ")
    .replace(/(\s|(?<=\)))(B|x ?\d)(?=\s?[.(]|$)|\.$/g, "");
  const ids = matchFeats(name, ruleset.rules);
  const [words = ""] = name.split(/[([:]/, 1);
  const hasRoom = countTaken(reading, "feats") + ids.length <= LONGEST_LIST && item.length <= LONGEST_ENTRY;
  const isNameless = !/\p{L}/u.test(words) && /[\p{L}\d]/u.test(name);
  if (!hasRoom || isNameless || PROSE.test(words) || ids.some((id) => /^[^:]*\d/.test(id))) warn(reading, item);
  // Skill Mastery is a class feature, and is read wherever it stands.
  else if (!ids[0]?.startsWith("skill-mastery"))
    for (const value of ids) take(reading, { field: "feats", value, text: item });
}

/** "1st: Dodge" says when the feat was taken. */
export const WHEN = /^\s?(([a-z]+ ?)?\d+\w{0,2}( level)?|bonus|flaw|(racial|fighter|human)( bonus)?)\s?(:|-\s)/i;

/** A feat's name, then a figure, or a few words after a colon, a dash or a tab. */
export const DESCRIBED_FEAT =
  /^([A-Z][^:,\n\t]{1,50}?)(?:(?::| -) (?=[^\n]*\d|\S+ [a-z]|[a-z])|\s(?=[+-]\d)|\t(?=\S+ [a-z]))/;

/** What follows this is the feat's skill, and no description. */
export const SKILL_FOCUS = /^skill focus ?[:-]/i;

const withoutDescription = (line: string): string =>
  (!WHEN.test(line) && !SKILL_FOCUS.test(line) && DESCRIBED_FEAT.exec(line)?.[1]) || line;

export function readFeats({ label, body }: TextSection, reading: Reading): void {
  const isMixed = /^feats ?(and|[&/,])/i.test(label) && body.trim() !== "";
  if (isMixed) warn(reading, label, "lists more than feats, and all of it was taken as feats");
  const list = body.startsWith("\n") ? body.split("\n").map(withoutDescription).join("\n") : body;
  // Without commas, each line is a feat. With them, a line may end in the middle of one.
  const known = anyOf(reading.ruleset.rules.feats);
  const lineEnd = mask(list).includes(",") ? `(?<=[,\\n] ?${known})\\n` : "\\n";
  const separator = new RegExp(String.raw`[,;\t]|\.\s|(?:${lineEnd}|(?<=\}B?)\s)(?=\w\w)`, "gi");
  for (const [item] of splitOutside(list, separator)) readFeat(item.replace(WHEN, ""), reading);
}
