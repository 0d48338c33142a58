import { ABILITY_NAMES, ABILITY_SKILL, SIZES } from "./actor.ts";
import { type Defined, defineSkill, task } from "./define.ts";
import { dmDc, plainCheck } from "./general-tasks.ts";
import { choice, flag } from "./inputs.ts";
import type { Rules } from "./rules.ts";
import type { Standing } from "./situation.ts";
import { passOrFail } from "./task.ts";
import { DM_SETS_TIME, freeRetry } from "./time.ts";

const CITE = "3.5 SRD, Ability Checks";

const TOTAL_ADDS_NOTHING = {
  when: ({ printed }: Standing) => printed !== undefined,
  reason: "An ability check uses the score in abilities. A skill total adds nothing.",
};

const check = task({
  ...plainCheck({ id: ABILITY_SKILL }),
  name: "Make an ability check",
  summary:
    "Where no skill fits, roll the die and add the modifier of one ability, such as Strength. You succeed if the total reaches the DC that the DM sets.",
  keywords: Object.values(ABILITY_NAMES).join(" "),
  cite: CITE,
  inputs: { ability: choice("Ability", ABILITY_NAMES), dc: dmDc() },
  reads: ["abilities"],
  ability: ({ inputs }) => inputs.ability,
  notes: [TOTAL_ADDS_NOTHING],
});

const DOORS = {
  "simple-door": ["A simple door", 13],
  "good-door": ["A good door", 18],
  "strong-door": ["A strong door", 23],
  "barred-door": ["A barred door", 25],
  "iron-door": ["An iron door", 28],
} as const;

const FOR_A_DOOR = { onlyIf: { object: Object.keys(DOORS) } };

const breakObject = task({
  name: "Break or burst something",
  summary:
    "A Strength check breaks down a door, bursts bonds or bends bars. A door is DC 13 to 28, rope bonds DC 23, iron bars DC 24 and chains DC 26. Against a door you gain +4 for each size above Medium, or take −4 for each size below.",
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
      "masonry-wall": ["A masonry wall, 1 ft thick", 35],
      "hewn-stone": ["Hewn stone, 3 ft thick", 50],
    }),
    damaged: flag("Half its hit points are gone"),
    crowbar: flag("Crowbar"),
    portableRam: flag("Portable ram", { ...FOR_A_DOOR, hint: "A second person on it is a helper who need not roll." }),
    seal: choice("Held by magic", {
      none: "No",
      "hold-portal": ["Hold portal", 5],
      "arcane-lock": ["Arcane lock", 10],
    }),
  },
  reads: ["abilities"],
  ability: () => "str",
  dc: [{ input: "object" }, { input: "damaged", value: -2 }, { input: "seal" }],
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
  notes: [TOTAL_ADDS_NOTHING],
  time: DM_SETS_TIME,
  retry: freeRetry(),
  outcomes: { failure: "It holds", success: "It gives way" },
  outcome: passOrFail("It gives way.", "It holds."),
});

const DRAFTS = { check, break: breakObject };

export const defineAbilityChecks = (rules: Rules): Defined<Record<never, never>, typeof DRAFTS> =>
  defineSkill(rules, { id: ABILITY_SKILL, cite: CITE }, DRAFTS);
