import { entryNamed, findInfluence, isWorn } from "../../character/find-influence.ts";
import { InputError } from "../../engine/input-error.ts";
import type { Rules } from "../../engine/rules.ts";
import { matchArmor } from "../../reading/match-armor.ts";
import { type Reading, take, warn } from "../reading.ts";
import { type Section, sectionsOfKind } from "../sections/section.ts";
import { splitGear } from "./possessions.ts";

const MOST_WORDS_IN_A_PROPERTY = 3;
/** The 2 of "gloves of Dexterity +2". */
const PLUS = /(?:^|[ (])\+(\d{1,2})\b(?! [A-Z][a-z]{2}\b)/;
/** A remark, a count or a price. */
const AFTER_A_NAME = / ?[([].*| (?:x ?)?\d.*/;

/** The catalogue's id for some words, if they name an item that is always at work. */
function itemNamed(words: string, rules: Rules): string | undefined {
  const entry = entryNamed(rules.influences, words.replace(/[^\p{L}'’]/gu, " "));
  return entry && isWorn(entry) ? entry.id : undefined;
}

/** The properties of "+1 improved shadow leather armor of silent moves". The longest name wins. */
function armorProperties(text: string, rules: Rules): string[] {
  const words = matchArmor("armor", text, rules)?.otherWords ?? [];
  const ids: string[] = [];
  let next = 0;
  for (const start of words.keys()) {
    for (let length = MOST_WORDS_IN_A_PROPERTY; length > 0 && start >= next; length--) {
      const id = itemNamed(words.slice(start, start + length).join(" "), rules);
      if (!id) continue;
      ids.push(id);
      next = start + length;
    }
  }
  return ids;
}

function itemsIn(text: string, reading: Reading): string[] {
  const { rules } = reading.ruleset;
  // Brackets may hold a part of the name, as in "ring of climbing (improved)", or only a remark.
  const item = itemNamed(text, rules) ?? itemNamed(text.replace(AFTER_A_NAME, ""), rules);
  if (!item) return armorProperties(text, rules);
  const plus = PLUS.exec(text)?.[1];
  // The plus of a suit of armor is its bonus to AC.
  if (plus === undefined || matchArmor("armor", text, rules)) return [item];
  try {
    findInfluence(rules, "magicItems", `${item}:${plus}`);
    return [`${item}:${plus}`];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(reading, text, "has a figure that the rules do not give it, and is left out of the magic items");
    return [];
  }
}

/** The possessions that the ruleset's catalogue knows. */
export function readMagicItems(sections: readonly Section[], reading: Reading): void {
  for (const item of sectionsOfKind(sections, "gear").flatMap(({ body }) => splitGear(body))) {
    const text = item.replace(/^(combat gear plus|plus|and) |\.$/gi, "");
    for (const value of itemsIn(text, reading)) take(reading, { field: "magicItems", value, text });
  }
}
