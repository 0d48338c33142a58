// What a character resists others with: Hit Dice, base attack, grapple and the Reflex save.
import { mask } from "../../reading/brackets.ts";
import { levelsOf, type Reading, take, taken } from "../reading.ts";
import { type Section, sectionsOfKind, type TextSection } from "../sections/section.ts";
import { figureIn } from "./figure.ts";
import { bodyOf, sourceOf, takeFirst, type Value } from "./first-value.ts";

const DICE = /(\d+(?:\.\d+)?)(?:\/([1-9]))? ?d(?:4|6|8|10|12)(?!\d)/gi;

/** All the dice of "3d10+1d6+8 (30 hp)" or "1/2 d8", or a plain count. */
function countDice(body: string): number {
  const [ofOneForm = ""] = body.split(/\([\d,]+(?: hp)?\)|;| or /i, 1);
  const counts = [...ofOneForm.matchAll(DICE)].map(([, count, parts = "1"]) => Number(count) / Number(parts));
  return counts.reduce((sum, count) => sum + count, 0) || Number(/^(\d+)(?:$|[ ,.])/.exec(ofOneForm)?.[1] ?? 0);
}

/** "26 (7 HD)" or "26 (4d8+8)". Dice after a figure, as in "(8 + 3d8)", leave out the first level's. */
function diceBesideHitPoints(body: string): number {
  const [, count, dice = ""] = /(\d+) HD\b|^[\d/]+ ?\((\d+d\d[^)]*)\)/i.exec(body) ?? [];
  return Number(count ?? countDice(dice));
}

function readHitDice(sections: readonly Section[], reading: Reading): void {
  const levels = levelsOf(reading);
  // On a player's sheet, "d8" or "1d8" may be only the class's die.
  const isKindOfDie = (body: string): boolean => /^d\d/i.test(body) || (levels > 1 && /^1d\d+$/i.test(body));
  const labelled = sectionsOfKind(sections, "hitDice").filter((section) => !isKindOfDie(bodyOf(section)));
  takeFirst(reading, { field: "hitDice" }, labelled, (body): Value | undefined => {
    const value = countDice(body);
    return value > 0 && Math.ceil(value) >= levels ? { value } : undefined;
  });
  if (taken(reading, "hitDice") !== undefined) return;
  for (const section of sectionsOfKind(sections, "hitPoints").slice(0, 1)) {
    const value = diceBesideHitPoints(bodyOf(section));
    if (value >= Math.max(1, levels) && value <= 100)
      take(reading, { field: "hitDice", value, text: sourceOf(section) });
  }
}

/** "+4/+12", or with later attacks "+6/+1/+9" and "+6/+1; +9". */
function splitAttackAndGrapple(section: TextSection): [attack: TextSection, grapple: TextSection] {
  const [figures = ""] = /^[\d +/;,{~}-]*/.exec(mask(bodyOf(section))) ?? [];
  const [attack = "", ...rest] = figures.split(/[/;,](?=.*[\d-])/);
  const parted = (label: string, body: string): TextSection => ({ ...section, label, body });
  return [parted("Base Attack:", attack), parted("Grapple:", rest.at(-1) ?? "")];
}

export function readCombat(sections: readonly Section[], reading: Reading): void {
  readHitDice(sections, reading);
  const pairs = sectionsOfKind(sections, "attackAndGrapple").map(splitAttackAndGrapple);
  const attacks = [...pairs.map(([attack]) => attack), ...sectionsOfKind(sections, "baseAttack")];
  const grapples = [...pairs.map(([, grapple]) => grapple), ...sectionsOfKind(sections, "grapple")];
  takeFirst(reading, { field: "baseAttack" }, attacks, figureIn);
  takeFirst(reading, { field: "grapple" }, grapples, figureIn);
  takeFirst(reading, { field: "reflexSave" }, sectionsOfKind(sections, "reflexSave"), figureIn);
}
