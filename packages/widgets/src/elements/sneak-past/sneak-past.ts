import { type SneakScene, sneakPast } from "@skillwright/core/scenes";
import type { CSSResultGroup } from "lit";
import { percent } from "../../base/format.ts";
import { type Presets, PresetWidget } from "../../base/preset-widget.ts";
import type { Design, View } from "../../base/view.ts";
import { wholeRuleset } from "../../base/whole-ruleset.ts";
import { drawScene, type Scene, type Solution, sceneStyles } from "../../parts/scene.ts";
import { listField, sideField } from "../../parts/scene-fields.ts";

function solve(view: View, scene: SneakScene): Solution {
  const sneak = sneakPast(wholeRuleset(view), scene);
  const { sneakers, observers } = sneak;
  const odds = sneak.odds();
  const { weakLink = -1 } = odds;
  const weakest = sneakers.length > 1 && odds.sneakers[weakLink];
  return {
    headline: `${percent(odds.unnoticed)} chance that nobody is noticed`,
    detail: weakest
      ? `${sneakers[weakLink]?.name} is the weak link: the others alone have ${percent(weakest.unnoticedWithout)}.`
      : "",
    bars: [
      ...odds.sneakers.map(({ noticed }, index) => ({
        label: `${sneakers[index]?.name} is noticed. ${sneakers[index]?.blocked?.reason ?? ""}`,
        chance: noticed,
      })),
      ...odds.observers.map(({ notices }, index) => ({
        label: `${observers[index]?.name} notices someone.`,
        chance: notices,
      })),
    ],
    odds,
    notes: sneak.notes,
    checks: sneakers.flatMap(({ name, attempts }) =>
      attempts.map((attempt, index) => ({ label: `${name} against ${observers[index]?.name}`, attempt })),
    ),
    rolls: { Roll: () => sneak.roll() },
  };
}

function describe(view: View): Scene {
  const { task, inputs } = view;
  const [sneakers, side] = sideField(view, "sneakers", "Sneakers");
  const example = "Guard +3 at 30 ft, Cook +0 at 20 ft";
  const [listed, watch] = listField(
    view,
    "observers",
    "Observers, with bonuses and distances",
    example,
    /[-+−–] ?\d+( at .*)?$/,
  );
  const observers = listed.map(({ name, bonus = 0, distanceFeet }) => ({
    actor: { name, bonus, npc: inputs.opponentNpc !== false },
    inputs: distanceFeet === undefined ? {} : { distanceFeet },
  }));
  const { opponentNpc: _, ...shared } = inputs;
  const scene = { task: task.id, sneakers, observers, inputs: shared };
  return {
    title: task.name,
    fields: [side, watch],
    sets: ["opponentBonus", "distanceFeet", "helpers"],
    given: [scene, inputs],
    solve: () => solve(view, scene),
  };
}

/** Several sneakers against several observers: the chance that nobody is noticed, and the weak link. */
export class SneakPast extends PresetWidget {
  static override styles: CSSResultGroup = sceneStyles;
  static override design: Design = {
    options: ["sneakers", "observers", "party"],
    draw: (view) => drawScene(view, describe),
  };

  protected presets(): Presets {
    return { skill: "move-silently" };
  }
}
