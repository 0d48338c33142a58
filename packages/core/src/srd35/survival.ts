import * as outdoors from "../common/outdoors.ts";
import { choice, count, DM_SETS_TIME, defineSkill, flag, noRetry, type Situation, task } from "../engine/authoring.ts";
import { favoredEnemy } from "./favored-enemy.ts";
import * as lost from "./getting-lost.ts";
import { rules } from "./rules.ts";
import * as trails from "./trails.ts";

const MARSH = "3.5 SRD, Marsh Terrain";

const surroundings = { environment: trails.environment, otherPlane: flag("On another plane") };

const isIn =
  (place: typeof trails.environment.default) =>
  ({ inputs }: Situation<typeof surroundings>): boolean =>
    inputs.environment === place;

export const {
  skill,
  forage,
  endureWeather,
  predictWeather,
  avoidGettingLost,
  noticeLost,
  setCourse,
  avoidHazard,
  followTracks,
  findTracks,
} = defineSkill(
  rules,
  {
    id: "survival",
    ability: "wis",
    modifiers: [
      { feat: "self-sufficient", value: 2 },
      { class: "druid", label: "Nature sense", value: 2, cite: "3.5 SRD, Druid" },
    ],
    everyTask: {
      ...favoredEnemy,
      inputs: { ...surroundings, ...favoredEnemy.inputs },
      bonus: [
        { synergy: "knowledge:nature", when: isIn("natural") },
        { synergy: "knowledge:dungeoneering", when: isIn("underground") },
        { synergy: "knowledge:the-planes", input: "otherPlane" },
        ...favoredEnemy.bonus,
      ],
    },
    effects: [
      {
        id: "true-north",
        label: "Sense of north",
        value: ({ ranks = 0 }) => (ranks >= 5 ? 1 : 0),
        text: (value) => (value ? "Always knows where true north lies." : "5 ranks would reveal true north."),
      },
    ],
  },
  {
    forage: outdoors.forage,
    endureWeather: outdoors.endureWeather,

    predictWeather: task({
      name: "Predict the weather",
      keywords: "forecast",
      dc: [15],
      time: DM_SETS_TIME,
      retry: noRetry("No: the entry gives no rule, so this assumes one check for each forecast."),
      fields: { days: 0 },
      outcome({ success, margin }) {
        if (!success) return { id: "failure", text: "Cannot tell what the weather will do." };
        const days = 1 + Math.floor(margin / 5);
        return { id: "success", text: `Predicts the weather up to ${count(days, "day")} ahead.`, days };
      },
    }),

    avoidGettingLost: lost.avoidGettingLost,
    noticeLost: lost.noticeLost,
    setCourse: lost.setCourse,

    avoidHazard: task({
      ...outdoors.AVOID_HAZARD,
      inputs: {
        hazard: choice("Hazard", { any: "Any natural hazard", quicksand: ["Spotting quicksand ahead", 8] }),
        running: flag("Running or charging", { onlyIf: { hazard: ["quicksand"] } }),
      },
      dc: [
        { id: "base", label: "Base DC", value: 15, when: ({ inputs }) => inputs.hazard === "any" },
        { input: "hazard", cite: MARSH },
      ],
      bonus: [{ synergy: "knowledge:geography" }],
      blocked: [
        {
          when: ({ inputs }) => inputs.running,
          reason: "Someone who runs or charges has no chance to spot quicksand.",
          cite: MARSH,
        },
      ],
      notes: [
        {
          when: ({ inputs }) => inputs.hazard === "quicksand",
          reason: "The skill's entry lists quicksand at DC 15. This is the DC 8 of the rules for marshes.",
        },
      ],
    }),

    followTracks: trails.followTracks,
    findTracks: trails.findTracks,
  },
);
