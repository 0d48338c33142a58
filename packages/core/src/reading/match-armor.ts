import { BOOK_NAMES, isMake } from "../character/armor.ts";
import { own, spaced } from "../engine/names.ts";
import { type NameTables, namesOf } from "./match-name.ts";

export type ArmorField = "armor" | "shield";

/** Armor or a shield, as some words name it. */
export interface NamedArmor {
  /** A row of the rules' table. */
  readonly id: string;
  /** Magic armor is masterwork too. */
  readonly isMasterwork: boolean;
  readonly material: string | undefined;
  /** The words that name something else. */
  readonly otherWords: readonly string[];
}

const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/armour/g, "armor"],
  [/mithril/g, "mithral"],
  [/elven chain ?mail/, "elven chain"],
  // An elven chain shirt is no elven chain, and a shield is known by the word "shield".
  ...Object.entries(BOOK_NAMES).map(
    ([name, id]) => [new RegExp(`${spaced(name)}(?! shirt)`), spaced(id).replace("wooden", "wooden shield")] as const,
  ),
];
const NICKNAMES = {
  studded: "studded-leather",
  scale: "scale-mail",
  splint: "splint-mail",
  banded: "banded-mail",
  plate: "full-plate",
  platemail: "full-plate",
};
const MASTERWORK = /^(masterwork|mwk?|\+\d+)$/;
const PLAIN_WORD = /^(an?|suit|of|armor|mail|barding|shield)$/;

type Found = readonly [id: string, words: readonly string[]];

/** The longest run of words that spells a row, so that "studded leather" is not "leather". */
function findSuit(words: readonly string[], rules: NameTables): Found | undefined {
  const names = namesOf([...Object.keys(rules.armor), ...Object.keys(NICKNAMES)]);
  for (const length of [3, 2, 1]) {
    for (let start = 0; start + length <= words.length; start++) {
      const run = words.slice(start, start + length);
      const name = names.spelled(run.join(" "));
      const id = name && (own(NICKNAMES, name) ?? name);
      if (id && own(rules.armor, id)) return [id, run];
    }
  }
  return undefined;
}

/** 3.0 says small and large where 3.5 says light and heavy. A shield of no stated material is wooden. */
function findShield(words: readonly string[]): Found | undefined {
  const among = (pattern: RegExp): string[] => words.filter((word) => pattern.test(word));
  if (words.includes("buckler")) return ["buckler", among(/^(buckler|steel|wood(en)?)$/)];
  if (!words.includes("shield")) return undefined;
  const used = among(/^(tower|light|small|heavy|large|steel|metal|wood(en)?)$/);
  if (words.includes("tower")) return ["tower", used];
  const [weight] = among(/^(light|small|heavy|large)$/);
  const material = among(/^(steel|metal|mithral)$/).length > 0 ? "steel" : "wooden";
  return weight ? [`${/light|small/.test(weight) ? "light" : "heavy"}-${material}`, used] : undefined;
}

export function matchArmor(field: ArmorField, text: string, rules: NameTables): NamedArmor | undefined {
  const spelled = SPELLINGS.reduce((result, [other, usual]) => result.replace(other, usual), text.toLowerCase());
  const words: string[] = spelled.match(/\+?\d+|\p{L}+/gu) ?? [];
  const found = field === "armor" ? findSuit(words, rules) : findShield(words);
  if (!found) return undefined;
  const [id, used] = found;
  const material = words.find((word) => isMake(word) && !MASTERWORK.test(word));
  return {
    id,
    isMasterwork: words.some((word) => MASTERWORK.test(word)),
    material,
    otherWords: words.filter(
      (word) => !used.includes(word) && word !== material && !MASTERWORK.test(word) && !PLAIN_WORD.test(word),
    ),
  };
}

/** What an actor's `armor` or `shield` holds for it. */
export function wornId({ id, isMasterwork, material }: NamedArmor): string {
  if (material) return `${material}-${id}`;
  return isMasterwork ? `masterwork-${id}` : id;
}
