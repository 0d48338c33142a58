import { toId } from "../engine/names.ts";
import { mask, splitOutside } from "./brackets.ts";
import { anyOf, findId, LONGEST_LIST, oneLine, PROSE, type Reading, warn } from "./reading.ts";

/** Adds one printed feat. "Skill Focus (Hide, Spot)" is two. */
export function readFeat(item: string, feats: Set<string>, reading: Reading): void {
  const [, printed = "", detail = ""] = /^([^([:]*)(.*)/s.exec(item.trim()) ?? [];
  // A bonus feat's raised B arrives as a plain one, and lost spaces leave a capital behind.
  const name = printed.replace(/([a-z])(?=[A-Z])/g, "$1 ").replace(/^and\s|\s(B|x ?\d)[\s.]?$/g, "");
  const id = findId(reading.ruleset.rules.feats, name) ?? toId(name).replace(/^skill-focus-/, "skill-focus:");
  if (/^(none)?$/.test(id) && !detail) return;
  if (!id || item.length > 200 || /\d/.test(id) || PROSE.test(name) || feats.size > LONGEST_LIST - 100) {
    warn(reading, item);
    return;
  }
  for (const choice of oneLine(detail).replace(/B\.?$/, "").split(",")) {
    feats.add(toId(/^\W*(x? ?\d+|b|bonus)\W*$/i.test(choice) ? id : `${id}:${choice}`));
  }
}

export function readFeats(list: string, feats: Set<string>, reading: Reading): void {
  // Without commas, each line is a feat. With them, a line may end in the middle of one.
  const known = anyOf(reading.ruleset.rules.feats);
  const lineEnd = mask(list).includes(",") ? `(?<=[,\\n] ?${known})\\n` : "\\n";
  const separator = new RegExp(String.raw`[,;\t]|\.\s|(?:${lineEnd}|(?<=\}B?)\s)(?=\w\w)`, "gi");
  for (const [item] of splitOutside(list, separator)) {
    // "1st: Dodge" says when the feat was taken.
    readFeat(item.replace(/^\s?(level |lvl )?\d+\w{0,2}( level)?\s?[:-]/i, ""), feats, reading);
  }
}
