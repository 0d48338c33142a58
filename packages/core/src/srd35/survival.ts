import * as outdoors from "../common/survival.ts";
import { count, DM_SETS_TIME, defineSkill, flag, noRetry, type Situation, task } from "../engine/authoring.ts";
import * as lost from "./helpers/survival-getting-lost.ts";
import * as trails from "./helpers/survival-tracking.ts";
import { rules } from "./rules.ts";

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
      inputs: surroundings,
      bonus: [
        {
          synergy: "knowledge:nature",
          label: "5 ranks in Knowledge (nature), in the wild",
          when: isIn("natural"),
          condition: "in natural places above ground",
        },
        { synergy: "knowledge:dungeoneering", when: isIn("underground"), condition: "underground" },
        { synergy: "knowledge:the-planes", input: "otherPlane" },
      ],
    },
    checkRetry: outdoors.ONE_TRY,
    effects: [
      {
        id: "true-north",
        label: "Sense of north",
        value: ({ ranks = 0 }) => (ranks >= 5 ? 1 : 0),
        text: (value) => (value ? "Always knows where true north lies." : "5 ranks would reveal true north."),
        inPrint: "With 5 ranks, you always know where true north lies.",
      },
    ],
  },
  {
    forage: outdoors.forage,
    endureWeather: outdoors.endureWeather,

    predictWeather: task({
      name: "Predict the weather",
      summary: "A DC 15 check foretells the next day's weather. Every 5 points above the DC look one day further.",
      keywords: "forecast",
      dc: [15],
      time: DM_SETS_TIME,
      retry: noRetry("Assumed not: one check for each forecast."),
      fields: { days: 0 },
      outcomes: { failure: "Cannot predict it", success: "Predicts it" },
      outcome({ success, margin }) {
        if (!success) return { id: "failure", text: "Cannot predict the weather." };
        const days = 1 + Math.floor(margin / 5);
        return { id: "success", text: `Predicts the weather up to ${count(days, "day")} ahead.`, days };
      },
    }),

    avoidGettingLost: lost.avoidGettingLost,
    noticeLost: lost.noticeLost,
    setCourse: lost.setCourse,

    avoidHazard: task({
      ...outdoors.AVOID_HAZARD,
      inputs: { running: flag("Running or charging at quicksand") },
      // The rules for marshes put quicksand at DC 8, but the skill's own entry names it at 15.
      dc: [15],
      bonus: [{ synergy: "knowledge:geography" }],
      blocked: [
        {
          when: ({ inputs }) => inputs.running,
          reason: "A runner has no chance to spot quicksand.",
          cite: "3.5 SRD, Marsh Terrain",
        },
      ],
    }),

    followTracks: trails.followTracks,
    findTracks: trails.findTracks,
  },
);
