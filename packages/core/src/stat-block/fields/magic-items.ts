import { entryNamed, findInfluence, isWorn } from "../../character/find-influence.ts";
import { InputError } from "../../engine/input-error.ts";
import type { Rules } from "../../engine/rules.ts";
import { matchArmor } from "../../reading/match-armor.ts";
import { type Reading, take, warn } from "../reading.ts";
import { type Section, sectionsOfKind } from "../sections/section.ts";
import { type Possession, possessionsIn } from "./possessions.ts";

const MOST_WORDS_IN_A_PROPERTY = 3;

/** The catalogue's id for some words, if they name an item that is always at work. */
function itemNamed(words: string, rules: Rules): string | undefined {
  const entry = entryNamed(rules.influences, words);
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

function itemsIn({ text, id, plus }: Possession, reading: Reading): string[] {
  const { rules } = reading.ruleset;
  // Brackets may hold a part of the name, as in "ring of climbing (improved)", or only a remark.
  const item = itemNamed(text.replace(/[^\p{L}'’]/gu, " "), rules) ?? itemNamed(id, rules);
  if (!item) return armorProperties(text, rules);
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
  for (const possession of sectionsOfKind(sections, "gear").flatMap(({ body }) => possessionsIn(body))) {
    for (const value of itemsIn(possession, reading))
      take(reading, { field: "magicItems", value, text: possession.text });
  }
}
