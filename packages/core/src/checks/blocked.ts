import type { Character } from "../engine/actor.ts";
import type { Ruling } from "../engine/lines.ts";
import { toName } from "../engine/names.ts";
import { holdsIn, type Need, type Rule, settle } from "../engine/rule.ts";
import { GENERAL_RULES } from "../engine/rules.ts";
import type { Setup } from "../engine/situation.ts";
import type { OldSkill, Task } from "../engine/task.ts";
import { listOf } from "../engine/wording.ts";
import { rolledIn } from "./influence-reach.ts";
import { actsAs, whyForbidden, whySpared } from "./influence-rulings.ts";

/** Whether a character may try a task, and on what terms. */
export interface Permission {
  readonly blocked: Ruling | undefined;
  /** The task as they may try it: once for each merged skill that allows it. */
  readonly ways: readonly Task[];
  readonly notes: readonly string[];
  /** What must be so for them to try, in a few words that follow "Assumes". */
  readonly assumptions: readonly string[];
}

const rulingOf = ({ reason, cite = GENERAL_RULES }: Rule, setup: Setup): Ruling => ({
  reason: settle(reason, setup),
  cite,
});

export function firstRuling(rules: readonly Rule[], setup: Setup): Ruling | undefined {
  const rule = rules.find(holdsIn(setup));
  return rule && rulingOf(rule, setup);
}

function benefitOfTheDoubt({ classes, feat }: Need, character: Character): string | undefined {
  if (classes && character.classes.size === 0) return "No class was given, so this assumes one that can.";
  return feat && !character.actor.feats ? "No feats were given, so this assumes the feat." : undefined;
}

function needAssumed({ assumes, classes, feat = "" }: Need, setup: Setup): string | undefined {
  if (assumes) return settle(assumes, setup);
  return classes ? `a ${listOf(classes, "disjunction")}` : `the ${toName(feat)} feat`;
}

/** The limits that hold here, and that the character is not known to meet. */
export function unmetNeeds(task: Task, setup: Setup): Need[] {
  const { character } = setup;
  const hasClass = (id: string): boolean => character.level(id) > 0 || actsAs(id, rolledIn(task, setup), character);
  const isMet = ({ classes, feat }: Need): boolean =>
    Boolean(classes?.some(hasClass) || (feat && character.hasFeat(feat)));
  return task.needs.filter(holdsIn(setup)).filter((need) => !isMet(need));
}

function inOneSkill(task: Task, setup: Setup): Permission {
  const { skill } = task;
  const { character } = setup;
  const rolled = rolledIn(task, setup);
  const notes: string[] = [];
  const assumptions: string[] = [];
  let unmet = whyForbidden(rolled, setup);
  for (const need of unmetNeeds(task, setup)) {
    const ruling = rulingOf(need, setup);
    const excuse = benefitOfTheDoubt(need, character);
    const guess = excuse && needAssumed(need, setup);
    if (guess) assumptions.push(guess);
    if (excuse) notes.push(`${ruling.reason} ${excuse}`);
    else unmet ??= ruling;
  }
  if (skill.trainedOnly && !setup.trained && !task.untrained)
    unmet ??= { reason: `${skill.name} needs training: at least 1 full rank.`, cite: skill.cite };
  // What needs no check cannot be too hard, as a smooth wall is not for one who climbs like a spider.
  if (!whySpared(rolled, character)) unmet ??= firstRuling(task.blocked, setup);
  return { blocked: unmet, ways: unmet ? [] : [task], notes, assumptions };
}

/** The task as just one of the merged skills that it stands for. */
const asOldSkill = (task: Task, old: OldSkill): Task => ({
  ...task,
  standsFor: [old],
  blocked: [...task.blocked, ...old.blocked],
  needs: [...task.needs, ...old.needs],
  noTake10: [...task.noTake10, ...old.noTake10],
  retry: old.retry ?? task.retry,
  untrained: Boolean(task.untrained || old.untrained),
});

/** A task that stands for several merged skills is forbidden only where each of them is. */
export function permissionFor(task: Task, setup: Setup): Permission {
  if (!task.standsFor) return inOneSkill(task, setup);
  const each = task.standsFor.map((old) => ({ means: old.means, ...inOneSkill(asOldSkill(task, old), setup) }));
  const bans = each.flatMap(({ blocked }) => blocked ?? []);
  const reasons = [...new Set(bans.map(({ reason }) => reason))];
  const open = each.filter(({ blocked }) => !blocked);
  const [surest] = open.toSorted((a, b) => a.notes.length - b.notes.length);
  if (!surest) {
    const cite = [...new Set(bans.map((ban) => ban.cite))].join("; ");
    return { blocked: { reason: reasons.join(" "), cite }, ways: [], notes: [], assumptions: [] };
  }
  const ways = open.flatMap((permission) => permission.ways);
  const refusals = ways.flatMap(({ noTake10 }) => firstRuling(noTake10, setup)?.reason ?? []);
  const someRefusals = refusals.length < ways.length ? refusals : [];
  return {
    blocked: undefined,
    ways,
    notes: [...reasons, ...someRefusals, ...surest.notes],
    assumptions: [
      ...(bans.length > 0 ? [`a check by ${listOf(open.map(({ means }) => means))} alone`] : []),
      ...(someRefusals.length > 0 ? ["a use that allows taking 10"] : []),
      ...surest.assumptions,
    ],
  };
}
