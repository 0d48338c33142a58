import { SIZES } from "../engine/actor.ts";
import { toId } from "../engine/names.ts";
import type { Rules } from "../engine/rules.ts";
import { classNamesOf, namesIn } from "../reading/match-name.ts";
import { oneLine } from "../reading/pieces.ts";
import type { Section } from "./labels.ts";
import { anyOf, PROSE, type Reading } from "./reading.ts";
import { STATISTIC } from "./sections.ts";

const MERE_TITLE = /^(stats|statistics|stat block|(character )?sheet|crunch|ability scores)$/i;

/** "5th-level" or "level 5". */
const NTH_LEVEL = String.raw`(?:(\d\d?)\w\w[ -]?level|level (\d\d?))`;

/** An unknown word with a number is a class only beside a slash, as in "Rog4/Asn2". */
function levelsIn(line: string, rules: Rules): [string, number][] {
  const pattern = String.raw`\b${NTH_LEVEL} (?:[a-z-]+ )??(${anyOf(rules.classes)})\b|(\/ ?)?\b([a-z]+) ?(\d\d?)\b(?=( ?\/ ?[a-z])?)`;
  return [...line.matchAll(new RegExp(pattern, "g"))].flatMap(([, nth, numbered, titled, slash, word, count, next]) => {
    const name = titled ?? word ?? "";
    const known = namesIn(rules).classes.meant(name);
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
  const classes = anyOf(classNamesOf(rules));
  const firstStatistic = sections.findIndex(({ kind }) => STATISTIC.test(kind));
  const above = sections.slice(0, firstStatistic);
  // Only the last paragraphs, as a chapter's title or the end of another entry may come first.
  const lines = bodiesOf(above.slice(-6), "").filter(
    (line) => !/[a-z]{3}\.$|^[a-z]+;/.test(line) && !PROSE.test(line.replace("The", "")),
  );

  const gender = String.raw`(?:fe)?male\b`;
  const afterName = String.raw`(?:^|[:,(] ?| - )(?:[lnc][gne] )?(?:${gender}|level \d|(?:${races} )?${classes} ?\d|${races} ${classes}$).*|\(?\bCR \d.*`;
  const name = [...bodiesOf(sections, "name"), ...lines.toReversed()]
    .map((line) => line.replace(new RegExp(afterName, "i"), "").replace(/[ :;,-]+$/, ""))
    .find((each) => /\p{L}/u.test(each) && each.length <= 80 && !/: \d|^XP /.test(each) && !MERE_TITLE.test(each));
  if (name) actor.name = name;

  const knownRace = new RegExp(
    String.raw`(?<!half.)\b${races}(?=,? (?:${gender} )?(?:${classes}(?: ?\d|$)|${NTH_LEVEL})|\W*$)`,
  );
  const underLabel = (wanted: RegExp): string =>
    oneLine(sections.find(({ kind, label }) => kind === "who" && wanted.test(label))?.body.slice(0, 200) ?? "");
  const race = underLabel(/^race/i);
  if (race) actor.race = namesIn(rules).races.meant(race) ?? toId(race);
  const who = [race, underLabel(/^class/i), underLabel(/^level/i)].join(" ").trim();
  for (const line of [...lines, who].map((each) => each.toLowerCase())) {
    const levels = levelsIn(line, rules);
    if (levels.length > 0) actor.classes = { ...actor.classes, ...Object.fromEntries(levels) };
    const printed = knownRace.exec(line)?.[0] ?? /male ([a-z -]+?) [a-z]+ ?\d/.exec(line)?.[1];
    if (printed) actor.race = namesIn(rules).races.meant(printed) ?? toId(printed);
  }

  const printedSize = (bodiesOf(sections, "size").at(-1) ?? "").toLowerCase();
  const word = new RegExp(anyOf(SIZES)).exec(printedSize)?.[0];
  const size = SIZES.find((id) => id === word || id[0] === printedSize);
  if (size) actor.size = size;
}
