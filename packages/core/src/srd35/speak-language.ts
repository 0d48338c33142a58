import { ALPHABETS, type Language } from "../common/speak-language.ts";
import { count, defineSkill, type Standing } from "../engine/authoring.ts";
import { onlyBarbarian } from "./helpers/literacy.ts";
import { rules } from "./rules.ts";

const SPEAKERS: Readonly<Record<Language, string>> = {
  Abyssal: "Demons and other chaotic evil outsiders",
  Aquan: "Creatures of water",
  Auran: "Creatures of air",
  Celestial: "Good outsiders",
  Common: "Humans, halflings, half-elves and half-orcs",
  Draconic: "Dragons, kobolds, lizardfolk and troglodytes",
  Druidic: "Only druids",
  Dwarven: "Dwarves",
  Elven: "Elves",
  Giant: "Giants and ogres",
  Gnoll: "Gnolls",
  Gnome: "Gnomes",
  Goblin: "Goblins, hobgoblins and bugbears",
  Halfling: "Halflings",
  Ignan: "Creatures of fire",
  Infernal: "Devils and other lawful evil outsiders",
  Orc: "Orcs",
  Sylvan: "Dryads, brownies and leprechauns",
  Terran: "Xorns and other creatures of earth",
  Undercommon: "Drow",
};

const RACIAL_LANGUAGES: ReadonlyMap<string | undefined, Language> = new Map([
  ["dwarf", "Dwarven"],
  ["elf", "Elven"],
  ["gnome", "Gnome"],
  ["half-elf", "Elven"],
  ["half-orc", "Orc"],
  ["halfling", "Halfling"],
]);

const automatic = ({ character }: Standing): string[] =>
  ["Common", RACIAL_LANGUAGES.get(character.race), character.level("druid") > 0 && "Druidic"].filter(
    (language) => typeof language === "string",
  );

export const { skill } = defineSkill(
  rules,
  {
    id: "speak-language",
    trainedOnly: true,
    effects: [
      {
        id: "learned-languages",
        label: "Languages learned",
        value: ({ ranks = 0 }) => ranks,
        text: (learned) => `Has learned ${count(learned, "language")}: one for each rank. No check is ever rolled.`,
        inPrint: "Each rank buys one language. No check is ever rolled.",
      },
      {
        id: "automatic-languages",
        label: "Automatic languages",
        value: (standing) => automatic(standing).length,
        text: (_, standing) =>
          `Knows without ranks: ${automatic(standing).join(", ")}.${standing.character.race ? "" : " Assumes a human."}`,
        inPrint: "Everyone starts with Common and any language of their race, and a druid with Druidic.",
        cite: "3.5 SRD, Race and Languages",
      },
      {
        id: "bonus-languages",
        label: "Bonus languages",
        value: ({ character }) => Math.max(0, character.modifier("int")),
        text: (extra) => `Starts with ${count(extra, "bonus language")}, if Intelligence is unchanged since 1st level.`,
        inPrint: "Each point of Intelligence bonus at 1st level gives one more language.",
      },
      {
        id: "literacy",
        label: "Literacy",
        value: (standing) => Number(!onlyBarbarian(standing)),
        text: (literate) =>
          literate
            ? "Reads and writes every language spoken."
            : "Cannot read or write, unless this barbarian has spent 2 skill points to learn.",
        inPrint: "You read and write every language that you speak. A barbarian must spend 2 skill points to do so.",
      },
    ],
    references: [
      {
        name: "Languages",
        columns: ["Language", "Alphabet", "Typical speakers"],
        rows: Object.entries(ALPHABETS).map((row) => [...row, SPEAKERS[row[0] as Language]]),
      },
    ],
  },
  {},
);
