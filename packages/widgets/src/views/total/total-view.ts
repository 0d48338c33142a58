// The card that a creature's total opens.
import type { Task } from "@skillwright/core";
import { capitalized, numeral, signed, withoutDc } from "@skillwright/core/internal";
import { nameWithSpecialty } from "../../base/format.ts";
import { checkAnswer } from "../check/answer.ts";
import { checkView } from "../check/check-view.ts";
import { headline } from "../check/headline.ts";
import { type CheckKind, type LoadedSkill, namedSkillOf } from "../check/kind.ts";
import { rollIdOf, tellCheck } from "../check/tell-check.ts";
import type { CheckView } from "../check/view.ts";
import type { Answer } from "../form/answer.ts";
import type { Context } from "../form/context.ts";
import { type Errors, isBlank } from "../form/entries.ts";
import type { Field } from "../form/field.ts";
import { type Contest, contestOf } from "./contest.ts";

export interface TotalView extends CheckView {
  readonly is: "total";
  readonly title: string;
  /** The creature's roll, or the DC that stands for it. */
  readonly answer: Answer;
  readonly contest: Contest | undefined;
  readonly lists: readonly Field[];
  /** False where the ruleset has the players roll in its place. */
  readonly rollsItself: boolean;
}

export const TOTAL_KIND: CheckKind = {
  followsReader: false,
  exampleActor: {},
  exampleInputs: () => ({}),
  presets: () => ({ task: "check", npc: true }),
};

function asDc({ task, anyones, roll }: Contest): Answer {
  const dc = anyones?.otherDc ?? anyones?.dc;
  const detail = `The players roll ${task.skill.name} against it.`;
  // The party's rows say what they assume.
  const assumptions = roll?.rows.length ? [] : (anyones?.assumptions ?? []);
  return { headline: dc && { title: `DC ${numeral(dc.total)}`, detail }, assumptions };
}

function asRoll(view: CheckView, contest: Contest | undefined): Answer {
  const { attempt, result } = view;
  if (!attempt) return checkAnswer(view);
  const { title, detail } = headline(attempt, result, true);
  const change = (contest?.anyones?.opponent?.total ?? attempt.bonus.total) - attempt.bonus.total;
  const inContest = result && change ? ` The situation makes it ${numeral(result.total + change)}.` : "";
  return { ...checkAnswer(view), headline: { title, detail: detail + inContest } };
}

export function totalView({ skill, opposingSkills }: LoadedSkill, context: Context): TotalView {
  const restate = (task: Task, errors: Errors): Task => {
    if (isBlank(context.page.entries.get("bonus"))) errors.set("bonus", 'Give the total, as in bonus="10".');
    return withoutDc(task);
  };
  const namedSkill = namedSkillOf(TOTAL_KIND, context);
  const view = checkView({ kind: TOTAL_KIND, skill, namedSkill, opposingSkills: [] }, context, restate);
  const { contest, list } = contestOf(view, opposingSkills);
  const { attempt, result, actor, inputs } = view;
  const rollsItself = contest?.anyones ? contest.anyones.opponent !== undefined : !(contest && skill.rules.playersRoll);
  const total = `${nameWithSpecialty(skill, inputs.specialty)} ${actor.bonus === undefined ? "" : signed(actor.bonus)}`;
  const rollId = rollIdOf(view);
  return {
    ...view,
    is: "total",
    errors: new Map([...view.errors, ...(contest?.errors ?? [])]),
    title: actor.name ? `${capitalized(actor.name)}: ${total}` : total,
    answer: contest && !rollsItself ? asDc(contest) : asRoll(view, contest),
    contest,
    lists: list ? [list] : [],
    rollsItself,
    rolls: [
      ...(rollId && attempt && result ? [tellCheck(rollId, attempt, result, true)] : []),
      ...(contest?.roll?.rolls ?? []),
    ],
  };
}

/** Each tap is a new roll, unless the party has rolled against the last: a stray tap must not undo a contest. */
export const rollsOnOpening = ({ rollsItself, contest }: TotalView): boolean =>
  rollsItself && !contest?.roll?.rows.some(({ thrown }) => thrown);
