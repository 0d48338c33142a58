// Name, race, classes and size: from their labels, or else from the lines above the statistics.
import { SIZES } from "../../engine/actor.ts";
import { toId } from "../../engine/names.ts";
import { namesIn, namesOf } from "../../reading/match-name.ts";
import { type Reading, take, taken, warn, warnOfRival } from "../reading.ts";
import { aboveStatistics, type Section, sectionsOfKind, textOf } from "../sections/section.ts";
import { type Description, describe, tokensOf } from "./description.ts";
import { bodyOf, sourceOf, takeFirst, type Value } from "./first-value.ts";
import { type Heading, headingOf } from "./heading.ts";
import { readName } from "./name.ts";

/** Some words about the character, and what they say. */
interface Described extends Description {
  readonly text: string;
}

const SIZE_NAMES = namesOf(SIZES, { med: "medium", ...Object.fromEntries(SIZES.map((size) => [size[0], size])) });

function readSize(sections: readonly Section[], above: readonly Section[], reading: Reading): void {
  // A monster's name may look like a size and a type.
  const size = sectionsOfKind(above, "size").at(-1) ?? sectionsOfKind(sections, "size")[0];
  if (!size) return;
  const before = sections.slice(0, sections.indexOf(size));
  const mayBeAnItems = before.some((each) => each.kind === "gear" || /^weapon/i.test(textOf(each)));
  takeFirst(reading, { field: "size" }, [size], (body) => {
    const value = SIZE_NAMES.meant(/^[a-z]+/i.exec(body)?.[0] ?? "");
    return value ? { value, doubt: mayBeAnItems ? "was taken as the character's size" : undefined } : undefined;
  });
}

function raceIn(body: string, { ruleset: { rules } }: Reading): Value | undefined {
  const { races } = namesIn(rules);
  const tokens = tokensOf(body, rules).filter(({ role }) => role !== "trait" && role !== "size");
  const end = tokens.findIndex(({ role }) => role !== "word" && role !== "race");
  const words = tokens.slice(0, end < 0 ? undefined : end).map(({ id }) => id);
  // "Elf (wood)" and "Elf, wood" are wood elves, and "Human (Northern)" is a human.
  const [, base = "", kind = ""] = /^(\p{L}+)(?: ?\(|, )(\p{L}+)\)?$/u.exec(body) ?? [];
  const [subrace, ...more] = tokensOf(`${kind} ${base}`, rules);
  if (subrace?.role === "race" && more.length === 0) return { value: subrace.id };
  const value = races.meant(words.join(" ")) ?? toId(words.join(" "));
  return value && words.length <= 4 && tokens[end]?.id !== ":" ? { value } : undefined;
}

/** The words that may give the classes, the most trusted first. */
function descriptionsOf(sections: readonly Section[], heading: Heading, { ruleset }: Reading): Described[] {
  const levels = sectionsOfKind(sections, "level").slice(0, 1);
  const describeWith = (words: string, source: string, isLabelled: boolean): Described => {
    const alone = describe(tokensOf(words, ruleset.rules), isLabelled);
    const lacksLevel = alone.classes.length === 0 || alone.classes.some(({ level }) => level === undefined);
    if (!lacksLevel || levels.length === 0) return { ...alone, text: source };
    const tokens = tokensOf([words, ...levels.map(bodyOf)].join(" "), ruleset.rules);
    return { ...describe(tokens, isLabelled), text: [source, ...levels.map(sourceOf)].filter(Boolean).join(", ") };
  };
  const classes = sectionsOfKind(sections, "class");
  // Each class may have a label and a level of its own.
  const paired = sectionsOfKind(sections, "class", "level");
  const isPaired = classes.length > 1 && paired.length === 2 * classes.length;
  const labelled = isPaired ? paired : classes.filter((each, index) => index === 0 || /\d/.test(bodyOf(each)));
  const races = sectionsOfKind(sections, "race").slice(0, 1);
  return [
    ...(labelled[0] ? [describeWith(labelled.map(bodyOf).join(" / "), labelled.map(sourceOf).join(", "), true)] : []),
    describeWith(heading.description, heading.description, false),
    ...races.map((race) => describeWith(bodyOf(race), sourceOf(race), false)),
  ];
}

function readClasses(descriptions: readonly Described[], doubt: string | undefined, reading: Reading): void {
  const named = descriptions.filter(({ classes }) => classes.length > 0);
  const whole = named.find(({ classes }) => classes.every(({ level }) => level !== undefined));
  if (!whole) {
    if (named[0]) warn(reading, named[0].text, "does not give each class's level, so no class was read");
    return;
  }
  for (const { id, level = 0 } of whole.classes) {
    const kept = taken(reading, "classes", id) ?? level;
    if (kept !== level) warnOfRival(reading, whole.text, kept);
    take(reading, { field: "classes", key: id, value: level, text: whole.text }, doubt);
  }
}

export function readIdentity(sections: readonly Section[], reading: Reading): void {
  const above = aboveStatistics(sections);
  const heading = headingOf(above, reading);
  readName(sections, heading, reading);
  readSize(sections, above, reading);
  const races = sectionsOfKind(sections, "race").slice(0, 1);
  takeFirst(reading, { field: "race" }, races, (body) => raceIn(body, reading));

  const descriptions = descriptionsOf(sections, heading, reading);
  const doubt =
    heading.isSentence && !sections.some(({ kind }) => kind === "class")
      ? "is taken to describe the character"
      : undefined;
  readClasses(descriptions, doubt, reading);
  for (const { race, isRaceGuessed, size, text } of descriptions) {
    if (race)
      take(reading, { field: "race", value: race, text }, isRaceGuessed ? `is taken to give the race ${race}` : doubt);
    if (size) take(reading, { field: "size", value: size, text }, doubt);
  }
}
