import {
  choice,
  dmDc,
  FULL_ROUND,
  flag,
  freeRetry,
  number,
  type Outcomes,
  passOrFail,
  rounds,
  type Setup,
  type Standing,
} from "../engine/authoring.ts";
import type { Need } from "../engine/rule.ts";
import type { SharedSpec, TaskSpec } from "../engine/task.ts";

export const FOUND_OUTCOMES: Outcomes = { failure: "Finds nothing", success: "Finds it" };

const REACH_FEET = 10;
const HARDEST_FOR_ANYONE = 20;
const NO_RACE_GIVEN = "No race was given, so this allows what a dwarf can find in stonework, but adds no racial bonus.";

export const stonework = flag("Unusual stonework", { hint: "Built into or out of stone, or made to look like it." });

export const distanceFeet = number("Distance", { unit: "ft", max: 5000 });
const sharedInputs = {
  stonework,
  abjurations: flag("Seeking clustered abjurations", {
    hint: "Active within 10 ft of each other for a day or more.",
  }),
  distanceFeet,
};

/** For Search's `everyTask`. */
export const everySearch = (source: string) =>
  ({
    inputs: sharedInputs,
    bonus: [
      { race: "dwarf", input: "stonework", label: "Stonecunning", value: 2, cite: `${source}, Dwarves` },
      { input: "abjurations", value: 4 },
    ],
    blocked: [
      {
        when: ({ inputs }) => inputs.distanceFeet > REACH_FEET,
        reason: `A searcher must usually be within ${REACH_FEET} ft.`,
      },
    ],
    notes: [
      {
        when: ({ inputs, character }) => inputs.stonework && !character.race,
        reason: NO_RACE_GIVEN,
      },
    ],
  }) satisfies SharedSpec<typeof sharedInputs>;

/** An actor who names no race gets the benefit of the doubt. */
export const mayBe = (race: string, { character }: Standing): boolean => (character.race ?? race) === race;

export const squares = number("Squares or cubes of 5 ft", { min: 1, max: 1000, default: 1 });

const BY_AREA = {
  inPrint: { time: "A full-round action for each square of 5 ft" },
  time: ({ inputs }: Setup<{ squares: typeof squares }>) => (inputs.squares > 1 ? rounds(inputs.squares) : FULL_ROUND),
  retry: freeRetry(),
};

export const TARGETS = {
  "secret-door": ["A typical secret door", 20],
  "well-hidden-door": ["A well-hidden secret door", 30],
  "item-in-junk": ["One item in a chest of junk", 10],
} as const;

const findInputs = { target: choice("Looking for", TARGETS), squares, stonework };

export const finding = {
  name: "Search for a door or an item",
  summary:
    "Each square of 5 ft takes a full round to search, from within 10 ft. Finding one thing among junk is DC 10, a usual secret door DC 20, and a well-hidden one DC 30.",
  keywords: "secret concealed hidden ransack chest room look examine inspect",
  inputs: findInputs,
  dc: [{ input: "target" }],
  ...BY_AREA,
  outcomes: FOUND_OUTCOMES,
  outcome: passOrFail("Finds it.", "Finds nothing."),
} satisfies TaskSpec<typeof findInputs>;

type Searcher = Standing & { readonly inputs: { readonly stonework: boolean; readonly findTraps?: boolean } };

const lacksTrapSense = (searcher: Searcher): boolean =>
  !searcher.inputs.findTraps && !(searcher.inputs.stonework && mayBe("dwarf", searcher));

const rogueOnly = (what: string): Pick<Need, "classes"> & { readonly reason: string } => ({
  classes: ["rogue"],
  reason: `Only a rogue can find ${what}, or a cleric using find traps, or a dwarf if it is stonework.`,
});

const ASSUMES_DWARF = {
  when: ({ inputs, character }: Searcher) =>
    inputs.stonework && !inputs.findTraps && !character.race && !character.level("rogue"),
  reason: NO_RACE_GIVEN,
  assumes: "a dwarf",
};

const TRAP = {
  reads: ["race"],
  ...BY_AREA,
  outcomes: FOUND_OUTCOMES,
  outcome: passOrFail("Finds the trap.", "Finds nothing."),
} as const;

const trapInputs = {
  dc: { ...dmDc(HARDEST_FOR_ANYONE), hint: "20 for a simple trap, and more for a well-hidden one." },
  squares,
  stonework,
};

export const findingTrap = {
  name: "Search for a trap",
  summary:
    "A simple trap is DC 20, and each square of 5 ft takes a full round. Above DC 20 it takes a rogue to find one, or a cleric using the spell find traps, or a dwarf if it is stonework.",
  keywords: "trapfinding mechanical pit find look",
  inputs: trapInputs,
  dc: [{ input: "dc", label: "The trap" }],
  needs: [
    {
      ...rogueOnly(`a trap above DC ${HARDEST_FOR_ANYONE}`),
      goesByDc: true,
      when: (setup: Searcher & { readonly ownDc: number }) => setup.ownDc > HARDEST_FOR_ANYONE && lacksTrapSense(setup),
    },
  ],
  notes: [
    {
      ...ASSUMES_DWARF,
      goesByDc: true,
      when: (setup: Searcher & { readonly ownDc: number }) =>
        setup.ownDc > HARDEST_FOR_ANYONE && ASSUMES_DWARF.when(setup),
    },
  ],
  ...TRAP,
} satisfies TaskSpec<typeof trapInputs>;

const magicInputs = {
  spellLevel: number("Spell level", { keywords: "level", max: 9, default: 1, onlyIf: { snare: [false] } }),
  squares,
  stonework,
  snare: flag("A snare spell"),
};

export const findingMagicTrap = {
  name: "Search for a magic trap",
  summary:
    "The DC is 25 plus the level of the trap's spell, or 23 for a snare spell. It takes a rogue to find one, or a cleric using the spell find traps, or a dwarf if it is stonework.",
  example: { spellLevel: 0 },
  keywords: "trapfinding glyph symbol runes snare abjuration",
  inputs: magicInputs,
  dc: [
    {
      id: "base",
      label: "Base DC",
      value: 25,
      condition: "for any spell but snare",
      when: ({ inputs }: { inputs: { snare: boolean } }) => !inputs.snare,
    },
    { input: "snare", value: 23 },
    { input: "spellLevel" },
  ],
  needs: [{ ...rogueOnly("a magic trap"), when: lacksTrapSense }],
  notes: [ASSUMES_DWARF],
  ...TRAP,
} satisfies TaskSpec<typeof magicInputs>;

const trackInputs = {
  dc: { ...dmDc(), hint: "As for the Track feat: from 5 on very soft ground to 20 on hard, before its modifiers." },
  squares,
};

/** The task, less its summary and outcome: the editions differ on following what was found. */
export const findingTracks = {
  name: "Search for tracks",
  keywords: "footprint trail",
  inputs: trackInputs,
  dc: [{ input: "dc", label: "The tracks" }],
  ...BY_AREA,
  fields: { canFollow: false },
} satisfies Omit<TaskSpec<typeof trackInputs>, "summary" | "outcome">;
