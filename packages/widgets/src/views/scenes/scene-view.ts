// What the scenes share: the answer, the chart, the form, and a roll that unfolds step by step.
import { describeInputs, type Task } from "@skillwright/core";
import { PageError } from "../../base/errors.ts";
import { inUnits } from "../../base/format.ts";
import type { Member } from "../../party/member.ts";
import { assumptionsOf, standIns } from "../check/answer.ts";
import { mainFields, withOpponentField } from "../check/fields.ts";
import { type CheckKind, hasReaderPicked } from "../check/kind.ts";
import type { CheckFields } from "../check/options.ts";
import { pickedCheckView } from "../check/picking.ts";
import type { CheckView } from "../check/view.ts";
import type { Answer } from "../form/answer.ts";
import type { Context } from "../form/context.ts";
import { noteError } from "../form/entries.ts";
import { namesOf } from "../form/field.ts";
import type { Rolled, Unfolding } from "../form/reader.ts";
import { type PartyRoll, partyRoll, tallyOf } from "../rolls/party-roll.ts";
import type { LoadedScene, Scene, SceneForm, SceneKind, Solution } from "./scene.ts";

export interface SceneView extends CheckView {
  readonly is: "scene";
  readonly kind: SceneKind;
  readonly scene: Scene;
  /** Tells this scene from any other, so that its roll goes when anything in it changes. */
  readonly sceneKey: string;
  readonly solution: Solution | undefined;
  readonly answer: Answer;
  /** A line has no room for steps, so after a roll it tells how the scene ended. */
  readonly lineAnswer: Answer;
  readonly unfolding: Unfolding | undefined;
  readonly partyRoll: PartyRoll | undefined;
  /** How it ended. Empty before a roll, and while steps are still to be shown. */
  readonly ending: string;
  /** The members of the party who take part. */
  readonly members: readonly Member[];
  readonly fields: CheckFields;
}

/** Each scene brings its own example, and a task that the reader picks brings the task's. */
export const checkKindOf = (kind: SceneKind): CheckKind => ({
  ...kind,
  exampleInputs: (task, given) => (kind.picking && hasReaderPicked(given) ? (task.example ?? {}) : {}),
});

const MOST_REMEMBERED = 8;
const solutions = new WeakMap<Task, Map<string, Solution>>();

/** A large scene is slow to solve, so each task's latest solutions are remembered. */
function solved(task: Task, sceneKey: string, scene: Scene): Solution {
  const known = solutions.get(task) ?? new Map<string, Solution>();
  const solution = known.get(sceneKey) ?? scene.solve();
  const others = [...known].filter(([key]) => key !== sceneKey).slice(1 - MOST_REMEMBERED);
  solutions.set(task, new Map([...others, [sceneKey, solution]]));
  return solution;
}

export const isUnderWay = ({ roll, shownSteps }: Unfolding): boolean => shownSteps < roll.steps.length;

/** What was rolled for this very scene. */
function rolledFor({ scene, throws = new Map() }: Rolled, sceneKey: string, checkKey: string | undefined): Rolled {
  return {
    scene: scene?.sceneKey === sceneKey ? scene : undefined,
    throws: new Map([...throws].filter(([, thrown]) => thrown.checkKey === checkKey)),
  };
}

function sceneAssumptions(view: CheckView, { checks, assumptions = [] }: Solution): string[] {
  const allowed = checks.map(({ attempt }) => attempt).filter(({ blocked }) => !blocked);
  if (allowed.length === 0) return [];
  return [...allowed.flatMap((attempt) => assumptionsOf(attempt, false)), ...standIns(view), ...assumptions];
}

function membersIn({ party }: CheckView, solution: Solution | undefined): Member[] {
  // A typed name may be a member's too, so the whole actor is compared.
  const actors = new Set(solution?.checks.map(({ attempt }) => JSON.stringify(attempt.actor)));
  return party.members.filter((member) => actors.has(JSON.stringify(member.actor)));
}

function fieldsOf(kind: SceneKind, view: CheckView, scene: Scene): CheckFields {
  const taken = [...namesOf(scene.fields), ...(scene.sets ?? [])];
  const inputs = describeInputs(view.task, view.inputs).filter(({ name }) => !taken.includes(name));
  const onCard = mainFields(inputs, scene.fields);
  // A scene with opponents of its own asks for them itself.
  return {
    onCard: scene.storedOpponents ? onCard : withOpponentField(view, onCard),
    inputs,
    hasCharacter: kind.followsReader,
  };
}

function endingOf(unfolding: Unfolding | undefined, rows: PartyRoll | undefined): string {
  if (unfolding) return isUnderWay(unfolding) ? "" : unfolding.roll.text;
  return rows ? tallyOf(rows) : "";
}

export function sceneView(kind: SceneKind, loaded: LoadedScene, given: Context): SceneView {
  const view = (kind.checkView ?? pickedCheckView)(checkKindOf(kind), loaded, given);
  if (view.conceal) throw new PageError("A scene cannot be concealed. Remove conceal.");
  const form: SceneForm = { ...view, ruleset: loaded.ruleset, errors: new Map(view.errors) };
  const { task, entries, errors, context } = form;
  const scene = kind.describe(form);
  const sceneKey = JSON.stringify([task.id, loaded.ruleset.name, scene.given]);
  const solution =
    errors.size > 0 ? undefined : noteError(entries, errors, undefined, () => solved(task, sceneKey, scene));

  const rolled = rolledFor(context.reader.rolled, sceneKey, scene.partyCheck?.key);
  const rows = solution && scene.partyCheck && partyRoll(scene.partyCheck, rolled);
  const unfolding = solution && rolled.scene;
  const ending = endingOf(unfolding, rows);
  const headline = solution?.headline;
  const answer = { headline, assumptions: solution && sceneAssumptions(view, solution) };
  const names = [view.actor.name ?? "", ...(scene.names ?? [])];
  return {
    ...form,
    is: "scene",
    context: { ...context, reader: { ...context.reader, rolled } },
    inUnits: (text) => inUnits(text, view.units, names),
    kind,
    scene,
    sceneKey,
    solution,
    answer,
    lineAnswer: headline && ending ? { ...answer, headline: { title: ending, detail: `${headline.title}.` } } : answer,
    unfolding,
    partyRoll: rows,
    ending,
    members: membersIn(view, solution),
    fields: fieldsOf(kind, view, scene),
    rolls: rows?.rolls ?? [],
  };
}
