import { canBeMade } from "../../character/armor.ts";
import { type ArmorField, matchArmor, type NamedArmor, wornId } from "../../reading/match-armor.ts";
import { oneLine } from "../../reading/pieces.ts";
import { type Reading, take, warn } from "../reading.ts";
import { type Section, sectionsOfKind, type TextSection } from "../sections/section.ts";
import { splitGear } from "./possessions.ts";

/** A sum's next term ends an item too, or its neighbour's "+1" would make it magic. */
const ITEM_END = /[,;()\]]|\[(?=[a-z])|\sand\s|(?<=[a-z])\s(?=\+\d+ [a-z])/i;
const LONGEST_NAME = 50;
const UNKNOWN_MAKE = /dragon(?!hide)|dwarven(?! plate)|celestial|rhino/;

/** Bracers and spells give an armor or a shield bonus too, with no penalty. */
const SIGNS = {
  armor: { named: /\b(armor|mail|^chain$)\b/, weightless: /bracers|mage armor|inertial/ },
  shield: { named: /\bshield\b/, weightless: /force/ },
};

function itemsIn({ kind, label, body }: TextSection): string[] {
  const suffix = /^(armou?r|shield)( worn| type)?:/i.exec(label)?.[1] ?? "";
  const items = (kind === "gear" ? splitGear(body) : [body]).flatMap((item) =>
    item
      .replace(/([a-z -]{1,30})\((masterwork|mwk|mithral|mithril|darkwood|adamantine|dragonhide)\)/gi, " $2 $1")
      .split(ITEM_END),
  );
  return items.flatMap((item, index) => {
    const words = oneLine(`${item.slice(0, 200)} ${index ? "" : suffix}`)
      .toLowerCase()
      .replace("armour", "armor");
    // In the AC line, the first figure is only the bonus to AC.
    if (kind === "armorClass") return words.replace(/\+ ?\d+ ?/, "");
    // Barding among gear is the mount's.
    if (kind === "gear" && words.includes("barding")) return [];
    return words.replace(/^.*\d ft\.? (in )?|^(none|-) .*/, "");
  });
}

/** A one-word name is armor only when it stands alone: a wolf hide and a leather pouch are not. */
function isWorn(words: string, { id, otherWords }: NamedArmor): boolean {
  const isPlainWord = /\b(padded|leather|hide|studded|scale|splint|banded|plate)\b/.test(words);
  const isNamedInFull = id.includes("-") && words.replace(/[ -]/g, "").includes(id.replace("-", ""));
  return otherWords.length === 0 || !isPlainWord || isNamedInFull || /\w (armor|mail|barding|shield)/.test(words);
}

function readWorn(field: ArmorField, items: readonly string[], reading: Reading): boolean {
  let worn: NamedArmor | undefined;
  let doubt: string | undefined;
  const sources = new Set<string>();
  for (const words of items) {
    const named = matchArmor(field, words, reading.ruleset.rules);
    if (!named || !isWorn(words, named)) continue;
    // "Heavy shield" in the AC line is the "heavy steel shield" of the gear.
    if (worn && named.id.replace("steel", "wooden") !== worn.id.replace("steel", "wooden")) {
      warn(reading, words, `is not taken as worn, as ${worn.id} came first`);
      continue;
    }
    worn = {
      ...named,
      id: worn?.id.includes("steel") ? worn.id : named.id,
      isMasterwork: named.isMasterwork || Boolean(worn?.isMasterwork),
      material: named.material ?? worn?.material,
    };
    sources.add(words.trim());
    if (UNKNOWN_MAKE.test(words)) doubt = `is taken as plain ${named.id}`;
    if (worn.material && !canBeMade(worn.id, worn.material)) {
      doubt = `is taken as masterwork, as the rules have no ${wornId(worn)}`;
      worn = { ...worn, isMasterwork: true, material: undefined };
    }
  }
  if (worn) take(reading, { field, value: wornId(worn), text: [...sources].join(", ") }, doubt);
  return worn !== undefined;
}

/** Under no label that is known, a line that starts with the name of some armor in full, and says no more. */
function looseItems(field: ArmorField, sections: readonly Section[], { ruleset }: Reading): string[] {
  return sectionsOfKind(sections, "unlabelled", "other").flatMap(({ body }) => {
    const [words = ""] = body
      .slice(0, 2 * LONGEST_NAME)
      .toLowerCase()
      .replace(/^armou?r:?\s/, "")
      .split(/[\t\n([,:]/, 1);
    const named = /\w \w|\w{9}|buckler/.test(words) && matchArmor(field, words, ruleset.rules);
    return named && named.otherWords.length === 0 && !/barding/.test(words) ? [words] : [];
  });
}

export function readArmor(sections: readonly Section[], reading: Reading): void {
  // In the order in which they are trusted.
  const items = (["armorClass", "speed", "gear"] as const)
    .flatMap((kind) => sectionsOfKind(sections, kind).flatMap(itemsIn))
    .filter((words) => /[a-z]{4}/.test(words));
  for (const field of ["armor", "shield"] as const) {
    const worn = readWorn(field, items, reading) || readWorn(field, looseItems(field, sections, reading), reading);
    const { named, weightless } = SIGNS[field];
    const unknown = items.find(
      (words) => named.test(words) && words.length <= LONGEST_NAME && !/natural|\bof\b|spell/.test(words),
    );
    if (!worn && unknown && !items.some((words) => weightless.test(words))) {
      warn(reading, unknown, `names no known ${field}, so no check penalty applies`);
    }
  }
}
