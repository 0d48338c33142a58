import * as tumbling from "../common/tumble.ts";
import { choice, defineSkill, flag, type Outcomes, PART_OF_MOVEMENT, type Roll, task } from "../engine/authoring.ts";
import * as diving from "./helpers/diving.ts";
import { withSlowFall } from "./helpers/slow-fall.ts";
import { rules } from "./rules.ts";

const inputs = {
  earlierFoes: tumbling.earlierFoes,
  accelerated: flag("At full speed", { upToCharacter: "At half speed" }),
  obstruction: choice("Obstruction", {
    none: "Clear ground",
    light: ["Lightly obstructed: scree, light rubble, shallow bog or pool, undergrowth", 2],
    severe: ["Severely obstructed: cavern floor, dense rubble, dense undergrowth, steep stairs", 5],
    "deep-bog": "Deep bog or pool",
  }),
  slipperiness: choice("Footing", {
    none: "Dry",
    light: ["Lightly slippery: a wet floor", 2, "wet"],
    severe: ["Severely slippery: an ice sheet", 5, "ice"],
  }),
  sloped: flag("Sloped or angled"),
};

const amongFoes = (
  name: string,
  summary: string,
  keywords: string,
  dc: number,
  outcomes: Outcomes,
  outcome: typeof tumbling.pastOneFoe,
) =>
  task({
    name,
    summary,
    keywords,
    inputs,
    main: ["earlierFoes", "accelerated"],
    reads: ["speed"],
    dc: [
      dc,
      { input: "earlierFoes", value: 2 },
      { input: "obstruction" },
      { input: "slipperiness" },
      { input: "sloped", value: 2 },
    ],
    bonus: [{ input: "accelerated", value: -10 }],
    blocked: [
      { when: ({ inputs }) => inputs.obstruction === "deep-bog", reason: "No one can tumble in a deep bog or pool." },
    ],
    combat: true,
    time: PART_OF_MOVEMENT,
    retry: tumbling.ONCE_PER_FOE,
    fields: tumbling.TUMBLE_FIELDS,
    outcomes,
    outcome,
  });

export const { skill, past, through, softenFall, dive, entertain } = defineSkill(
  rules,
  {
    id: "tumble",
    ability: "dex",
    inAGroup: "each-alone",
    trainedOnly: true,
    armorPenalty: 1,
    modifiers: [{ feat: "acrobatic", value: 2 }, { synergy: "jump" }],
    everyTask: {
      ...tumbling.needsFullSpeed,
      notes: [
        {
          when: ({ character }: Pick<Roll, "character">) =>
            !character.slowed &&
            ((character.armor?.category ?? "light") !== "light" || character.load.category !== "light"),
          reason: "Armor and load do not slow a dwarf, so they do not forbid tumbling.",
          inPrint: true,
        },
      ],
    },
    checkRetry: tumbling.USUALLY_ONCE,
    effects: tumbling.DODGE_BONUSES,
  },
  {
    past: amongFoes(
      "Tumble past a foe",
      "A DC 15 check takes you past a foe at half speed without drawing an attack of opportunity, or at full speed if you took −10. Check for each foe, with 2 more on the DC for each one before. If you fail you still pass, but that foe can attack.",
      "attack of opportunity dodge AoO avoid around",
      15,
      tumbling.PAST_OUTCOMES,
      tumbling.pastOneFoe,
    ),
    through: amongFoes(
      "Tumble through a foe",
      "A DC 25 check takes you through a foe's space at half speed, or at full speed if you took −10. Check for each foe, with 2 more on the DC for each one before. If you fail you stop short, and that foe can attack.",
      "attack of opportunity occupied square space AoO",
      25,
      tumbling.THROUGH_OUTCOMES,
      tumbling.throughOneFoe,
    ),
    softenFall: withSlowFall(tumbling.softenFall),
    dive: diving.dive,
    entertain: tumbling.entertain,
  },
);
