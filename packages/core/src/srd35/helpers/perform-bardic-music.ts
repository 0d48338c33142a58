import { isInvisible } from "../../character/influences.ts";
import {
  costlyRetry,
  count,
  type EffectSpec,
  flag,
  number,
  numeral,
  type Rule,
  STANDARD_ACTION,
  type Standing,
  task,
} from "../../engine/authoring.ts";

const CITE = "3.5 SRD, Bard";
const FIRST_RANKS = 3;

/** Whole ranks in the best Perform skill. Undefined when a printed total hides them. */
function bestRanks({ character, ranks }: Standing): number | undefined {
  return Math.floor(character.ranksIn("perform") ?? 0) || ranks;
}

function song(id: string, label: string, ranks: number, level: number): EffectSpec {
  const needs = `${ranks} ranks in Perform and bard level ${level}`;
  return {
    id,
    label,
    value: (standing) => {
      const { classes, level: levelIn } = standing.character;
      return Number((bestRanks(standing) ?? 0) >= ranks && (classes.size === 0 || levelIn("bard") >= level));
    },
    text: (usable, { character }) =>
      usable
        ? `${label} is available: it needs ${needs}${character.classes.size === 0 ? ", which this assumes" : ""}.`
        : `${label} is not available: it needs ${needs}.`,
    inPrint: `${label} needs ${needs}.`,
    cite: CITE,
  };
}

/** Each is 1 where the character can use it, and otherwise 0. */
export const SONGS: readonly EffectSpec[] = [
  song("countersong", "Countersong", FIRST_RANKS, 1),
  song("fascinate", "Fascinate", FIRST_RANKS, 1),
  song("inspire-courage", "Inspire courage", FIRST_RANKS, 1),
  song("inspire-competence", "Inspire competence", 6, 3),
  song("suggestion", "Suggestion", 9, 6),
  song("inspire-greatness", "Inspire greatness", 12, 9),
  song("song-of-freedom", "Song of freedom", 15, 12),
  song("inspire-heroics", "Inspire heroics", 18, 15),
  song("mass-suggestion", "Mass suggestion", 21, 18),
];

type AnyRule = Pick<Rule, "reason" | "assumes"> & { readonly when: (standing: Standing) => boolean };

const TOO_FEW_RANKS: AnyRule = {
  when: (standing) => (bestRanks(standing) ?? FIRST_RANKS) < FIRST_RANKS,
  reason: `Bardic music needs ${FIRST_RANKS} ranks in Perform.`,
};

const RANKS_ASSUMED: AnyRule = {
  when: (standing) => bestRanks(standing) === undefined,
  reason: `Assumes at least ${FIRST_RANKS} ranks in Perform.`,
  assumes: `${FIRST_RANKS} ranks in Perform`,
};

const BARDIC_MUSIC = {
  cite: CITE,
  needs: [{ classes: ["bard"], reason: "Only a bard has bardic music." }],
  reads: ["classes", "ranks"],
  time: STANDARD_ACTION,
} as const;

export const countersong = task({
  ...BARDIC_MUSIC,
  name: "Sing a countersong",
  summary:
    "A bard makes a Perform check each round, for up to 10 rounds. Anyone within 30 ft may use that result in place of a save against magic that works by sound or speech.",
  keywords: "bard sonic saving throw",
  blocked: [TOO_FEW_RANKS],
  notes: [RANKS_ASSUMED, { reason: "A creature already affected saves again each round, and must use this result." }],
  combat: true,
  retry: costlyRetry("A new check each round, for up to 10 rounds on one daily use of bardic music."),
  fields: { save: 0 },
  outcomes: { countersong: "Stands in for saves" },
  outcome: ({ total }) => ({
    id: "countersong",
    text: `Lets anyone within 30 ft use ${numeral(total)} in place of a lower save against sonic or language-dependent magic.`,
    save: total,
  }),
});

export const fascinate = task({
  ...BARDIC_MUSIC,
  name: "Fascinate listeners",
  summary:
    "A bard's Perform result becomes the DC of a Will save for a listener within 90 ft. One who fails sits and listens for up to 1 round for each bard level. Every three levels after the first add a listener.",
  keywords: "bard enthrall will save",
  inputs: {
    distanceFeet: number("Distance", { unit: "ft", max: 5000, default: 30 }),
    unseen: flag("Out of sight or earshot", { onFor: isInvisible }),
    dangerNearby: flag("Combat or danger nearby"),
  },
  blocked: [
    TOO_FEW_RANKS,
    { when: ({ inputs }) => inputs.distanceFeet > 90, reason: "A listener must be within 90 ft." },
    { when: ({ inputs }) => inputs.unseen, reason: "A listener must see and hear the bard, and be seen in turn." },
    { when: ({ inputs }) => inputs.dangerNearby, reason: "No one can be fascinated with combat or danger nearby." },
  ],
  notes: [
    RANKS_ASSUMED,
    {
      when: ({ character }) => character.classes.size === 0,
      reason: "Assumes a bard of level 1.",
      assumes: "1st level",
    },
    { reason: "A possible threat calls for a new check and a new save. An obvious threat ends the effect." },
  ],
  retry: costlyRetry("Each try spends a daily use of bardic music, and a creature that saves is safe for 24 hours."),
  fields: { saveDc: 0, targets: 0, rounds: 0 },
  outcomes: { fascinate: "Sets the save DC" },
  outcome: ({ total: saveDc, character }) => {
    const rounds = Math.max(1, character.level("bard"));
    const targets = 1 + Math.floor((rounds - 1) / 3);
    const text = `Fascinates ${count(targets, "creature")} for up to ${count(rounds, "round")}, but a DC ${numeral(saveDc)} Will save resists it.`;
    return { id: "fascinate", text, saveDc, targets, rounds };
  },
});
