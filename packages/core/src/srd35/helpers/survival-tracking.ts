import { FIND_TRACKS, FOLLOW_TRACKS, TRACKING_PACES, trailDc, trailInputs } from "../../common/survival-tracking.ts";
import {
  choice,
  flag,
  freeRetry,
  hours,
  minutes,
  type Retry,
  type Rule,
  type Setup,
  type TermSpec,
  task,
} from "../../engine/authoring.ts";
import { favoredEnemy } from "./favored-enemy.ts";

const SCENT = "3.5 SRD, Scent";
const BY_SIGHT = { byScent: [false] };

export const environment = choice("Surroundings", {
  natural: "Natural, above ground",
  underground: "Underground",
  town: "Outdoors, in a town",
  indoors: "Indoors",
});

const inputs = {
  ...trailInputs,
  ground: {
    ...trailInputs.ground,
    hint: "Mud and snow are very soft, fields and woods firm, and rock and floors hard.",
    onlyIf: BY_SIGHT,
  },
  quarrySize: { ...trailInputs.quarrySize, hint: "In a mixed group, the largest." },
  freshSnow: { ...trailInputs.freshSnow, onlyIf: BY_SIGHT },
  visibility: { ...trailInputs.visibility, hint: "Only the worst counts.", onlyIf: BY_SIGHT },
  environment,
  ...favoredEnemy.inputs,
  traceless: flag("Quarry leaves no trail", { hint: "Pass without trace, or trackless step." }),
  byScent: flag("Tracking by scent"),
  odor: choice(
    "Scent trail",
    {
      fresh: ["A scent trail", 10],
      masked: ["A masked scent trail", 20],
      water: "Through water, for an air breather",
    },
    { onlyIf: { byScent: [true] } },
  ),
};
type Trail = typeof inputs;

const dc: readonly TermSpec<Trail>[] = [
  { input: "odor", formula: "10 in place of the ground's DC, or 20 if the scent is masked", cite: SCENT },
  ...trailDc<Trail>({ when: ({ inputs }) => !inputs.byScent, condition: "by sight" }),
  {
    id: "cold-scent",
    input: "trailAgeHours",
    value: 2,
    condition: "by scent",
    when: ({ inputs }) => inputs.byScent,
    cite: SCENT,
  },
];

const blocked: readonly Rule<Trail>[] = [
  { when: ({ inputs }) => inputs.traceless, reason: "A quarry that leaves no trail cannot be followed." },
  { when: ({ inputs }) => inputs.odor === "water", reason: "Water ruins a scent trail.", cite: SCENT },
];

const byScent = ({ inputs }: Setup<Trail>): boolean => inputs.byScent;
const SCENT_NEEDS_TRACK = {
  feat: "track",
  when: byScent,
  reason: "Tracking by scent needs the Track feat.",
  cite: SCENT,
};

function retry({ inputs }: Setup<Trail>): Retry {
  const search = ["indoors", "underground"].includes(inputs.environment) ? minutes(10) : hours(1);
  return { ...search, ...freeRetry(`Yes, after ${search.text} of searching.`) };
}

const TRACKING = {
  cite: "3.5 SRD, Track",
  dc,
  blocked,
  notes: [{ when: byScent, reason: "Tracking by scent is read as a Survival check." }, ...favoredEnemy.notes],
  retry,
  inPrint: { retry: "Yes, after searching for 1 hour outdoors or 10 minutes indoors." },
};

// The skill's entry limits the favored enemy bonus to tracking.
const TRACKER_TERMS = [{ synergy: "search", cite: "3.5 SRD, Survival" }, ...favoredEnemy.bonus];
const SWIFT_TRACKER = { half: 0, full: 5, double: 10 };

export const followTracks = task({
  ...FOLLOW_TRACKS,
  ...TRACKING,
  summary:
    "The ground sets the DC, from 5 if very soft to 20 if hard, plus 1 for each day of age and each hour of rain. Success follows the trail for 1 mile at half speed, at full speed if you took −5, or at double speed if you took −20. Above DC 10 you need the Track feat.",
  inputs: {
    ...inputs,
    pace: choice("Pace", { ...TRACKING_PACES, double: ["Up to double speed", -20] }, { upToCharacter: true }),
  },
  bonus: [
    { input: "pace" },
    {
      id: "swift-tracker",
      label: "Swift tracker",
      class: "ranger",
      formula: "from 8th level, +5 at full speed and +10 at double",
      value: ({ character, inputs }) => (character.level("ranger") >= 8 ? SWIFT_TRACKER[inputs.pace] : undefined),
      cite: "3.5 SRD, Ranger",
    },
    ...TRACKER_TERMS,
  ],
  needs: [
    SCENT_NEEDS_TRACK,
    {
      feat: "track",
      when: ({ ownDc }) => ownDc > 10,
      goesByDc: true,
      reason: "Following tracks above DC 10 needs the Track feat.",
    },
  ],
});

export const findTracks = task({
  ...FIND_TRACKS,
  ...TRACKING,
  summary:
    "The ground sets the DC, from 5 if very soft to 20 if hard, plus 1 for each day of age and each hour of rain. Anyone can look for tracks. After a failure, another try takes an hour outdoors or 10 minutes indoors.",
  inputs,
  bonus: TRACKER_TERMS,
  needs: [SCENT_NEEDS_TRACK],
  time: { text: "A full-round action, or longer", rounds: 1 },
});
