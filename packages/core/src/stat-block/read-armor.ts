import type { Section } from "./labels.ts";
import { anyOf, findId, oneLine, type Reading, warn } from "./reading.ts";

/** A short name stands for the table's id that starts or ends with it. */
const SHORT_NAMES = ["studded", "scale", "splint", "banded", "plate"];

/** A one-word name is armor only when it stands alone: a wolf hide and a leather pouch are not. */
const STANDS_ALONE = /^([+\d ]|masterwork |mwk?\.? )*@( \+\d)?\.?$|@ (armor|mail|barding)/;
const SHIELD = /\b(light|small|heavy|large) (\w+ ){0,2}shield|(tower) shield|(buckler)/;

/** A full stop and a sum's next term end an item too, or its neighbour's "+1" would make it magic. */
const ITEM_END = /[,;()]|\sand\s|(?<=\w{4}|\d)\.\s|(?<=[a-z])\s(?=\+\d+ [a-z])/i;

/** The id of the armor that some words name, if any. */
function armorIn(words: string, ids: string[]): string | undefined {
  const names = [...ids, ...SHORT_NAMES];
  const printed = new RegExp(`\\b${anyOf(names)}\\b`).exec(words)?.[0] ?? "";
  const name = findId(names, printed);
  if (!name || !(/-|mail|breast/.test(name) || STANDS_ALONE.test(words.replace(printed, "@")))) return undefined;
  return name === "plate" ? "full-plate" : ids.find((id) => id.startsWith(name));
}

function shieldIn(words: string): string | undefined {
  const [, weight, , tower, buckler] = SHIELD.exec(words) ?? [];
  if (!weight) return tower ?? buckler;
  return `${/light|small/.test(weight) ? "light" : "heavy"}-${/steel|metal/.test(words) ? "steel" : "wooden"}`;
}

/** The parts of the AC line, the speed and the gear, in the order in which they are trusted. */
const itemsOf = (sections: readonly Section[]): string[] =>
  ["ac", "speed", "gear"].flatMap((source) =>
    sections.flatMap(({ kind, label, body }) => {
      if (kind !== source) return [];
      const suffix = /^(armou?r|shield)( worn)?:/i.exec(label)?.[1] ?? "";
      // In a list without commas each line is an item, as is each capitalized line under a label that stands alone.
      const items = body
        .replace(kind === "gear" && !body.includes(",") ? /\n/g : body[0] === "\n" ? /\n(?=[A-Z])/g : /^$/, ",")
        .replace(/([a-z -]{1,30})\((masterwork|mwk|mithral)\)/gi, " $2 $1")
        .split(ITEM_END);
      return items.map((item, index) =>
        oneLine(`${item.slice(0, 200)} ${index ? "" : suffix}`)
          .toLowerCase()
          .replace("armour", "armor")
          .replace("platemail", "plate")
          .replace(/(chain|breast)[ -](mail|plate)/, "$1$2")
          // In the AC line, the first figure is only the bonus to AC. Barding among gear is the mount's.
          .replace(kind === "ac" ? /\+\d+ ?/ : /^.*\d ft\.? (in )?|^(none|-) .*/, "")
          .replace(kind === "gear" ? /.*barding.*/ : /^$/, ""),
      );
    }),
  );

export function readArmor(sections: readonly Section[], reading: Reading): void {
  const { rules } = reading.ruleset;
  const items = itemsOf(sections).filter((words) => /[a-z]{4}/.test(words));
  const armorIds = Object.keys(rules.armor);
  for (const field of ["armor", "shield"] as const) {
    let worn: string | undefined;
    let make = "";
    for (const words of items) {
      const id = field === "armor" ? armorIn(words, armorIds) : shieldIn(words);
      if (!id) continue;
      // "Heavy shield" in the AC line is the "heavy steel shield" of the gear.
      if (worn && id.replace("steel", "wooden") !== worn.replace("steel", "wooden")) {
        warn(reading, words, `is not taken as worn, as ${worn} came first`);
        continue;
      }
      if (!worn?.includes("steel")) worn = id;
      // Magic armor is masterwork.
      if (/masterwork|\bmwk?\b|\+\d/.test(words)) make = "masterwork-";
      if (/mithr|darkwood|adamant|dragon|elven|dwarven/.test(words)) warn(reading, words, `is taken as plain ${id}`);
    }
    if (worn) reading.actor[field] = make + worn;
    // Bracers and spells give an armor or a shield bonus too, with no penalty.
    const [named, weightless] =
      field === "armor"
        ? [/\b(armor|mail|^chain$|elven chain|mithral shirt)\b/, /bracers|mage armor|inertial/]
        : [/\bshield\b/, /force/];
    const unknown = items.find((words) => named.test(words) && !/natural|\bof\b|spell/.test(words));
    if (!worn && unknown && !items.some((words) => weightless.test(words))) {
      warn(reading, unknown, `names no known ${field}, so no check penalty applies`);
    }
  }
}
