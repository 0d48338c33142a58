import type { Reference } from "../../engine/authoring.ts";

/** Where the table of dungeon walls and its own text differ, the text agrees with the skill's entry, and is followed. */
export const THINGS_TO_CLIMB: Reference = {
  name: "Things to climb in a dungeon, a town or the wild",
  columns: ["What is climbed", "DC"],
  rows: [
    ["A ladder or a rope ladder", "0"],
    ["A wide hedgerow; a tapestry with a wall in reach", "10"],
    ["A tree, a cliff, a chasm's side, unworked stone, a statue, a tapestry, a half-cut rope bridge", "15"],
    ["Masonry, plain or reinforced; a pillar", "20"],
    ["A wooden wall; a house's upper story", "21"],
    ["Superior masonry, hewn stone, iron, a polished pillar, a mountain's rock wall, a house's lower story", "25"],
    ["A city wall; a paper wall", "30"],
  ],
};
