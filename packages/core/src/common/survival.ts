import { count, days, flag, hours, lengthy, noRetry, type Overland, passOrFail, task } from "../engine/authoring.ts";

const DAILY = { time: days(1), retry: noRetry("No: one check stands for 24 hours.") };

export const forage = task({
  ...DAILY,
  name: "Live off the land",
  summary:
    "A DC 10 check finds you a day's food and water while you travel at up to half speed. Each 2 points above the DC feed one more person.",
  keywords: 'forage hunt find food water get along in the wild "search for food" "search for water"',
  dc: [10],
  fields: { fed: false, othersFed: 0 },
  outcomes: { failure: "Finds too little", success: "Finds enough" },
  outcome({ success, margin }) {
    if (!success) return { id: "failure", text: "Finds too little food and water." };
    const othersFed = Math.floor(margin / 2);
    const others = othersFed ? ` and ${count(othersFed, "other")}` : "";
    const text = `Finds food and water for self${others}, at up to half overland speed.`;
    return { id: "success", text, fed: true, othersFed };
  },
});

export const endureWeather = task({
  ...DAILY,
  name: "Endure severe weather",
  summary:
    "A DC 15 check gives +2 on the day's Fortitude saves against the weather at up to half speed, or +4 if you stay put. Each point above the DC shares that with one more person.",
  keywords: "shelter cold survive blizzard heat storm fortitude",
  inputs: { stationary: flag("Staying in one place", { upToCharacter: true }) },
  dc: [15],
  fields: { saveBonus: 0, othersCovered: 0 },
  outcomes: { failure: "No protection", success: "Gains protection" },
  outcome({ success, margin, inputs }) {
    if (!success) return { id: "failure", text: "Gains no protection from the weather." };
    const saveBonus = inputs.stationary ? 4 : 2;
    const moving = inputs.stationary ? "while staying put" : "at up to half overland speed";
    const shared = margin ? `, and can share it with ${count(margin, "other")}` : "";
    const text = `Gains +${saveBonus} on Fortitude saves against severe weather ${moving}${shared}.`;
    return { id: "success", text, saveBonus, othersCovered: margin };
  },
});

export const ONE_TRY = noRetry("No: one check each time that the need arises.");
const AS_NEEDED = { time: lengthy("Part of travel", hours(1)), retry: ONE_TRY };

export const BY_THE_HOUR: Overland = {
  kind: "overland",
  checkEvery: "hour",
  speedFeet: ({ character }) => character.speed,
};

export const AVOID_GETTING_LOST = {
  ...AS_NEEDED,
  long: BY_THE_HOUR,
  name: "Avoid getting lost",
  keywords: "navigate course direction north south east west compass",
  outcomes: { failure: "Gets lost", success: "Stays on course" },
  outcome: passOrFail("Stays on course.", "Gets lost."),
};

export const AVOID_HAZARD = {
  ...AS_NEEDED,
  name: "Avoid a natural hazard",
  summary: "A DC 15 check steers you clear of a danger of the wild, such as quicksand. You get one check for each.",
  keywords: "quicksand bog danger",
  outcomes: { failure: "Runs into it", success: "Avoids it" },
  outcome: passOrFail("Avoids the hazard.", "Runs into the hazard."),
};
