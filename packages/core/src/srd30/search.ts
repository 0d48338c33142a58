import {
  everySearch,
  FOUND_OUTCOMES,
  finding,
  findingMagicTrap,
  findingTracks,
  findingTrap,
} from "../common/search.ts";
import { defineSkill, task } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

export const { skill, find, trap, magicTrap, tracks } = defineSkill(
  rules,
  {
    id: "search",
    ability: "int",
    modifiers: [
      { race: "elf", value: 2 },
      { race: "half-elf", value: 1 },
    ],
    everyTask: everySearch(rules.source),
    gaps: ["The 3.0 notes on races give only the bonuses, and no check for an elf or a dwarf who merely passes by."],
  },
  {
    find: task(finding),
    trap: task(findingTrap),
    magicTrap: task(findingMagicTrap),
    tracks: task({
      ...findingTracks,
      summary:
        "Searching can turn up tracks, at the DC that a tracker would face. Without the Track feat, you can follow them only if that DC is 10 or less.",
      outcomes: FOUND_OUTCOMES,
      reads: ["feat:track"],
      outcome({ success, ownDc, character }) {
        if (!success) return { id: "failure", text: "Finds no tracks." };
        if (ownDc <= 10) return { id: "success", text: "Finds the tracks, and can follow them.", canFollow: true };
        const following = character.hasFeat("track") ? "a Wilderness Lore check" : "the Track feat";
        return { id: "success", text: `Finds the tracks. Above DC 10, following them takes ${following}.` };
      },
    }),
  },
);
