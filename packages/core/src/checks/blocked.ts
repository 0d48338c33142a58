import type { Character } from "../engine/actor.ts";
import type { Ruling } from "../engine/lines.ts";
import { GENERAL_RULES } from "../engine/rules.ts";
import type { Setup } from "../engine/situation.ts";
import { type Need, type Rule, settle, type Task } from "../engine/task.ts";
import { rolledIn } from "./influence-reach.ts";
import { actsAs, whyForbidden, whySpared } from "./influence-rulings.ts";

export function firstRuling(rules: readonly Rule[], setup: Setup): Ruling | undefined {
  const rule = rules.find(({ when }) => !when || when(setup));
  return rule && { reason: settle(rule.reason, setup), cite: rule.cite ?? GENERAL_RULES };
}

function benefitOfTheDoubt({ classes, feat }: Need, character: Character): string | undefined {
  if (classes && character.classes.size === 0) return "No class was given, so this assumes one that can.";
  return feat && !character.actor.feats ? "No feats were given, so this assumes the feat." : undefined;
}

/** `waived` gains each need that passes only because the actor does not say. */
export function whyBlocked(task: Task, setup: Setup, note: (text: string) => void, waived: Need[]): Ruling | undefined {
  const { skill } = task;
  const { character } = setup;
  const rolled = rolledIn(task, setup);
  const hasClass = (id: string): boolean => character.level(id) > 0 || actsAs(id, rolled, character);
  let unmet = whyForbidden(rolled, setup);
  for (const need of task.needs) {
    const ruling = firstRuling([need], setup);
    const { classes, feat } = need;
    const met = classes?.some(hasClass) || (feat && character.hasFeat(feat));
    if (!ruling || met) continue;
    const excuse = benefitOfTheDoubt(need, character);
    if (excuse) {
      note(`${ruling.reason} ${excuse}`);
      waived.push(need);
    } else unmet ??= ruling;
  }
  if (skill.trainedOnly && !setup.trained && !task.untrained)
    unmet ??= { reason: `${skill.name} needs training: at least 1 full rank.`, cite: skill.cite };
  // What needs no check cannot be too hard, as a smooth wall is not for one who climbs like a spider.
  if (whySpared(rolled, character)) return unmet;
  return unmet ?? firstRuling(task.blocked, setup);
}
