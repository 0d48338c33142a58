import {
  distanceFeet,
  everySearch,
  FOUND_OUTCOMES,
  finding,
  findingMagicTrap,
  findingTracks,
  findingTrap,
  mayBe,
  squares,
  stonework,
  TARGETS,
} from "../common/search.ts";
import {
  choice,
  defineSkill,
  dmDc,
  FULL_ROUND,
  flag,
  freeRetry,
  NO_ACTION,
  noRetry,
  opposedTask,
  passOrFail,
  type Retry,
  type Setup,
  type Time,
  task,
} from "../engine/authoring.ts";
import { CONCEALED_TERMS, concealedInputs, FRISKING } from "./helpers/concealing.ts";
import { NO_VISIBILITY, SIGHT_TERMS, sightInputs } from "./helpers/sight.ts";
import { rules } from "./rules.ts";

const shared = everySearch(rules.source);

const passingInputs = {
  squares: { ...squares, onlyIf: { passing: [false] } },
  stonework,
  distanceFeet,
  passing: flag("Only passing by", {
    hint: "An elf near a secret door, or a dwarf near unusual stonework.",
    upToCharacter: "Stopping to search",
  }),
};
type Passer = Setup<typeof passingInputs> & { readonly inputs: { readonly target?: string } };

function noticesInPassing(passer: Passer): boolean {
  const { target, distanceFeet: feet, stonework: stone } = passer.inputs;
  const nearDoor = (target === "secret-door" || target === "well-hidden-door") && feet <= 5;
  return (nearDoor && mayBe("elf", passer)) || (stone && mayBe("dwarf", passer));
}

const IN_PASSING = {
  reads: ["race"],
  involves: { reaction: ({ passing }: Passer["inputs"]) => passing },
  blocked: [
    {
      when: (passer: Passer) => passer.inputs.passing && !noticesInPassing(passer),
      reason: "Only an elf within 5 ft of a secret door, or a dwarf near unusual stonework, gets a check in passing.",
    },
  ],
  notes: [
    {
      when: ({ inputs, character }: Passer) => inputs.passing && !character.race,
      reason: "No race was given, so this assumes one that gets a check in passing.",
      assumes: ({ inputs }: Passer) => (inputs.stonework ? "a dwarf" : "an elf"),
    },
  ],
  inPrint: { ...finding.inPrint, retry: finding.retry.text },
  time: (passer: Passer): Time => (passer.inputs.passing ? NO_ACTION : finding.time(passer)),
  retry: ({ inputs }: Passer): Retry => (inputs.passing ? noRetry("Only by stopping to search.") : finding.retry),
} as const;

const trapInputs = {
  ...passingInputs,
  findTraps: flag("Using the find traps spell", { keywords: "find traps spell" }),
};

export const { skill, find, trap, magicTrap, tracks, frisk } = defineSkill(
  rules,
  {
    id: "search",
    ability: "int",
    modifiers: [
      { race: "elf", value: 2 },
      { race: "half-elf", value: 1 },
      { feat: "investigator", value: 2 },
    ],
    everyTask: {
      inputs: { ...shared.inputs, ...sightInputs },
      bonus: [...shared.bonus, ...SIGHT_TERMS],
      blocked: [...shared.blocked, NO_VISIBILITY],
      notes: shared.notes,
    },
  },
  {
    find: task({
      ...finding,
      inputs: {
        target: choice("Looking for", { ...TARGETS, compartment: "A hidden compartment" }),
        ...passingInputs,
        dc: { ...dmDc(20), onlyIf: { target: ["compartment"] } },
      },
      dc: [
        { input: "target", condition: "", when: ({ inputs }) => inputs.target !== "compartment" },
        { input: "dc", label: "Set by the DM" },
      ],
      bonus: [
        {
          synergy: "knowledge:architecture-and-engineering",
          condition: "for secret doors and compartments",
          when: ({ inputs }) => inputs.target !== "item-in-junk",
        },
      ],
      ...IN_PASSING,
    }),

    trap: task({
      ...findingTrap,
      inputs: { ...findingTrap.inputs, ...trapInputs },
      ...IN_PASSING,
      notes: [...findingTrap.notes, ...IN_PASSING.notes],
    }),

    magicTrap: task({
      ...findingMagicTrap,
      inputs: { ...findingMagicTrap.inputs, ...trapInputs },
      ...IN_PASSING,
      notes: [...findingMagicTrap.notes, ...IN_PASSING.notes],
    }),

    tracks: task({
      ...findingTracks,
      summary:
        "Searching can turn up a footprint or a like sign, at the DC that a tracker would face. It does not let you follow a trail.",
      outcomes: FOUND_OUTCOMES,
      outcome: passOrFail("Finds a footprint or a like sign, but no trail to follow.", "Finds no tracks."),
    }),

    frisk: opposedTask({
      name: "Frisk someone",
      summary:
        "Your Search check, at +4 for the hands-on search, is set against the Sleight of Hand check that hid the object. A dagger, a tiny object or baggy clothes help the hider.",
      keywords: "pat down hidden weapon",
      example: { opponentBonus: 5 },
      cite: FRISKING.cite,
      inputs: { ...concealedInputs, baggyClothes: { ...concealedInputs.baggyClothes, upToCharacter: false } },
      opposed: { who: "Suspect", skill: "sleight-of-hand", terms: CONCEALED_TERMS },
      otherSide: { answeredBy: "sleight-of-hand.conceal-from-search", madeEarlier: true },
      bonus: [FRISKING],
      notes: [{ reason: "The book gives no time for frisking, so it takes as long as searching one square." }],
      time: FULL_ROUND,
      retry: freeRetry(),
      outcomes: FOUND_OUTCOMES,
      outcome: passOrFail("Finds the hidden object.", "Finds nothing."),
    }),
  },
);
