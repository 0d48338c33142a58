// Finds where a second creature begins, so that two are never blended.
import { mask } from "../../reading/brackets.ts";
import { warnOfAnother } from "../account.ts";
import type { Reading } from "../reading.ts";
import { INTRODUCTION } from "./continues.ts";
import { isAbility, isAmong, isFigure, isSkills, type Kind, type Section, textOf } from "./section.ts";

/** A section's first line, or with `goesOn` a later one. */
export type Part = Section & { readonly goesOn: boolean };

/** The start of a section that is not empty, and its place among the parts. */
interface Start {
  readonly section: Section;
  readonly index: number;
  /** What a creature has only once. */
  readonly trait: Kind | "scores" | undefined;
}

const ONCE_EACH: readonly Kind[] = ["skills", "feats", "senses", "hitDice", "initiative", "armorClass", "speed"];

/** A sheet may give its speed twice, or name its weapons. Two such repeats within so many sections are no chance. */
const NEARBY = 12;

function startsOf(parts: readonly Part[]): Start[] {
  return parts.flatMap((section, index): Start[] => {
    const { kind, goesOn } = section;
    const isEmpty = kind !== "table" && !section.body.trim() && !parts[index + 1]?.goesOn;
    if (goesOn || (isEmpty && kind !== "companion")) return [];
    const trait = isAbility(kind) ? "scores" : ONCE_EACH.find((each) => each === kind);
    return [{ section, index, trait }];
  });
}

/** "Skills (physical)" and "Skills (social)" are parts of one list. */
const isQualified = (section: Section): boolean => section.kind !== "table" && /\([a-z -]+\)/i.test(section.label);

/** Whether a section is a creature's heading. A weapon has a name and a size too, but no scores or skills. */
function introduces(section: Section, later: readonly Start[]): boolean {
  const isFollowedBy = (...traits: readonly Start["trait"][]): boolean =>
    later.some(({ trait }) => traits.includes(trait));
  if (section.kind === "name") return isFollowedBy("scores", "skills", "hitDice");
  const isHeading =
    section.kind === "size"
      ? !/^size:?$/i.test(section.label.trim())
      : section.kind === "unlabelled" && INTRODUCTION.test(mask(section.body));
  return isHeading && isFollowedBy("scores", ...ONCE_EACH);
}

/** Where a section must be another creature's, the earlier one that shows it. */
function clashOf(ahead: readonly Start[], seen: ReadonlyMap<Kind, Start>): Start | undefined {
  const [start] = ahead;
  if (!start) return undefined;
  const { section, trait } = start;
  const skills = seen.get("skills") ?? seen.get("table") ?? seen.get("moreSkills");
  const earlier = trait && seen.get(section.kind);
  const isOfCreature = isSkills(section.kind) || isFigure(section.kind) || section.kind === "table";
  if (seen.has("companion") && isOfCreature) return skills;
  if (earlier && trait === "skills") {
    const isSameLabel = textOf(section).slice(0, 12) === textOf(earlier.section).slice(0, 12);
    return isQualified(section) && !isSameLabel ? undefined : earlier;
  }
  if (earlier && ahead.some((next) => next.trait && next.trait !== trait && seen.has(next.section.kind)))
    return earlier;
  if (!introduces(section, ahead.slice(1))) return undefined;
  // A creature's heading comes before its skills, or with none, before its scores.
  return (
    skills ??
    seen.get("feats") ??
    (seen.has(section.kind) && section.kind !== "unlabelled" ? seen.get("str") : undefined)
  );
}

/** The other creature starts at its name, if one stands after `floor`, and otherwise at `index`. */
function titleBefore(parts: readonly Part[], index: number, floor: number): number {
  const couldBeTitle = (part: Part): boolean =>
    part.kind === "unlabelled"
      ? !/^([a-z{]|Male|Female)|[+-]\d/.test(mask(part.body))
      : isAmong(part.kind, "companion", "name");
  const title = parts.slice(0, index + 1).findLastIndex(couldBeTitle);
  return title > floor ? title : index;
}

export function firstCreature(parts: readonly Part[], reading: Reading): readonly Part[] {
  const starts = startsOf(parts);
  const seen = new Map<Kind, Start>();
  for (const [place, start] of starts.entries()) {
    const clash = clashOf(starts.slice(place, place + NEARBY), seen);
    if (clash) {
      const end = titleBefore(parts, start.index, clash.index);
      const rest = parts.slice(end).map(textOf);
      warnOfAnother(reading, rest[0] ?? "", rest.join("\n"));
      return parts.slice(0, end);
    }
    // Only a companion that comes after the character's skills can have skills that are taken for theirs.
    const counts = start.section.kind !== "companion" || seen.has("skills") || seen.has("table");
    if (counts && !seen.has(start.section.kind)) seen.set(start.section.kind, start);
  }
  return parts;
}
