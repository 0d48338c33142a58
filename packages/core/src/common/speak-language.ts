/** Each common language, and the alphabet that it is written in. */
export const ALPHABETS = {
  Abyssal: "Infernal",
  Aquan: "Elven",
  Auran: "Draconic",
  Celestial: "Celestial",
  Common: "Common",
  Draconic: "Draconic",
  Druidic: "Druidic",
  Dwarven: "Dwarven",
  Elven: "Elven",
  Giant: "Dwarven",
  Gnoll: "Common",
  Gnome: "Dwarven",
  Goblin: "Dwarven",
  Halfling: "Common",
  Ignan: "Draconic",
  Infernal: "Infernal",
  Orc: "Dwarven",
  Sylvan: "Elven",
  Terran: "Dwarven",
  Undercommon: "Elven",
} as const;

export type Language = keyof typeof ALPHABETS;
