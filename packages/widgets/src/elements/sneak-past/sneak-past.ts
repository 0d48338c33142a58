import type { Actor, Ruleset } from "@skillwright/core";
import { type SneakScene, sneakPast } from "@skillwright/core/scenes";
import { percent } from "../../base/format.ts";
import type { Changes } from "../../form/entries.ts";
import { separateBars } from "../../parts/odds-chart.ts";
import type { Scene, Solution } from "../../scenes/scene.ts";
import { SceneElement, type SceneForm } from "../../scenes/scene-element.ts";
import { askList, askSide, namesOfSide } from "../../scenes/scene-fields.ts";

function solve(ruleset: Ruleset, scene: SneakScene): Solution {
  const sneak = sneakPast(ruleset, scene);
  const { sneakers, observers } = sneak;
  const odds = sneak.odds();
  const { weakLink = -1 } = odds;
  const weakest = sneakers.length > 1 && odds.sneakers[weakLink];
  const shares = [
    ...odds.sneakers.map(({ noticed }, index) => ({
      label: `${sneakers[index]?.name} is noticed. ${sneakers[index]?.blocked?.reason ?? ""}`,
      chance: noticed,
    })),
    ...odds.observers.map(({ notices }, index) => ({
      label: `${observers[index]?.name} notices someone.`,
      chance: notices,
    })),
  ];
  return {
    headline: {
      title: `${percent(odds.unnoticed)} chance that nobody is noticed`,
      detail: weakest
        ? `${sneakers[weakLink]?.name} is the weak link: the others alone have ${percent(weakest.unnoticedWithout)}.`
        : "",
    },
    chart: (form) => separateBars(form, shares),
    odds,
    notes: sneak.notes,
    checks: sneakers.flatMap(({ name, attempts }) =>
      attempts.map((attempt, index) => ({ label: `${name} against ${observers[index]?.name}`, attempt })),
    ),
    rolls: { Roll: () => sneak.roll() },
  };
}

/** Several sneakers against several observers: the chance that nobody is noticed, and the weak link. */
export class SneakPast extends SceneElement {
  /** @internal */
  static override entryNames: readonly string[] = [...SceneElement.entryNames, "sneakers", "observers", "party"];

  protected override readonly followsReader: boolean = false;

  protected override exampleActor(): Actor {
    return {};
  }

  protected override presets(): Changes {
    return { skill: "move-silently" };
  }

  protected describeScene(form: SceneForm): Scene {
    const { task, ruleset } = form;
    const { opponentNpc, ...inputs } = form.inputs;
    const side = askSide(form, "sneakers", "Sneakers");
    const watch = askList(form, "observers", "Observers, with bonuses and distances", {
      example: "Guard +3 at 30 ft, Cook +0 at 20 ft",
      needsBonus: true,
      distance: task.inputs.distanceFeet,
    });
    const observers = watch.value.map(({ name, bonus = 0, distanceFeet }) => ({
      actor: { name, bonus, npc: opponentNpc !== false },
      inputs: distanceFeet === undefined ? {} : { distanceFeet },
    }));
    const scene = { task: task.id, sneakers: side.value, observers, inputs };
    return {
      title: task.name,
      fields: [...side.fields, ...watch.fields],
      sets: ["opponentBonus", "distanceFeet", "helpers"],
      names: namesOfSide([...side.value, ...observers]),
      given: scene,
      solve: () => solve(ruleset, scene),
    };
  }
}
