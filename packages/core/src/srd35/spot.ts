import { familiarity } from "../common/helpers/familiarity.ts";
import { pace } from "../common/helpers/pace.ts";
import { LIP_READING_BANS, lipInputs, readingLips } from "../common/read-lips.ts";
import * as seeing from "../common/spot.ts";
import {
  choice,
  defineSkill,
  dmDc,
  flag,
  opposedTask,
  type Retry,
  type Rule,
  type TermSpec,
  task,
} from "../engine/authoring.ts";
import { favoredEnemy } from "./helpers/favored-enemy.ts";
import { CANNOT_SEE, SIGHT_TERMS, sightInputs } from "./helpers/sight.ts";
import { anyLandscape, MAY_BE_OUT_OF_SIGHT, OUT_OF_SIGHT, SANDSTORM, SIGHT_RANGES } from "./helpers/sight-range.ts";
import { spotEncounter } from "./helpers/spot-encounter.ts";
import { FULL_SPEED_READING, INVISIBILITY_BONUSES } from "./helpers/stealth.ts";
import { rules } from "./rules.ts";

const HIDE = "3.5 SRD, Hide";
const INVISIBILITY = "3.5 SRD, Invisibility";
const CLOSE_FEET = 30;

const watcherInputs = {
  ...seeing.spotterInputs,
  fascinated: flag("Spotter fascinated", { hint: "Counts only for a check made as a reaction." }),
  ...sightInputs,
};
type Watcher = typeof watcherInputs;

const WATCHING: { bonus: TermSpec<Watcher>[]; blocked: typeof CANNOT_SEE; noTake10: Rule<Watcher>[]; retry: Retry } = {
  bonus: [...seeing.SPOTTER_TERMS, { input: "fascinated", value: -4 }, ...SIGHT_TERMS],
  blocked: CANNOT_SEE,
  noTake10: [
    {
      when: ({ inputs }) => inputs.fascinated,
      reason: "A fascinated spotter must roll.",
      inPrint: "A fascinated spotter cannot take 10.",
      cite: "3.5 SRD, Using Skills",
    },
  ],
  retry: { kind: "free", text: "Yes: looking again for something missed is a move action.", rounds: 0.5 },
};

const IN_ANY_TERRAIN = { ...WATCHING, bonus: [...WATCHING.bonus, SANDSTORM], blocked: [...CANNOT_SEE, OUT_OF_SIGHT] };

const light = choice("Light", { bright: "Daylight or a lit area", shadowy: ["Shadows or gloom", 0, "dim light"] });

export const { skill, seeHider, seeThroughDisguise, notice, encounter, noticeInvisible, readLips } = defineSkill(
  rules,
  {
    id: "spot",
    ability: "wis",
    sense: "sight",
    inAGroup: "anyone-notices",
    modifiers: [
      { race: "elf", value: 2 },
      { race: "half-elf", value: 1 },
      { feat: "alertness", value: 2 },
    ],
    everyTask: {
      inputs: { ...favoredEnemy.inputs, light },
      bonus: [
        ...favoredEnemy.bonus,
        {
          familiar: "hawk",
          label: "Hawk familiar, in good light",
          value: 3,
          condition: "",
          when: ({ inputs }) => inputs.light === "bright",
        },
        {
          familiar: "owl",
          label: "Owl familiar, in shadow",
          value: 3,
          condition: "",
          when: ({ inputs }) => inputs.light === "shadowy",
        },
      ],
      notes: favoredEnemy.notes,
    },
    references: [SIGHT_RANGES],
  },
  {
    seeHider: opposedTask({
      ...seeing.seeingHider,
      ...IN_ANY_TERRAIN,
      inputs: {
        pace: {
          ...pace,
          label: "Hider's pace",
          hint: "Attacking counts as running.",
          onlyIf: { sniping: [false], invisibility: ["none", "moving"] },
        },
        ...watcherInputs,
        sniping: flag("Hiding again after a shot"),
        diversion: flag("Hiding during a diversion"),
        invisibility: choice("Hider's invisibility", INVISIBILITY_BONUSES),
        landscape: anyLandscape,
      },
      opposed: {
        who: "Hider",
        skill: "hide",
        terms: [
          { input: "pace", condition: "", cite: HIDE },
          { input: "sniping", value: -20, cite: HIDE },
          { input: "diversion", value: -10, cite: HIDE },
          { input: "invisibility", cite: HIDE },
        ],
      },
      notes: [FULL_SPEED_READING, MAY_BE_OUT_OF_SIGHT],
      outcomes: { failure: "Sees nothing", success: "Finds the hider" },
      outcome: (roll) =>
        roll.success && roll.inputs.invisibility !== "none"
          ? { id: "success", text: "Works out where the hider is, but cannot see them." }
          : seeing.seeingHider.outcome(roll),
    }),

    seeThroughDisguise: opposedTask({
      ...seeing.seeingThroughDisguise,
      ...WATCHING,
      inputs: { familiarity, ...watcherInputs },
      bonus: [{ input: "familiarity", cite: "3.5 SRD, Disguise" }, ...WATCHING.bonus],
      retry: { ...WATCHING.retry, text: "Yes: looking again is a move action. Otherwise, check once an hour." },
    }),

    notice: task({
      ...seeing.noticing,
      ...IN_ANY_TERRAIN,
      keywords: "far",
      inputs: { dc: dmDc(), ...watcherInputs, landscape: anyLandscape },
      notes: [MAY_BE_OUT_OF_SIGHT],
    }),

    encounter: spotEncounter,

    noticeInvisible: task({
      ...seeing.noticingInvisible,
      summary:
        "A result above 20 tells you that something invisible is active within 30 ft, and you take −1 for every 10 ft. A living creature that holds still is DC 30, while an unliving one that does, or an object, is DC 40. Beat the DC by 20 to know the exact spot.",
      ...WATCHING,
      inputs: {
        activity: choice("It is", {
          active: ["An active creature", seeing.INVISIBLE_DC],
          still: ["A living creature holding still", 30],
          inert: ["An object, unliving and still, or wholly motionless", 40],
        }),
        ...watcherInputs,
      },
      dc: [{ input: "activity", cite: "3.5 SRD, Spot and Invisibility" }],
      blocked: [
        ...CANNOT_SEE,
        {
          when: ({ inputs }) => inputs.distanceFeet > CLOSE_FEET,
          reason: `Something invisible can usually be noticed only within ${CLOSE_FEET} ft.`,
          cite: INVISIBILITY,
        },
      ],
      notes: [
        {
          when: ({ inputs }) => inputs.activity === "active",
          reason:
            "The skill asks for a result above 20, and the rules on invisibility for DC 20. This follows the skill.",
        },
      ],
      fields: { pinpointed: false },
      outcomes: { ...seeing.noticingInvisible.outcomes, pinpointed: "Pinpoints it" },
      outcome: (roll) =>
        roll.margin >= 20
          ? { id: "pinpointed", text: "Finds just where it is. It keeps its 50% miss chance.", pinpointed: true }
          : seeing.noticingInvisible.outcome(roll),
    }),

    readLips: task({
      ...readingLips,
      inputs: { ...lipInputs, ...sightInputs },
      bonus: SIGHT_TERMS,
      blocked: [...LIP_READING_BANS, ...CANNOT_SEE],
      notes: [{ when: ({ inputs }) => inputs.distanceFeet >= 10, reason: "Distance is read as no penalty here." }],
    }),
  },
);
