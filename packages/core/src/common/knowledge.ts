import type { Character } from "../engine/actor.ts";
import {
  choice,
  isBuilt,
  NO_ACTION,
  noRetry,
  passOrFail,
  type Rule,
  type Standing,
  type TermSpec,
  type Time,
  task,
} from "../engine/authoring.ts";
import { plainCheck } from "../engine/general-tasks.ts";

const COMMON_KNOWLEDGE_DC = 10;

export const HEADER = {
  id: "knowledge",
  ability: "int",
  trainedOnly: true,
  checkRetry: noRetry("No: the check shows what was learned, and thinking again adds nothing."),
} as const;

export const BEYOND_COMMON_KNOWLEDGE: Rule = {
  when: ({ trained, ownDc }) => !trained && ownDc > COMMON_KNOWLEDGE_DC,
  goesByDc: true,
  reason: `Without training in the field, only common knowledge is within reach: DC ${COMMON_KNOWLEDGE_DC} or lower.`,
};

/** Anyone may try for common knowledge, on a bare Intelligence check. */
export const RECALL = {
  untrained: true,
  ability: ({ trained }: Standing) => (trained ? undefined : HEADER.ability),
  blocked: [BEYOND_COMMON_KNOWLEDGE],
  retry: HEADER.checkRetry,
};

export const answer = (time: Time) =>
  task({
    name: "Answer a question",
    summary:
      "An easy question in your field is DC 10, a basic one DC 15, and a hard one DC 20 to 30. Without training you can answer only up to DC 10. You get one try.",
    keywords: "recall lore know remember",
    inputs: {
      difficulty: choice(
        "Question",
        {
          easy: ["Really easy", 10],
          basic: ["Basic", 15],
          tough: ["Really tough", 20],
          tougher: ["Tougher still", 25],
          toughest: ["The toughest", 30],
        },
        { default: "basic" },
      ),
    },
    dc: [{ input: "difficulty" }],
    ...RECALL,
    time,
    outcomes: { failure: "Does not know", success: "Knows" },
    outcome: passOrFail("Knows the answer.", "Does not know the answer."),
  });

/** A loremaster has a bard's knowledge from level 2. */
const loremasterLevel = ({ level }: Character): number => (level("loremaster") >= 2 ? level("loremaster") : 0);

/** The 3.0 text is not at hand, so that edition follows 3.5, but for its synergy. */
export const bardic = (...synergies: readonly TermSpec<Record<never, never>>[]) =>
  task({
    name: "Use bardic knowledge",
    summary:
      "A bard can recall tales about famous people, places and treasures, adding bard level and Intelligence in place of the skill. The DC is 10 for a common tale, 20 for an uncommon one, 25 if it is obscure and 30 if it is all but forgotten. You cannot take 10 or 20.",
    keywords: "bard lore legend loremaster",
    cite: "3.5 SRD, Bardic Knowledge",
    inputs: {
      obscurity: choice("How well known", {
        common: ["Common: a good many people know it", 10],
        uncommon: ["Uncommon: only a few people nearby", 20],
        obscure: ["Obscure: hard to come by", 25],
        "extremely-obscure": ["Extremely obscure: all but forgotten", 30],
      }),
    },
    dc: [{ input: "obscurity" }],
    untrained: true,
    ability: () => "int",
    classCheck: "bardic-knowledge",
    bonus: [
      {
        id: "class-level",
        label: "Class level",
        formula: "+1 for each level",
        condition: "",
        value: ({ character }) => Math.max(character.level("bard"), loremasterLevel(character), 1),
        when: isBuilt,
      },
      ...synergies,
    ],
    needs: [
      {
        classes: ["bard"],
        when: (setup) => isBuilt(setup) && !loremasterLevel(setup.character),
        reason: "Only a bard, or a loremaster of level 2 or more, has this knowledge.",
        assumes: "a 1st-level bard",
      },
    ],
    noTake10: [{ reason: "What a bard has picked up is a matter of chance, so there is no taking 10 or 20." }],
    notes: [{ reason: "It can hint at what a magic item is for, but does not tell its powers." }],
    reads: ["classes", "abilities"],
    time: NO_ACTION,
    retry: HEADER.checkRetry,
    outcomes: { failure: "Knows nothing", success: "Knows something" },
    outcome: passOrFail("Knows something about it.", "Knows nothing about it."),
  });

export const check = { ...plainCheck(HEADER), ...RECALL };
