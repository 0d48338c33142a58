import { FOUND } from "../base/found.ts";
import { type Edit, foundLink, isWanted } from "./link-scope.ts";
import { skillNamesAt } from "./skill-names.ts";
import { skillHeaded, wordsOf } from "./titles.ts";

/** A site's own "Search" is no skill, and a button cannot stand inside a link. */
const isFurniture = (heading: Element): boolean =>
  heading.closest("nav,footer,search,[role=search],[role=navigation],a[href]") !== null ||
  Boolean(heading.nextElementSibling?.matches("form,search,input,:has(input)"));

/** Puts a die that opens the calculator at the end of a heading that names a skill. */
export function headingEdits(heading: Element): Edit[] {
  if (!isWanted(heading, "headings") || isFurniture(heading)) return [];
  const names = skillNamesAt(heading);
  if (!names) return [];
  const written = skillHeaded(wordsOf(heading), names);
  const skill = written && names.attributeFor(written);
  const old = heading.querySelector(`[${FOUND}=headings]`);
  if (old?.getAttribute("skill") === skill) return [];
  const edits: Edit[] = old ? [() => old.remove()] : [];
  if (skill) edits.push(() => heading.append(foundLink("skill-opener", "headings", { skill })));
  return edits;
}
