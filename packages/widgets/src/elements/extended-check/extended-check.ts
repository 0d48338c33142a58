import { type ExtendedScene, extendedCheck } from "@skillwright/core/scenes";
import type { CSSResultGroup } from "lit";
import { percent } from "../../base/format.ts";
import { optional } from "../../base/library.ts";
import { type Presets, PresetWidget } from "../../base/preset-widget.ts";
import type { Design, View } from "../../base/view.ts";
import { bonusField } from "../../parts/calculator.ts";
import { field } from "../../parts/field.ts";
import { drawScene, type Scene, type Solution, sceneStyles } from "../../parts/scene.ts";
import { ownField } from "../../parts/scene-fields.ts";

const inRounds = (count: number): string => `${count} round${count === 1 ? "" : "s"}`;

function solve({ task }: View, scene: ExtendedScene & { readonly rounds: number }): Solution {
  const tries = extendedCheck(task, scene);
  const { attempt, blocked, mishap } = tries;
  const odds = tries.odds();
  const { typicalRounds, eventually } = odds;
  const ending = mishap === "falls" ? "falls" : "goes under";
  const typical = typicalRounds ? `Typically takes ${inRounds(typicalRounds)}. ` : "";
  const risk = mishap
    ? `With no time limit, ${percent(eventually.mishap)} chance that the character ${ending} first.`
    : "";
  return {
    headline: blocked?.reason ?? `${percent(odds.finished)} chance to finish within ${inRounds(scene.rounds)}`,
    detail: blocked ? `Not allowed: ${blocked.cite}.` : typical + risk,
    bars: blocked
      ? []
      : [
          { label: "Finishes in time", chance: odds.finished, good: true },
          { label: "Still trying", chance: odds.unfinished },
          ...(mishap ? [{ label: ending, chance: odds.mishap }] : []),
        ],
    odds,
    notes: tries.notes,
    checks: [{ label: "", attempt }],
    rolls: blocked ? {} : { Roll: () => tries.roll() },
  };
}

function describe(view: View): Scene {
  const { task, actor, inputs } = view;
  const travels = "feet" in task.fields && ("falls" in task.fields || "underwater" in task.fields);
  const [rounds, roundsField] = ownField(view, { name: "rounds", label: "Rounds allowed", max: 1000, default: 10 });
  const distance = { name: "distanceFeet", label: "Distance", unit: "ft", max: 10_000, default: 30 };
  const [distanceFeet, distanceField] = travels ? ownField(view, distance) : [];
  const [upward = false, upwardField] =
    travels && task.inputs.fallFeet
      ? ownField<boolean>(view, {
          name: "upward",
          label: "Straight up",
          kind: "flag",
          default: view.skill.id === "climb",
        })
      : [];
  // The core starts this input on, against the task's own default.
  const { fullRound } = task.inputs;
  const pace = fullRound ? field(view, { ...fullRound, name: "fullRound", default: true, main: true }) : "";
  const scene = { actor, inputs, rounds, upward, ...(distanceFeet !== undefined && { distanceFeet }) };
  return {
    title: task.name,
    fields: [optional.party?.field(view), bonusField(view), roundsField, distanceField, upwardField, pace],
    isSolo: true,
    given: scene,
    solve: () => solve(view, scene),
  };
}

/** Repeated tries at a lock, a climb or a swim: the chance of finishing in time, and of falling or sinking first. */
export class ExtendedCheck extends PresetWidget {
  static override styles: CSSResultGroup = sceneStyles;
  static override design: Design = {
    example: { bonus: 8 },
    options: ["rounds", "distanceFeet", "upward"],
    draw: (view) => drawScene(view, describe),
  };

  protected presets(isGiven: (name: string) => boolean): Presets {
    return { skill: "climb", surface: !isGiven("skill") && "handholds" };
  }
}
