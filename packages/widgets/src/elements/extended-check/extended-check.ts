import { type Actor, check, type Task } from "@skillwright/core";
import { duration, EXTENDED_LIMITS, type TimeSpan } from "@skillwright/core/internal";
import { type ExtendedScene, extendedCheck } from "@skillwright/core/scenes";
import { OPENING_SKILL } from "../../check/offered-skills.ts";
import type { Changes } from "../../form/entries.ts";
import type { Field } from "../../form/field.ts";
import { actorFields, actorNumberField } from "../../parts/check-fields.ts";
import type { Scene } from "../../scenes/scene.ts";
import { SceneElement, type SceneForm } from "../../scenes/scene-element.ts";
import { type Asked, askFlag, askNumber, askOptionalNumber, askTime } from "../../scenes/scene-fields.ts";
import { makesScene, TRAINED } from "../../scenes/trial.ts";
import { solve } from "./solve.ts";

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

/** Repeated tries at a lock, a climb, a trail or a piece of work: the chance of finishing in time. */
export class ExtendedCheck extends SceneElement {
  /** @internal */
  static override entryNames: readonly string[] = [
    ...SceneElement.entryNames,
    "timeAllowed",
    "rounds",
    "distanceFeet",
    "distanceMiles",
    "upward",
  ];

  protected override readonly entriesOfTask: readonly string[] = ["timeAllowed", "rounds", "distanceMiles", "upward"];

  protected override exampleActor(): Actor {
    return { bonus: 8 };
  }

  protected override presets(): Changes {
    return this.isGiven("skill") || this.hasReaderPicked ? {} : { skill: OPENING_SKILL, surface: "handholds" };
  }

  protected override isOffered(task: Task): boolean {
    const way = task.long?.kind === "ground" && { distanceFeet: USUAL.feet };
    return makesScene(task, (inputs) => !extendedCheck(task, { actor: TRAINED, inputs, ...way }).blocked);
  }

  /** A task that the reader picked opens on a time that suits it. */
  #usualTime({ task }: SceneForm): string {
    const kind = task.long?.kind;
    if (kind === "overland" || kind === "work") return USUAL[kind];
    const { time, retry } = check(task, task.example, TRAINED);
    const tryRounds = this.hasReaderPicked ? (retry.rounds ?? time.rounds ?? 1) : 1;
    return tryRounds > 1 ? duration(USUAL.tries * tryRounds).text : `${USUAL.rounds} rounds`;
  }

  #askTime(form: SceneForm): Asked<TimeSpan | undefined> {
    const kind = form.task.long?.kind;
    const hasOutgrownRounds = this.hasReaderPicked && (kind === "overland" || kind === "work");
    const hasRounds = form.entries.has("rounds") || form.isLocked("rounds");
    if (this.isGiven("rounds") && this.isGiven("timeAllowed"))
      form.errors.set("rounds", "Give time-allowed or rounds, but not both.");
    if (!hasRounds || hasOutgrownRounds) return askTime(form, "timeAllowed", "Time allowed", this.#usualTime(form));
    const rounds = { label: "Rounds allowed", ...EXTENDED_LIMITS.rounds, default: USUAL.rounds };
    const { value, fields } = askNumber(form, "rounds", rounds);
    return { value: { amount: value, unit: "rounds" }, fields };
  }

  protected describeScene(form: SceneForm): Scene {
    const { task, actor, inputs } = form;
    const time = this.#askTime(form);
    const way = askWay(form);
    const isGivenInFeet = this.isGiven("distanceFeet") && !this.isGiven("distanceMiles") && !this.hasReaderPicked;
    if (task.long?.kind === "overland" && isGivenInFeet)
      form.errors.set("distanceFeet", "This task goes by the mile. Use distance-miles in place of distance-feet.");
    // Where the time cannot be read, an error stands in place of the solution.
    const scene = { actor, inputs, timeAllowed: time.value as TimeSpan, ...way.value };
    return {
      title: this.isSkillOpen ? "Extended check" : task.name,
      lineTitle: task.name,
      fields: [...actorFields(form), ...time.fields, ...way.fields, ...fullRoundField(task)],
      given: scene,
      solve: () => solve(task, scene),
    };
  }
}
