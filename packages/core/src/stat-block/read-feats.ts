import { splitSpecialty } from "../engine/names.ts";
import { mask, splitOutside } from "../reading/brackets.ts";
import { matchFeats } from "../reading/match-feats.ts";
import { anyOf, LONGEST_ENTRY, LONGEST_LIST, PROSE, type Reading, warn } from "./reading.ts";

/** Adds one printed feat. "Skill Focus (Hide, Spot)" is two. */
export function readFeat(item: string, reading: Reading): void {
  const { feats, ruleset } = reading;
  if (item.length > LONGEST_ENTRY) {
    warn(reading, item);
    return;
  }
  // A bonus feat's raised B arrives as a plain one, and lost spaces leave a capital behind.
  const name = item
    .trim()
    .replace(/(?<!\([^()]{0,60})([a-z])(?=[A-Z])/g, "$1 ")
    .replace(/(\s|(?<=\)))(B|x ?\d)(?=\s?[.(]|$)|\.$/g, "");
  const ids = matchFeats(name, ruleset.rules);
  const [words = ""] = name.split(/[([:]/, 1);
  const hasRoom = feats.size + ids.length <= LONGEST_LIST;
  const isNameless = !/\p{L}/u.test(words) && /[\p{L}\d]/u.test(name);
  if (!hasRoom || isNameless || PROSE.test(words) || ids.some((id) => /\d/.test(splitSpecialty(id)[0])))
    warn(reading, item);
  else for (const id of ids) feats.add(id);
}

export function readFeats(list: string, reading: Reading): void {
  // Without commas, each line is a feat. With them, a line may end in the middle of one.
  const known = anyOf(reading.ruleset.rules.feats);
  const lineEnd = mask(list).includes(",") ? `(?<=[,\\n] ?${known})\\n` : "\\n";
  const separator = new RegExp(String.raw`[,;\t]|\.\s|(?:${lineEnd}|(?<=\}B?)\s)(?=\w\w)`, "gi");
  // "1st: Dodge" says when the feat was taken.
  const when = /^\s?((level |lvl )?\d+\w{0,2}( level)?|human|bonus|(racial|fighter|human)( bonus)?)\s?(:|-\s|$)/i;
  for (const [item] of splitOutside(list, separator)) readFeat(item.replace(when, ""), reading);
}
