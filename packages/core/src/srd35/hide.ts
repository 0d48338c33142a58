import { observerInputs, observerTerms } from "../common/helpers/observers.ts";
import { ownPace } from "../common/helpers/pace.ts";
import { hiding, SIZE_MODIFIER } from "../common/hide.ts";
import {
  choice,
  defineSkill,
  flag,
  MOVE_ACTION,
  noRetry,
  opposedTask,
  optionalNumber,
  passOrFail,
  type Rule,
  type Situation,
  type TermSpec,
} from "../engine/authoring.ts";
import { FULL_SPEED_READING, INVISIBILITY_BONUSES } from "./helpers/stealth.ts";
import { rules } from "./rules.ts";

const CAMOUFLAGE_LEVEL = 13;
const PLAIN_SIGHT_LEVEL = 17;
const ASSASSINS_PLAIN_SIGHT_LEVEL = 8;

const placeInputs = {
  cover: choice("Cover", {
    partial: ["Cover or concealment", 0, "shadows"],
    improved: ["Improved cover", 10],
    total: "Total cover or concealment",
    none: ["None, or only other creatures", 0, "no cover, no concealment"],
  }),
  terrain: choice("Terrain", {
    other: "Anywhere else",
    natural: "Natural terrain",
    "heavy-undergrowth": ["Heavy undergrowth", 5],
    "dark-alley": ["A dark alley by day", 2],
  }),
  invisibility: choice("Invisibility", INVISIBILITY_BONUSES),
  nearShadow: flag("A shadow within 10 ft", {
    hint: "Not the hider's own. A shadowdancer, or an assassin of level 8 or more, can then hide in plain sight.",
  }),
};
type Place = typeof placeInputs;

const watchers = { ...observerInputs, opponentFascinated: flag("Observer fascinated") };

const hideInputs = {
  pace: { ...ownPace, hint: "Attacking counts as running.", onlyIf: { invisibility: ["none", "moving"] } },
  ...placeInputs,
  observed: flag("Being watched", { hint: "Even casually.", keywords: "observed, plain sight" }),
  diversion: flag("During a diversion", {
    hint: "Watchers look away, as after a successful Bluff check.",
    upToCharacter: "Hiding without the hurry of a diversion",
  }),
  ...watchers,
};
type Hiding = Situation<typeof hideInputs>;

const isVisible = ({ inputs }: Situation<Place>): boolean => inputs.invisibility === "none";
const inNature = ({ inputs }: Situation<Place>): boolean => ["natural", "heavy-undergrowth"].includes(inputs.terrain);

const isRanger = (situation: Situation<Place>, level: number): boolean =>
  inNature(situation) && situation.character.level("ranger") >= level;

const usesShadow = ({ inputs, character: { level } }: Situation<Place>): boolean =>
  inputs.nearShadow && (level("shadowdancer") > 0 || level("assassin") >= ASSASSINS_PLAIN_SIGHT_LEVEL);

const inTheOpen = (situation: Situation<Place>): boolean =>
  isVisible(situation) && situation.inputs.cover === "none" && situation.inputs.terrain !== "heavy-undergrowth";

const canBeWatched = (situation: Hiding): boolean =>
  isVisible(situation) &&
  situation.inputs.cover !== "total" &&
  !isRanger(situation, PLAIN_SIGHT_LEVEL) &&
  !usesShadow(situation);

const dashes = (situation: Hiding): boolean => canBeWatched(situation) && situation.inputs.diversion;
const isWatched = (situation: Hiding): boolean =>
  canBeWatched(situation) && situation.inputs.observed && !situation.inputs.diversion;

const PLACE_BONUSES: TermSpec<Place>[] = [
  { input: "cover", cite: "3.5 SRD, Cover" },
  { input: "terrain", type: "circumstance", cite: "3.5 SRD, Terrain" },
  { input: "invisibility" },
];

const NEEDS_COVER: Rule<Place> = {
  when: (setup) => inTheOpen(setup) && !isRanger(setup, CAMOUFLAGE_LEVEL) && !usesShadow(setup),
  reason:
    "Hiding needs cover or concealment, except for a ranger of level 13 or more in natural terrain, or a shadowdancer or an assassin of level 8 or more near a shadow.",
};

const againstObserver = {
  reads: ["classes"],
  opposed: {
    who: "Observer",
    skill: "spot",
    terms: [...observerTerms(rules.source), { input: "opponentFascinated", value: -4, cite: "3.5 SRD, Spot" }],
  },
  otherSide: { answeredBy: "spot.see-hider", shares: { opponentFascinated: "fascinated" } },
  automatic: [
    {
      when: (setup: Situation<Place>) => setup.inputs.cover === "total" && isVisible(setup),
      reason: "No one can see through total cover or total concealment.",
    },
  ],
} as const;

export const { skill, hide, snipe } = defineSkill(
  rules,
  {
    id: "hide",
    ability: "dex",
    inAGroup: "each-alone",
    armorPenalty: 1,
    modifiers: [SIZE_MODIFIER, { feat: "stealthy", value: 2 }],
  },
  {
    hide: opposedTask({
      ...hiding,
      summary:
        "With cover or concealment, and nobody watching, your Hide check is set against the observer's Spot check. You take −5 above half speed, and −20 if you run, charge or attack. The observer takes −1 for every 10 ft between you.",
      ...againstObserver,
      inputs: hideInputs,
      bonus: [
        { input: "pace", condition: "" },
        ...PLACE_BONUSES,
        { input: "diversion", label: "Hurrying to cover", value: -10, condition: "", when: dashes },
      ],
      blocked: [
        NEEDS_COVER,
        {
          when: isWatched,
          reason:
            "Hiding while watched needs a diversion, except for a ranger of level 17 or more in natural terrain, or a shadowdancer or an assassin of level 8 or more near a shadow. Getting out of sight first works, but shows which way the hider went.",
        },
      ],
      notes: [
        FULL_SPEED_READING,
        {
          when: dashes,
          reason: ({ ranks }) =>
            `As a guide, the hiding place must be within ${ranks === undefined ? "1 ft for each of the hider's ranks in Hide" : `${ranks} ft`}.`,
          inPrint:
            "After a diversion, the hiding place must be within about 1 ft for each of the hider's ranks in Hide.",
        },
      ],
    }),

    snipe: opposedTask({
      ...againstObserver,
      name: "Hide again after a shot",
      summary:
        "After one shot from hiding, at 10 ft or more, you may spend a move action to vanish again. Your Hide check takes −20, against the observer's Spot check.",
      example: { distanceFeet: 100 },
      keywords: "snipe sniper ranged attack",
      inputs: {
        ...watchers,
        distanceFeet: optionalNumber("Distance to the target", { unit: "ft", max: 5000, hint: "At least 10 ft." }),
        ...placeInputs,
      },
      main: ["distanceFeet"],
      bonus: [{ id: "sniping", label: "Sniping", value: -20 }, ...PLACE_BONUSES],
      blocked: [
        {
          when: ({ inputs }) => (inputs.distanceFeet ?? 10) + 1e-9 < 10,
          reason: "A sniper must be hidden at least 10 ft from the target.",
        },
        NEEDS_COVER,
      ],
      notes: [
        {
          reason:
            "Follows one shot from hiding, at 10 ft or more. The −20 is read as the penalty for attacking, counted once.",
        },
      ],
      combat: true,
      time: MOVE_ACTION,
      retry: noRetry("No: once after each shot."),
      outcomes: { failure: "Seen", success: "Hidden again" },
      outcome: passOrFail("Is hidden again after the shot.", "Is seen after the shot."),
    }),
  },
);
