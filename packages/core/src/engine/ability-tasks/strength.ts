import { rolledOn } from "../ability-checks.ts";
import { SIZES } from "../actor.ts";
import { task } from "../define.ts";
import { choice, flag } from "../inputs.ts";
import { passOrFail } from "../task.ts";
import { costlyRetry, DM_SETS_TIME, freeRetry } from "../time.ts";

const DOORS = {
  "simple-door": ["A simple door", 13, "stuck"],
  "locked-simple-door": ["A simple door, locked", 15],
  "stuck-good-door": ["A good door, only stuck", 16],
  "good-door": ["A good door", 18, "locked"],
  "strong-door": ["A strong door", 23, "stuck"],
  "locked-strong-door": ["A strong door, locked", 25],
  "barred-door": ["A barred door", 25],
  "iron-door": ["An iron door", 28],
  "stone-door": ["A stone door", 28],
  "iron-barred-door": ["A door with an iron bar", 30],
} as const;

const WALLS = {
  "paper-wall": ["A paper wall", 1],
  "wooden-wall": ["A wooden wall", 20],
  "iron-wall": ["An iron wall", 30],
  "masonry-wall": ["A masonry wall, 1 ft thick", 35],
  "reinforced-wall": ["Reinforced masonry, 1 ft thick", 45],
  "hewn-stone": ["Hewn stone, 3 ft thick", 50],
  "unworked-stone": ["Unworked stone, 5 ft thick", 65],
} as const;

const FOR_A_DOOR = { onlyIf: { object: Object.keys(DOORS) } };

export const breakObject = task({
  ...rolledOn("str"),
  name: "Break or burst something",
  summary:
    "A Strength check breaks down a door, bursts bonds or bends bars. A door is DC 13 to 30, rope bonds DC 23, iron bars DC 24 and chains DC 26. Against a door you gain +4 for each size above Medium, or take −4 for each size below.",
  keywords: "strength force open stuck bash kick smash bend door bonds bars",
  cite: "3.5 SRD, Breaking Items",
  inputs: {
    object: choice("Object", {
      ...DOORS,
      "rope-bonds": ["Rope bonds", 23],
      "iron-bars": ["Iron bars", 24, "bend bars"],
      "chain-bonds": ["Chain bonds", 26],
      manacles: ["Manacles", 26],
      "masterwork-manacles": ["Masterwork manacles", 28],
      "small-chest": ["A small chest", 17],
      "treasure-chest": ["A treasure chest", 23],
      grate: ["An iron grate", 27],
      ...WALLS,
    }),
    damaged: flag("Half its hit points are gone"),
    crowbar: flag("Crowbar", { hint: "Counts where it can be used to pry.", upToCharacter: true }),
    portableRam: flag("Portable ram", {
      ...FOR_A_DOOR,
      hint: "A second person on it is a helper who need not roll.",
      upToCharacter: true,
    }),
    seal: choice("Held by magic", {
      none: "No",
      "hold-portal": ["Hold portal", 5],
      "arcane-lock": ["Arcane lock", 10],
    }),
    treated: flag("Magically treated", { onlyIf: { object: Object.keys(WALLS) } }),
  },
  dc: [
    { input: "object" },
    { input: "damaged", value: -2 },
    { input: "seal" },
    { input: "treated", value: 20, condition: "for a wall", cite: "3.5 SRD, Walls" },
  ],
  bonus: [
    {
      label: "Size",
      type: "size",
      reads: "size",
      condition: "against a door",
      when: ({ inputs }) => inputs.object in DOORS,
      formula: "+4 for each size above Medium, −4 for each below",
      value: ({ character }) => 4 * (SIZES.indexOf(character.size) - SIZES.indexOf("medium")),
    },
    { input: "crowbar", value: 2, type: "circumstance", cite: "3.5 SRD, Equipment" },
    { input: "portableRam", value: 2, condition: "against a door", type: "circumstance", cite: "3.5 SRD, Equipment" },
  ],
  solo: false,
  time: DM_SETS_TIME,
  retry: freeRetry(),
  outcomes: { failure: "It holds", success: "It gives way" },
  outcome: passOrFail("It gives way.", "It holds."),
});

const EFFORTS = {
  portcullis: ["Lift a portcullis", 25],
  "dig-out": ["Dig yourself out of a cave-in", 25],
  rescue: ["Pull someone from quicksand or rapids", 15],
  "hold-on": ["Keep a grip while being rescued", 10],
  "heavy-catapult": ["Winch a heavy catapult", 15],
  "light-catapult": ["Winch a light catapult", 10],
} as const;

const WINCHING = ["Winches the arm down.", "The arm does not come down."] as const;

const RESULTS: Readonly<Record<keyof typeof EFFORTS, readonly [passed: string, failed: string]>> = {
  portcullis: ["Lifts the portcullis.", "The portcullis stays down."],
  "dig-out": ["Gets free of the rubble.", "Stays buried."],
  rescue: ["Pulls them 5 ft toward safety, if they hold on.", "Cannot shift them."],
  "hold-on": ["Holds on.", "Lets go, and must pass a DC 15 Swim check to stay above the surface."],
  "heavy-catapult": WINCHING,
  "light-catapult": WINCHING,
};

export const heave = task({
  ...rolledOn("str"),
  name: "Lift or haul something",
  summary:
    "A Strength check lifts a portcullis at DC 25, and at the same DC the DM may let you dig yourself out of a cave-in. Hauling someone 5 ft through quicksand is DC 15, while they need DC 10 to keep hold.",
  keywords: "heave raise",
  cite: "3.5 SRD, Dungeons and Terrain",
  example: { effort: "rescue" },
  inputs: { effort: choice("Effort", EFFORTS) },
  dc: [{ input: "effort" }],
  solo: false,
  time: DM_SETS_TIME,
  retry: ({ inputs }) =>
    ["dig-out", "hold-on"].includes(inputs.effort) ? costlyRetry("Yes, but the danger goes on.") : freeRetry(),
  inPrint: { retry: "Yes, though one who is buried or sinking cannot take 20." },
  outcome: (roll) => passOrFail(...RESULTS[roll.inputs.effort])(roll),
});
