// "What would help?": the bonus that a check needs, and the best few changes of each group.
import { type Aim, bonusNeeded } from "@skillwright/core";
import {
  type HelpfulChange,
  helpfulChanges,
  listOf,
  type Prospect,
  percent,
  prepare,
  prospectOf,
  signed,
} from "@skillwright/core/internal";
import type { Form } from "../form/form.ts";
import { forTheCore } from "../people/opponents.ts";
import type { Asked } from "./trying.ts";

export interface Offer extends HelpfulChange {
  /** As in "25% → 35%". */
  readonly figures: string;
}

export interface Help {
  readonly summary: string;
  readonly groups: readonly { readonly title: string; readonly offers: readonly Offer[] }[];
  /** How many there are beyond the best few. */
  readonly more: number;
}

const GROUP_TITLES = { now: "Now", magic: "With magic", level: "At the next level" };

const AIMS: readonly (readonly [Aim, words: string])[] = [
  [{ take: 20 }, "to succeed by taking 20"],
  [{ chance: 0.5 }, "for an even chance"],
  [{ take: 10 }, "to succeed by taking 10"],
  [{ chance: 1 }, "never to fail"],
];

const FEW = 3;
const FEW_ITEMS = 2;

function bonusWords({ task, inputs, actor, opponent }: Asked, { canTry, chance, bonus }: Prospect): string {
  if (chance === undefined) return "There is nothing to beat here, but a higher bonus does better.";
  const aims = AIMS.flatMap(([aim, words]) => {
    const needed = bonusNeeded(task, inputs, actor, aim, forTheCore(opponent));
    return needed === undefined ? [] : { needed, words };
  }).sort((a, b) => a.needed - b.needed);
  if (aims.some(({ needed }) => needed === -Infinity) && chance === 1) return "This succeeds at any bonus.";
  const isMet = ({ needed }: (typeof aims)[number]): boolean => canTry && needed <= bonus;
  const met = aims.filter(isMet).map(({ words }) => words);
  const unmet = aims
    .filter((aim) => !isMet(aim) && aim.needed > -Infinity)
    .map(({ needed, words }) => `${signed(needed)}${canTry ? ` (${needed - bonus}\u00a0more)` : ""} ${words}`);
  const enough = met.length > 0 ? `${signed(bonus)} is enough ${listOf(chance === 1 ? met.slice(-1) : met)}.` : "";
  const lacking = unmet.length > 0 ? `${canTry ? "It" : "With training, it"} takes ${listOf(unmet)}.` : "";
  return `${enough} ${lacking}`.trim();
}

/** The strongest magic is out of most characters' reach. So from the cheapest up, each that beats all cheaper ones. */
function bestBuys(bestFirst: readonly HelpfulChange[], kind: "spell" | "item"): HelpfulChange[] {
  const ofKind = bestFirst.filter(({ cost }) => cost?.of === kind);
  const amountOf = ({ cost }: HelpfulChange): number => cost?.amount ?? 0;
  const isOutdone = (change: HelpfulChange, place: number): boolean =>
    ofKind.slice(0, place).some((better) => amountOf(better) <= amountOf(change));
  return ofKind.filter((change, place) => !isOutdone(change, place)).reverse();
}

function bestFew(bestFirst: readonly HelpfulChange[]): HelpfulChange[] {
  const inGroup = (wanted: string): HelpfulChange[] => bestFirst.filter(({ group }) => group === wanted);
  const magic = inGroup("magic");
  return [
    ...inGroup("now").slice(0, FEW),
    ...bestBuys(magic, "spell").slice(0, FEW),
    ...bestBuys(magic, "item").slice(0, FEW_ITEMS),
    ...inGroup("level").slice(0, FEW),
  ];
}

function figuresOf(before: Prospect, { chance, bonus }: Prospect): string {
  const after = chance ? percent(chance) : signed(bonus);
  if (!before.canTry) return chance === 0 ? `Can try, at ${after}` : `Can try: ${after}`;
  return `${chance ? percent(before.chance ?? 0) : signed(before.bonus)} → ${after}`;
}

/** The names of the entries that a change would speak over. */
const namesChanged = ({ inputs, actor = {} }: HelpfulChange, before: Asked["actor"]): string[] => [
  ...Object.keys(inputs ?? {}),
  ...Object.entries(actor).flatMap(([name, value]) => (value === before[name as keyof typeof before] ? [] : name)),
];

/** `kept` is the id of a change to show even if it is not among the best few. */
export function helpView(asked: Asked, form: Pick<Form, "isLocked">, showsAll: boolean, kept?: string): Help {
  const { task, inputs, actor, opponent } = asked;
  const before = prospectOf(prepare(task, inputs, actor, forTheCore(opponent)));
  const all = helpfulChanges(task, inputs, actor, forTheCore(opponent)).filter(
    (change) => !namesChanged(change, actor).some(form.isLocked),
  );
  const few = bestFew(all);
  const shown = all.filter((change) => showsAll || few.includes(change) || change.id === kept);
  const groups = Object.entries(GROUP_TITLES).map(([name, title]) => ({
    title,
    offers: shown
      .filter(({ group }) => group === name)
      .map((change) => ({ ...change, figures: figuresOf(before, change) })),
  }));
  const nothing = `No one change that is the character's to make would ${before.canTry ? "help" : "let them try"}.`;
  return {
    summary: `${bonusWords(asked, before)} ${all.length === 0 && before.chance !== 1 ? nothing : ""}`.trim(),
    groups: groups.filter(({ offers }) => offers.length > 0),
    more: all.length - few.length,
  };
}
