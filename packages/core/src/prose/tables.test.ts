import { expect, test } from "vitest";
import { checksIn, linksIn } from "../testing/pages.ts";

test.each(
  Object.entries({
    "# Search\nAction | DC\nFind the panel | 20\nOpen Lock | 30\nDisable Device | 25":
      "Search 20; Open Lock 30; Disable Device 25",
    "# Search\nAction | DC\nPick it (Open Lock) | 30\nClimb check to reach it | 15": "Open Lock 30; Climb 15",
    "# Search\nAction | DC\nBreak down the door | 18\nStrength check | 20": "Strength 18; Strength 20",
    "# Search\nAction | DC\nClimb the wall | 15\nAvoid it with a Reflex save | 12\nWill | 14": "",
    "# Search\nAction | DC\nFind the needle trap | 24": "Search 24 trap",
    "# Handle Animal\nTrick | DC\nPerform | 15\nTrack | 20": "Handle Animal 15; Handle Animal 20",
    "# Knowledge (local)\nDC | Result\n10 | He failed to save her\n15 | Will Reed did it\n20 | Its gaze allows a Will save":
      "Knowledge (local) 10; Knowledge (local) 15; Knowledge (local) 20",
    "# Knowledge (local)\nDC | Result\n10 | A Bluff check fools him": "Knowledge (local) 10",
    "# Listen\nAction | DC | Action | DC\nHear a step | 10 | Open Lock | 30": "Listen 10; Open Lock 30",
    "Check | DC\nSpot | 12\nStrength | 15\nReflex | 14\nLuck | 10": "Spot 12; Strength 15",
    "Door | Hardness | Break DC | Open Lock DC | Save DC\nOak | 5 | 18 | 25 | 12": "Strength 18; Open Lock 25",
    "Gate | Lift DC | Str check DC\nIron | 25 | 28": "Strength 25; Strength 28",
    "Strength check to: | DC\nBend the bars | 24": "Strength 24",
    "# Heal\nPoison | DC\nArsenic | 13": "",
    "Door | Break DC (stuck)\nOak | 13": "Strength 13",
    "# Strength\nScore | DC\nLow | 10": "",
    "Trap | Search DC | Disable Device DC\nPit | 20 | 25": "Search 20 trap; Disable Device 25 disable",
    "Spellcraft DC | Task\n15 + spell level | Name it\nSee text | Other\nNo check | Own\n15–20 | Odd\n1d20 | Wild":
      "Spellcraft 15 + spell level",
    "# Climb\nUse this table for Swim checks.\nWater | DC\nCalm | 10": "Swim 10",
    "# Climb\nFive ranks in Use Rope give a bonus on these.\nWall | DC\nRough | 10": "Climb 10",
    "# Diplomacy\nUse this table for Diplomacy checks (or Charisma checks).\nMood | DC\nCalm | 10": "Diplomacy 10",
    "# Doors\nA Climb check reaches the upper floor.\nDoor | DC\nOak | 18": "",
    "# Climb\nUse this table for the Fortitude save.\nHour | DC\nFirst | 10": "",
    "# Heal\nConjuration (Healing)\nLevel: Clr 6\nWound | DC\nDeep | 15": "",
    "# Climb\n**Doors**\nWall | DC\nRough | 10": "Climb 10",
    "**Climb**\n**Doors**\nDoor | DC\nOak | 10": "",
  }),
)("reads %j", (text, expected) => expect(checksIn(text)).toBe(expected));

const headed = (text) => linksIn(text).flatMap(({ kind, skills }) => (kind === "headings" ? skills : []));

test.each(["# Heal\nCheck: You tend a wound.", "# Heal (Wis)", "# Heal\n## Levels of care"])(
  "%j heads the skill",
  (text) => expect(headed(text)).toEqual(["Heal"]),
);

test.each([
  "# Heal\nConjuration (Healing)",
  "# Jump\nTransmutation\nLevel: Drd 1",
  "# Jump\nTransmutation Level: Drd 1, Components: V, S",
  "# Jump\nLevel: | Drd 1",
  "# Jump (spell)",
  "# Bardic Knowledge",
  "# Strength",
  "# Track",
  "**Climb**",
])("%j heads no calculator", (text) => expect(headed(text)).toEqual([]));
