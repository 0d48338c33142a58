import { check, type Task } from "@skillwright/core";
import { duration, EXTENDED_LIMITS, type TimeSpan } from "@skillwright/core/internal";
import { type ExtendedScene, extendedCheck } from "@skillwright/core/scenes";
import { taskTitle } from "../../base/format.ts";
import { actorFields, actorNumberField } from "../check/fields.ts";
import { hasReaderPicked, isGiven, isSkillOpen } from "../check/kind.ts";
import { OPENING_SKILL } from "../check/offered-skills.ts";
import type { Field } from "../form/field.ts";
import { forTheCore } from "../people/opponents.ts";
import type { Scene, SceneForm, SceneKind } from "./scene.ts";
import { type Asked, askFlag, askNumber, askOptionalNumber, askTime } from "./scene-fields.ts";
import { solve } from "./solve-extended.ts";
import { makesScene, TRAINED } from "./trial.ts";

type Way = Pick<ExtendedScene, "distanceFeet" | "distanceMiles" | "upward">;

const USUAL = { rounds: 10, tries: 10, feet: 30, miles: 3, overland: "8 hours", work: "4 weeks" };

const MILES = { label: "Distance", unit: "miles", ...EXTENDED_LIMITS.distanceMiles } as const;

function askGround(form: SceneForm, heightInput = "", isUpward = false): Asked<Way> {
  const feet = { label: "Distance", unit: "ft", ...EXTENDED_LIMITS.distanceFeet, default: USUAL.feet } as const;
  const distance = askNumber(form, "distanceFeet", feet);
  const upward = heightInput in form.task.inputs ? askFlag(form, "upward", "Straight up", isUpward) : undefined;
  return {
    value: { distanceFeet: distance.value, upward: upward?.value ?? false },
    fields: [...distance.fields, ...(upward?.fields ?? [])],
  };
}

/** A journey with no distance goes on for the whole time. */
function askMiles(form: SceneForm, checkEvery: string): Asked<Way> {
  const { value, fields } =
    checkEvery === "mile"
      ? askNumber(form, "distanceMiles", { ...MILES, default: USUAL.miles })
      : askOptionalNumber(form, "distanceMiles", MILES);
  if (value === undefined) return { value: {}, fields };
  return {
    value: { distanceMiles: value },
    fields: [...fields, actorNumberField("speed", { placeholder: "usual", start: 30 })],
  };
}

function askWay(form: SceneForm): Asked<Way> {
  const { long } = form.task;
  if (long?.kind === "ground") return askGround(form, long.heightInput, long.isUpward);
  return long?.kind === "overland" ? askMiles(form, long.checkEvery) : { value: {}, fields: [] };
}

/** The scene starts this input on, against the task's own default. */
function fullRoundField({ long, inputs }: Task): Field[] {
  const name = (long?.kind === "ground" && long.fullRoundInput) || "";
  const input = inputs[name];
  return input ? [{ ...input, name, default: true, hint: undefined }] : [];
}

/** A task that the reader picked opens on a time that suits it. */
function usualTime({ task, context }: SceneForm): string {
  const kind = task.long?.kind;
  if (kind === "overland" || kind === "work") return USUAL[kind];
  const { time, retry } = check(task, task.example, TRAINED);
  const tryRounds = hasReaderPicked(context) ? (retry.rounds ?? time.rounds ?? 1) : 1;
  return tryRounds > 1 ? duration(USUAL.tries * tryRounds).text : `${USUAL.rounds} rounds`;
}

function askTimeAllowed(form: SceneForm): Asked<TimeSpan | undefined> {
  const { task, context } = form;
  const kind = task.long?.kind;
  const hasOutgrownRounds = hasReaderPicked(context) && (kind === "overland" || kind === "work");
  const hasRounds = form.entries.has("rounds") || form.isLocked("rounds");
  if (isGiven(context, "rounds") && isGiven(context, "timeAllowed"))
    form.errors.set("rounds", "Give time-allowed or rounds, but not both.");
  if (!hasRounds || hasOutgrownRounds) return askTime(form, "timeAllowed", "Time allowed", usualTime(form));
  const rounds = { label: "Rounds allowed", ...EXTENDED_LIMITS.rounds, default: USUAL.rounds };
  const { value, fields } = askNumber(form, "rounds", rounds);
  return { value: { amount: value, unit: "rounds" }, fields };
}

function describe(form: SceneForm): Scene {
  const { task, skill, actor, inputs, opponent, context } = form;
  const time = askTimeAllowed(form);
  const way = askWay(form);
  const isGivenInFeet =
    isGiven(context, "distanceFeet") && !isGiven(context, "distanceMiles") && !hasReaderPicked(context);
  if (task.long?.kind === "overland" && isGivenInFeet)
    form.errors.set("distanceFeet", "This task goes by the mile. Use distance-miles in place of distance-feet.");
  // Where the time cannot be read, an error stands in place of the solution.
  const scene = { actor, inputs, opponent: forTheCore(opponent), timeAllowed: time.value as TimeSpan, ...way.value };
  return {
    title: isSkillOpen(context) ? "Extended check" : task.name,
    taskTitle: taskTitle(task, skill.name),
    fields: [...actorFields(form), ...time.fields, ...way.fields, ...fullRoundField(task)],
    given: scene,
    solve: () => solve(task, scene),
  };
}

function isOffered(task: Task): boolean {
  const way = task.long?.kind === "ground" && { distanceFeet: USUAL.feet };
  return makesScene(task, (inputs) => !extendedCheck(task, { actor: TRAINED, inputs, ...way }).blocked);
}

export const extendedScene: SceneKind = {
  followsReader: true,
  exampleActor: { bonus: 8 },
  presets: (given) =>
    isGiven(given, "skill") || hasReaderPicked(given) ? {} : { skill: OPENING_SKILL, surface: "handholds" },
  picking: { isOffered, entriesOfTask: ["timeAllowed", "rounds", "distanceMiles", "upward"] },
  describe,
};
