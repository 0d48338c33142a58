import { SIZES, type Size } from "../engine/actor.ts";
import { own, toId } from "../engine/names.ts";
import type { Section } from "./labels.ts";
import { anyOf, findId, oneLine, PROSE, type Reading } from "./reading.ts";
import { STATISTIC } from "./sections.ts";

/** The usual abbreviations that are not a class's first three letters. */
const SHORT_CLASSES: Readonly<Record<string, string>> = {
  adp: "adept",
  bbn: "barbarian",
  brd: "bard",
  clr: "cleric",
  drd: "druid",
  ftr: "fighter",
  mnk: "monk",
  rgr: "ranger",
};

/** "5th-level" or "level 5". */
const NTH_LEVEL = String.raw`(?:(\d\d?)\w\w[ -]?level|level (\d\d?))`;

/** An unknown word with a number is a class only beside a slash, as in "Rog4/Asn2". */
function levelsIn(line: string, classes: readonly string[]): [string, number][] {
  const pattern = String.raw`\b${NTH_LEVEL} (?:[a-z-]+ )??(${anyOf(classes)})\b|(\/ ?)?\b([a-z]+) ?(\d\d?)\b(?=( ?\/ ?[a-z])?)`;
  return [...line.matchAll(new RegExp(pattern, "g"))].flatMap(([, nth, numbered, titled, slash, word, count, next]) => {
    const name = titled ?? word ?? "";
    const known = own(SHORT_CLASSES, name) ?? classes.find((id) => name === id || name === id.slice(0, 3));
    const levels = Number(nth ?? numbered ?? count);
    return levels && (known || slash || next) ? [[known ?? name, levels] as [string, number]] : [];
  });
}

const bodiesOf = (sections: readonly Section[], wanted: string): string[] =>
  sections.filter(({ kind }) => kind === wanted).map(({ body }) => oneLine(body.slice(0, 200)));

/** Reads the name, race, classes and size from what stands above the statistics. */
export function readHeading(sections: readonly Section[], { actor, ruleset: { rules } }: Reading): void {
  const raceIds = Object.keys(rules.races);
  const races = anyOf(raceIds);
  const classes = anyOf([...rules.classes.flatMap((id) => [id, id.slice(0, 3)]), ...Object.keys(SHORT_CLASSES)]);
  const above = sections.slice(
    0,
    sections.findIndex(({ kind }) => STATISTIC.test(kind)),
  );
  // Only the last paragraphs, as a chapter's title or the end of another entry may come first.
  const lines = bodiesOf(above.slice(-6), "").filter(
    (line) => !/[a-z]{3}\.$|^[a-z]+;/.test(line) && !PROSE.test(line.replace("The", "")),
  );

  const gender = String.raw`(?:fe)?male\b`;
  const afterName = String.raw`(?:^|[:,(] ?| - )(?:[lnc][gne] )?(?:${gender}|level \d|(?:${races} )?${classes} ?\d|${races} ${classes}$).*|\(?\bCR \d.*`;
  const name = [...bodiesOf(sections, "name"), ...lines.toReversed()]
    .map((line) => line.replace(new RegExp(afterName, "i"), "").replace(/[ :;,-]+$/, ""))
    .find((each) => /\p{L}/u.test(each) && each.length <= 80 && !/: \d|^XP /.test(each));
  if (name) actor.name = name;

  const knownRace = new RegExp(
    String.raw`(?<!half.)\b${races}(?=,? (?:${gender} )?(?:${classes}(?: ?\d|$)|${NTH_LEVEL})|\W*$)`,
  );
  const who = bodiesOf(sections, "who").slice(0, 4).join(" ");
  for (const line of [...lines, who].map((each) => each.toLowerCase())) {
    const levels = levelsIn(line, rules.classes);
    if (levels.length > 0) actor.classes = { ...actor.classes, ...Object.fromEntries(levels) };
    const printed = knownRace.exec(line)?.[0] ?? /male ([a-z -]+?) [a-z]+ ?\d/.exec(line)?.[1];
    if (printed) actor.race = findId(raceIds, printed) ?? toId(printed);
  }

  const size = new RegExp(anyOf(SIZES), "i").exec(bodiesOf(sections, "size").at(-1) ?? "")?.[0];
  if (size) actor.size = size.toLowerCase() as Size;
}
