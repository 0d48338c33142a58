import * as knowing from "../common/knowledge.ts";
import type { Character } from "../engine/actor.ts";
import {
  choice,
  count,
  defineSkill,
  type EffectSpec,
  isBuilt,
  NO_ACTION,
  number,
  passOrFail,
  type Rule,
  type Setup,
  task,
} from "../engine/authoring.ts";
import { toName } from "../engine/names.ts";
import { SYNERGY_RANKS } from "../engine/terms.ts";
import { KNOWLEDGE_FIELDS } from "./helpers/knowledge-fields.ts";
import { rules } from "./rules.ts";

const FIELD_BY_CREATURE = {
  aberration: "dungeoneering",
  animal: "nature",
  construct: "arcana",
  dragon: "arcana",
  elemental: "the-planes",
  fey: "nature",
  giant: "nature",
  humanoid: "local",
  "magical-beast": "arcana",
  "monstrous-humanoid": "nature",
  ooze: "dungeoneering",
  outsider: "the-planes",
  plant: "nature",
  psionic: "psionics",
  undead: "religion",
  vermin: "nature",
} as const;
type Creature = keyof typeof FIELD_BY_CREATURE;

const CREATURE_NAMES = Object.fromEntries(Object.keys(FIELD_BY_CREATURE).map((id) => [id, toName(id)]));

type FieldOf = (inputs: Setup["inputs"]) => string | undefined;

/** Refuses a listed field that does not cover the subject. A field of the DM's own making may cover anything. */
function needsField(specialty: FieldOf): { specialty: FieldOf; blocked: Rule[]; notes: Rule[] } {
  const fieldOf = ({ inputs }: Setup): string | undefined => specialty(inputs);
  const isListed = ({ specialty = "" }: Setup): boolean => KNOWLEDGE_FIELDS.includes(specialty);
  const name = (setup: Setup): string => toName(`knowledge:${fieldOf(setup)}`);
  return {
    specialty,
    blocked: [
      {
        when: (setup) => isListed(setup) && (fieldOf(setup) ?? setup.specialty) !== setup.specialty,
        reason: (setup) => `This calls for ${name(setup)}: choose that specialty.`,
      },
      knowing.BEYOND_COMMON_KNOWLEDGE,
    ],
    notes: [
      {
        when: (setup) => fieldOf(setup) !== undefined && !isListed(setup) && setup.trained,
        reason: (setup) => `Assumes that the actor's field serves as ${name(setup)}.`,
        assumes: "a suitable field",
      },
    ],
  };
}

const ENGINEERING = needsField(() => "architecture-and-engineering");

const synergy = (id: string, label: string, field: string): EffectSpec => {
  const skillId = `knowledge:${field}`;
  return {
    id,
    label,
    value: ({ character }) => ((character.ranksIn(skillId) ?? 0) >= SYNERGY_RANKS ? 2 : 0),
    text: (value) =>
      value
        ? `Gives +${value} on these checks.`
        : `Gives nothing without ${SYNERGY_RANKS} ranks in ${toName(skillId)}.`,
    inPrint: `${label} gain +2 from ${SYNERGY_RANKS} ranks in ${toName(skillId)}.`,
  };
};

/** A loremaster has a bard's knowledge from level 2. */
const loremasterLevel = ({ level }: Character): number => (level("loremaster") >= 2 ? level("loremaster") : 0);

export const { skill, answer, identifyMonster, spotWeakCeiling, bardic } = defineSkill(
  rules,
  {
    ...knowing.HEADER,
    specialties: KNOWLEDGE_FIELDS,
    modifiers: [
      { specialty: "nature", synergy: "survival" },
      { specialty: "nature", class: "druid", label: "Nature sense", value: 2, cite: "3.5 SRD, Druid" },
      { specialty: "psionics", synergy: "autohypnosis", cite: "3.5 SRD, Psionic Skills" },
    ],
    effects: [
      synergy("bardic-knowledge", "Bardic knowledge checks", "history"),
      synergy("turn-undead", "Checks to turn undead", "religion"),
    ],
    references: [
      {
        name: "Fields of study",
        columns: ["Field", "Covers"],
        rows: [
          ["Arcana", "Magical lore and symbols; constructs, dragons and magical beasts"],
          ["Architecture and engineering", "Structures, from bridges to fortresses"],
          ["Dungeoneering", "Caves and their exploration; aberrations and oozes"],
          ["Geography", "Countries, their terrain, climate and peoples"],
          ["History", "Past rulers, wars, settlements and migrations"],
          ["Local", "A place's people, laws, customs and legends; humanoids"],
          ["Nature", "Weather and seasons; animals, fey, giants, monstrous humanoids, plants and vermin"],
          ["Nobility and royalty", "Noble families, their members, arms and mottoes"],
          ["Psionics", "Psionic lore, symbols and races; astral constructs and psionic monsters"],
          ["Religion", "Deities, myths, churches and their symbols; undead"],
          ["The planes", "Other planes and their magic; elementals and outsiders"],
        ],
      },
    ],
  },
  {
    answer: knowing.answer(NO_ACTION),

    identifyMonster: task({
      name: "Identify a monster",
      summary:
        "In the right field, knowing a creature has a DC of 10 plus its Hit Dice. Success recalls one useful fact, and every 5 points above the DC recall another.",
      keywords: "creature weakness vulnerability powers lore know",
      inputs: {
        hitDice: number("Hit Dice", { keywords: "HD", max: 100, default: 1, fractions: true }),
        creatureType: choice("Creature type", {
          any: "One that the field covers",
          ...(CREATURE_NAMES as Record<Creature, string>),
          psionic: "Psionic, of any type",
        }),
      },
      dc: [10, { input: "hitDice" }],
      ...knowing.RECALL,
      ...needsField((inputs) => FIELD_BY_CREATURE[inputs.creatureType as Creature]),
      time: NO_ACTION,
      fields: { facts: 0 },
      outcomes: { failure: "Recalls nothing", success: "Identifies it" },
      outcome({ success, margin }) {
        if (!success) return { id: "failure", text: "Recalls nothing useful about it." };
        const facts = 1 + Math.floor(margin / 5);
        return { id: "success", text: `Identifies it, and recalls ${count(facts, "useful fact")}.`, facts };
      },
    }),

    spotWeakCeiling: task({
      name: "Spot a weakened ceiling",
      summary:
        "A DC 20 check in architecture and engineering shows you that a ceiling may cave in. A dwarf gets the check just by passing within 10 ft.",
      keywords: "cave-in collapse tunnel architecture engineering",
      cite: "3.5 SRD, Cave-Ins and Collapses",
      dc: [20],
      ...knowing.RECALL,
      specialty: ENGINEERING.specialty,
      blocked: ENGINEERING.blocked,
      notes: [
        ...ENGINEERING.notes,
        {
          when: ({ character }) => character.race === "dwarf",
          reason: "A dwarf gets this check just by passing within 10 ft.",
        },
      ],
      reads: ["race"],
      time: NO_ACTION,
      outcomes: { failure: "Sees nothing wrong", success: "Sees the weakness" },
      outcome: passOrFail("Sees that the ceiling is weak.", "Sees nothing wrong with the ceiling."),
    }),

    bardic: task({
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
        { synergy: "knowledge:history", condition: "", when: isBuilt },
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
      retry: knowing.HEADER.checkRetry,
      outcomes: { failure: "Knows nothing", success: "Knows something" },
      outcome: passOrFail("Knows something about it.", "Knows nothing about it."),
    }),

    check: knowing.check,
  },
);
