import { gpText, rawMaterialsGp, workshop } from "../common/craft.ts";
import * as wages from "../common/helpers/wages.ts";
import {
  choice,
  costlyRetry,
  days,
  defineSkill,
  flag,
  number,
  numeral,
  type OutcomeSpec,
  ROUNDS_IN,
  type Roll,
  type Situation,
  task,
  type Work,
  weeks,
} from "../engine/authoring.ts";
import { hasMagic } from "../engine/classes.ts";
import { ITEM_DC, itemInputs, LISTED_PRICES, tradeFor } from "./helpers/craft-items.ts";
import { rules } from "./rules.ts";

const TRADES = ["alchemy", "armorsmithing", "bowmaking", "stonemasonry", "trapmaking", "weaponsmithing"];

const WORKSHOP = workshop("Masterwork tools, or an alchemist's lab");

const inputs = {
  ...itemInputs,
  ...WORKSHOP.inputs,
  period: choice("One check covers", { week: "A week", day: "A day" }),
  earlierProgressSp: number("Progress so far, in sp", { max: 10_000_000, fractions: true }),
  accelerated: flag("Work faster, at +10 DC", { upToCharacter: "Working at the usual pace" }),
};
type Order = typeof inputs;

const FIELDS = { progressSp: 0, remainingSp: 0, finished: false, days: 0, materialsGp: 0, ruinedGp: 0 };

/** What the progress must add up to, and what its materials cost. */
interface Job {
  readonly goalGp: number;
  readonly materialsGp: number;
}

const isAlchemy = ({ inputs, specialty }: Situation<Order>): boolean =>
  (tradeFor(inputs.item) ?? specialty) === "alchemy";

// Whole copper pieces keep a day's tenths of silver exact.
const copperLeft = (goalGp: number, { inputs }: Situation<Order>): number =>
  Math.max(1, Math.round(goalGp * 100)) - Math.round(inputs.earlierProgressSp * 10);

function progress(roll: Roll<Order>, { goalGp, materialsGp }: Job): OutcomeSpec<typeof FIELDS> {
  const { period } = roll.inputs;
  const left = copperLeft(goalGp, roll);
  const days = period === "week" ? 7 : 1;
  if (roll.margin <= -5) {
    const ruinedGp = materialsGp / 2;
    const text = `Makes no progress, and ruins half the materials: ${gpText(ruinedGp)} to replace.`;
    return { id: "ruined", text, remainingSp: left / 10, days, materialsGp, ruinedGp };
  }
  if (!roll.success)
    return { id: "failure", text: `Makes no progress this ${period}.`, remainingSp: left / 10, days, materialsGp };

  const made = Math.max(0, roll.total) * Math.max(0, roll.dc) * (period === "week" ? 10 : 1);
  const progressSp = made / 10;
  const times = Math.floor(made / left);
  if (times === 0) {
    const remainingSp = (left - made) / 10;
    const text = `Makes ${numeral(progressSp)} sp of progress, with ${numeral(remainingSp)} sp to go.`;
    return { id: "progress", text, progressSp, remainingSp, days, materialsGp };
  }
  const text = `Finishes the work in ${times > 1 ? `1/${times} of ` : ""}a ${period}.`;
  return { id: "finished", text, progressSp, finished: true, days: days / times, materialsGp };
}

const WEEK_BY_WEEK: Work = {
  kind: "work",
  progressInput: "earlierProgressSp",
  unit: "sp",
  periodName: ({ period }) => String(period),
  stintOf: ({ progressSp, remainingSp, finished, days, ruinedGp }) => ({
    gained: Number(progressSp),
    left: Number(remainingSp),
    finishRounds: finished ? Number(days) * ROUNDS_IN.days : undefined,
    wastedGp: Number(ruinedGp),
  }),
};

const isSpellcaster = ({ character, rules }: Situation<Order>): boolean | undefined =>
  hasMagic("spellsFrom", character, rules.classTraits);

const isOtherTrade = ({ inputs, specialty }: Situation<Order>): boolean =>
  Boolean(specialty) && (tradeFor(inputs.item) ?? specialty) !== specialty;

const work = (name: string, summary: string, keywords: string, jobAt: (priceGp: number) => Job, cost: string) => {
  const jobOf = ({ inputs }: Situation<Order>): Job => jobAt(LISTED_PRICES[inputs.item] ?? inputs.priceGp);
  return task({
    name,
    summary,
    example: { item: "martial-weapon", priceGp: 15 },
    keywords,
    inputs,
    main: ["item", "dc", "priceGp", "armorBonus", "strengthRating"],
    dc: [...ITEM_DC, { input: "accelerated", value: 10 }],
    specialty: ({ item }) => tradeFor(item),
    reads: ["classes"],
    blocked: [
      {
        when: (setup) => isAlchemy(setup) && isSpellcaster(setup) === false,
        reason: "Only a spellcaster can make alchemical items.",
      },
      {
        // A trade of the DM's own making, such as blacksmithing, may cover anything.
        when: (setup) => isOtherTrade(setup) && TRADES.includes(setup.specialty ?? ""),
        reason: ({ inputs }) => `This calls for Craft (${tradeFor(inputs.item)}): choose that specialty.`,
      },
      {
        when: (setup) => isAlchemy(setup) && setup.inputs.tools === "improvised",
        reason: "Alchemy needs alchemical equipment, which a city sells as part of the raw materials.",
      },
      {
        when: (setup) => copperLeft(jobOf(setup).goalGp, setup) <= 0,
        reason: "Work that the progress so far already finishes takes no check.",
        inPrint: false,
      },
    ],
    notes: [
      { reason: (setup) => `Materials cost ${gpText(jobOf(setup).materialsGp)}, ${cost}.` },
      {
        when: (setup) => isAlchemy(setup) && isSpellcaster(setup) === undefined,
        reason: "Only a spellcaster can make alchemical items, so this assumes one.",
        assumes: "a spellcaster",
      },
      {
        when: (setup) => isOtherTrade(setup) && !TRADES.includes(setup.specialty ?? ""),
        reason: ({ inputs }) => `Assumes that the actor's trade serves as Craft (${tradeFor(inputs.item)}).`,
        assumes: "a suitable trade",
      },
      {
        when: ({ inputs }) => inputs.item.startsWith("masterwork"),
        reason:
          "The item itself is a separate job, and both must be finished. Finished arms and armor cannot be upgraded.",
        inPrint:
          "A masterwork part is a job of its own, beside the item: 300 gp for a weapon, and 150 gp for armor or a shield. Finished arms and armor cannot be upgraded.",
      },
      {
        reason: "Only whole multiples of the work that remains shorten the time.",
        inPrint:
          "Progress of twice the work that remains finishes it in half the time, three times in a third, and so on.",
      },
    ],
    inPrint: { time: "1 week. You may check by the day instead, and count the progress in cp" },
    time: ({ inputs }) => (inputs.period === "week" ? weeks(1) : days(1)),
    retry: costlyRetry("Yes, but failing by 5 or more ruins half the materials."),
    long: WEEK_BY_WEEK,
    fields: FIELDS,
    outcomes: { ruined: "Ruins materials", failure: "No progress", progress: "Makes progress", finished: "Finishes" },
    outcome: (roll) => progress(roll, jobOf(roll)),
  });
};

export const { skill, make, repair, earn } = defineSkill(
  rules,
  {
    id: "craft",
    ability: "int",
    specialties: TRADES,
    modifiers: [{ race: "gnome", value: 2, specialty: "alchemy" }],
    everyTask: WORKSHOP,
    references: [
      {
        name: "Other Craft checks",
        columns: ["Task", "DC"],
        rows: [
          ["Notice a weakened ceiling, with stonemasonry (a dwarf need only pass within 10 ft)", "20"],
          ["Make a finely crafted article with fabricate", "The item's"],
          ["Make a complex item with minor creation", "The item's"],
          ["Make a wooden item as strong as steel with ironwood", "The item's"],
        ],
      },
    ],
    gaps: ["The sources lack the rules for building traps, and the price of a tool's masterwork part."],
  },
  {
    make: work(
      "Make an item",
      "Pay a third of the price for materials, then check once a week. A success adds your result times the DC, in sp, and the item is done when that adds up to its price. Miss by 5 or more and half the materials are spoiled.",
      "forge build smith poison brew alchemy masterwork weapon armor",
      (price) => ({ goalGp: price, materialsGp: rawMaterialsGp(price) }),
      "a third of the price, paid once at the start",
    ),
    repair: work(
      "Repair an item",
      "A repair has the same DC as making the item, and costs a fifth of its price. Each week's success adds your result times the DC, in sp, toward that sum. Miss by 5 or more and half the materials are spoiled.",
      "mend fix",
      (price) => ({ goalGp: price / 5, materialsGp: price / 5 }),
      "a fifth of the price, and the repair is taken to be done when progress reaches that sum",
    ),
    earn: wages.earn,
  },
);
