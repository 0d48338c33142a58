import type { Actor, Task } from "@skillwright/core";
import { count } from "@skillwright/core/internal";
import { type ExtendedScene, extendedCheck } from "@skillwright/core/scenes";
import { percent } from "../../base/format.ts";
import type { Changes } from "../../form/entries.ts";
import { actorFields } from "../../parts/check-fields.ts";
import { stackedBar } from "../../parts/odds-chart.ts";
import type { Scene, Solution } from "../../scenes/scene.ts";
import { SceneElement, type SceneForm } from "../../scenes/scene-element.ts";
import { askFlag, askNumber } from "../../scenes/scene-fields.ts";

function solve(task: Task, scene: ExtendedScene & { readonly rounds: number }): Solution {
  const tries = extendedCheck(task, scene);
  const { attempt, blocked, mishap, notes } = tries;
  const odds = tries.odds();
  const explained = { odds, notes, checks: [{ label: "", attempt }] };
  if (blocked) {
    const headline = { title: blocked.reason, detail: `Not allowed: ${blocked.cite}.` };
    return { ...explained, headline, chart: () => "", rolls: {} };
  }
  const ending = mishap === "falls" ? "falls" : "goes under";
  const typical = odds.typicalRounds ? `Typically takes ${count(odds.typicalRounds, "round")}. ` : "";
  const risk = mishap
    ? `With no time limit, ${percent(odds.eventually.mishap)} chance that the character ${ending} first.`
    : "";
  const shares = [
    { label: "Finishes in time", chance: odds.finished, isGood: true },
    { label: "Still trying", chance: odds.unfinished },
    { label: mishap === "falls" ? "Falls" : "Goes under", chance: odds.mishap },
  ];
  return {
    ...explained,
    headline: {
      title: `${percent(odds.finished)} chance to finish within ${count(scene.rounds, "round")}`,
      detail: typical + risk,
    },
    chart: (form) => stackedBar(form, shares),
    rolls: { Roll: () => tries.roll() },
  };
}

/** Repeated tries at a lock, a climb or a swim: the chance of finishing in time, and of falling or sinking first. */
export class ExtendedCheck extends SceneElement {
  /** @internal */
  static override entryNames: readonly string[] = [...SceneElement.entryNames, "rounds", "distanceFeet", "upward"];

  protected override exampleActor(): Actor {
    return { bonus: 8 };
  }

  protected override presets(): Changes {
    return this.isGiven("skill") ? {} : { skill: "climb", surface: "handholds" };
  }

  protected describeScene(form: SceneForm): Scene {
    const { task, actor, inputs } = form;
    const travels = "feet" in task.fields && ("falls" in task.fields || "underwater" in task.fields);
    const rounds = askNumber(form, "rounds", { label: "Rounds allowed", max: 1000, default: 10 });
    const distance = travels
      ? askNumber(form, "distanceFeet", { label: "Distance", unit: "ft", max: 10_000, default: 30 })
      : undefined;
    const upward =
      travels && task.inputs.fallFeet ? askFlag(form, "upward", "Straight up", form.skill.id === "climb") : undefined;
    // The scene starts this input on, against the task's own default.
    const { fullRound } = task.inputs;
    const pace = fullRound ? [{ ...fullRound, name: "fullRound", default: true, hint: undefined }] : [];
    const scene = {
      actor,
      inputs,
      rounds: rounds.value,
      upward: upward?.value ?? false,
      ...(distance && { distanceFeet: distance.value }),
    };
    return {
      title: task.name,
      fields: [...actorFields(form), ...[rounds, distance, upward].flatMap((asked) => asked?.fields ?? []), ...pace],
      given: scene,
      solve: () => solve(task, scene),
    };
  }
}
