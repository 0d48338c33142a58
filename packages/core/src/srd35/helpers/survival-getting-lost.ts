import { AVOID_GETTING_LOST } from "../../common/survival.ts";
import {
  choice,
  DM_SETS_TIME,
  flag,
  hours,
  lengthy,
  noRetry,
  number,
  passOrFail,
  task,
} from "../../engine/authoring.ts";

const CITE = "3.5 SRD, Getting Lost";
const POOR_VISIBILITY_DC = 12;

const lostHours = number("Time lost", { unit: "hours", max: 100, default: 1 });

export const avoidGettingLost = task({
  ...AVOID_GETTING_LOST,
  summary:
    "With no clear route to follow, in rough country or poor visibility, the leader checks once an hour. The usual DC is 15, as in a forest, but mountains are 12 and hills or moors 10, each 4 less with a map, and poor visibility is at least 12. If you fail, you wander in a random direction.",
  inputs: {
    terrain: choice("Terrain", {
      any: "Any",
      forest: ["Forest", 15],
      mountain: ["Mountain, no map", 12],
      "mountain-mapped": ["Mountain, with a map", 8],
      hill: ["Moor or hill, no map", 10],
      "hill-mapped": ["Moor or hill, with a map", 6],
      open: "Open country",
      road: "Road, trail, stream or shore",
    }),
    poorVisibility: flag("Cannot see 60 ft"),
    knownArea: flag("Knowledge (local) covers this area"),
  },
  dc: [
    {
      id: "base",
      label: "Base DC",
      value: 15,
      condition: "in any terrain",
      when: ({ inputs }) => inputs.terrain === "any",
    },
    { input: "terrain", cite: CITE },
    {
      input: "poorVisibility",
      condition: "",
      formula: "raises a lower DC to 12",
      when: ({ inputs }) => inputs.terrain !== "any",
      cite: CITE,
      value: ({ rows }) => Math.max(0, POOR_VISIBILITY_DC - (rows.terrain?.value ?? 0)),
    },
  ],
  bonus: [
    { synergy: "knowledge:geography" },
    {
      synergy: "knowledge:local",
      input: "knownArea",
      cite: CITE,
      condition: "without the bonus from geography",
      when: ({ character }) => (character.ranksIn("knowledge:geography") ?? 0) < 5,
    },
  ],
  automatic: [
    {
      when: ({ inputs }) => inputs.terrain === "road" || (inputs.terrain === "open" && !inputs.poorVisibility),
      reason: "No one gets lost with a clear route or an open view.",
      inPrint: "Open country needs a check only in poor visibility.",
      cite: CITE,
    },
  ],
  time: lengthy("Part of travel: the leader checks once an hour", hours(1)),
  outcome: passOrFail("Stays on course.", "Gets lost, and travels in a random direction each hour."),
});

export const noticeLost = task({
  name: "Notice being lost",
  summary:
    "After each hour of wandering, you can check to realize that you are lost. The DC is 20, less 1 for each hour so far.",
  keywords: "recognize wandering",
  cite: CITE,
  inputs: { lostHours },
  dc: [20, { input: "lostHours", value: -1 }],
  time: lengthy("Part of travel", hours(1)),
  retry: noRetry("No: each traveler checks once for each hour of wandering."),
  outcomes: { failure: "Notices nothing", success: "Notices being lost" },
  outcome: passOrFail("Notices being lost.", "Notices nothing wrong."),
});

export const setCourse = task({
  name: "Set a new course when lost",
  summary:
    "Finding the way again is DC 15, plus 2 for each hour that you wandered. The DM rolls in secret, as a failure leaves you sure of a random direction.",
  keywords: "regain bearings direction",
  cite: CITE,
  inputs: { lostHours, cleared: flag("Visibility has just improved") },
  dc: [15, { input: "lostHours", value: 2 }],
  bonus: [{ input: "cleared", value: 4 }],
  secret: true,
  time: DM_SETS_TIME,
  retry: noRetry("No, unless conditions improve. Each traveler may try."),
  outcomes: { failure: "Wrong direction", success: "Right direction" },
  outcome: passOrFail("Picks the right direction.", "Picks a random direction, and believes it right."),
});
