import type { Actor, Ruleset, Skill } from "@skillwright/core";
import { percent } from "@skillwright/core/internal";
import { type SneakScene, sneakPast } from "@skillwright/core/scenes";
import type { NamedSkill } from "../../check/view.ts";
import type { Changes } from "../../form/entries.ts";
import type { RuleSource } from "../../loading/rule-source.ts";
import { headerLists } from "../../parts/header-lists.ts";
import { separateBars } from "../../parts/odds-chart.ts";
import type { Scene, Solution } from "../../scenes/scene.ts";
import { type LoadedScene, SceneElement, type SceneForm } from "../../scenes/scene-element.ts";
import { askList } from "../../scenes/scene-fields.ts";
import { askSide, listedActor, namesOfSide, type SkillPair } from "../../scenes/scene-sides.ts";
import { askStoredObservers } from "./stored-observers.ts";

const BOTH = "both";
const SIGHT_TASK = "hide.hide";
const SOUND_TASK = "move-silently.sneak";

const SNEAKERS_SKILLS: SkillPair = ["hide", "move-silently"];
const OBSERVERS_SKILLS: SkillPair = ["spot", "listen"];

const SENSES = [
  { id: "move-silently", name: "Sound" },
  { id: "hide", name: "Sight" },
  { id: BOTH, name: "Sight and sound" },
];

/** For the form alone: one task that asks for the inputs of both. */
function withBothSenses(ruleset: Ruleset): Skill {
  const [sight, sound] = [ruleset.task(SIGHT_TASK), ruleset.task(SOUND_TASK)];
  const inputs = { ...sight.inputs, ...sound.inputs, ...sight.inputs };
  return { ...sight.skill, tasks: [{ ...sight, name: "Go unseen and unheard", inputs }] };
}

/** With both senses, they give the order of two figures. */
function listLabels({ ruleset, skill }: SceneForm, isBoth: boolean): { sneakers: string; observers: string } {
  const namesOf = (pair: SkillPair): string => [...new Set(pair.map((id) => ruleset.skill(id).name))].join("/");
  return {
    sneakers: `Sneakers, with ${isBoth ? namesOf(SNEAKERS_SKILLS) : skill.name} bonuses`,
    observers: `Observers, with ${isBoth ? `${namesOf(OBSERVERS_SKILLS)} ` : ""}bonuses and distances`,
  };
}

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
      attempts.map((attempt, index) => {
        const sense = attempts.length > observers.length ? `, ${attempt.task.skill.name}` : "";
        return { label: `${name} against ${observers[index % observers.length]?.name}${sense}`, attempt };
      }),
    ),
    rolls: { Roll: () => sneak.roll() },
  };
}

/** Several sneakers against several observers: the chance that nobody is noticed, and the weak link. */
export class SneakPast extends SceneElement {
  /** @internal */
  static override entryNames: readonly string[] = [...SceneElement.entryNames, "sneakers", "observers", "party"];

  protected override readonly followsReader: boolean = false;

  /** @internal */
  protected override readonly skillLabel: string = "Senses";

  protected override exampleActor(): Actor {
    return {};
  }

  protected override presets(): Changes {
    return { skill: "move-silently" };
  }

  /** The `skill` entry, which may be "both". */
  get #senses(): string {
    return super.namedSkill.id;
  }

  protected override get namedSkill(): NamedSkill {
    return this.#senses === BOTH ? { id: SNEAKERS_SKILLS[0] } : super.namedSkill;
  }

  protected override rulesKey(): string {
    return this.#senses;
  }

  protected override async loadRules(source: RuleSource): Promise<LoadedScene> {
    const isBoth = this.#senses === BOTH;
    const loaded = await super.loadRules(source);
    return isBoth ? { ...loaded, skill: withBothSenses(loaded.ruleset) } : loaded;
  }

  #picker(form: SceneForm): unknown {
    if (!this.isSkillOpen) return "";
    const pick = (skill: string): void => form.enter({ skill });
    return headerLists(form, [{ name: "skill", label: this.skillLabel, rows: SENSES, chosen: this.#senses, pick }]);
  }

  protected describeScene(form: SceneForm): Scene {
    const { task, ruleset } = form;
    const { opponentNpc, ...inputs } = form.inputs;
    const isBoth = this.#senses === BOTH;
    const labels = listLabels(form, isBoth);
    const side = askSide(form, "sneakers", { label: labels.sneakers, skills: SNEAKERS_SKILLS });
    const watch = askList(form, "observers", labels.observers, {
      example: "Guard +3 at 30 ft, Cook +0 at 20 ft",
      needsBonus: true,
      hasTwoBonuses: true,
      distance: task.inputs.distanceFeet,
    });
    const stored = askStoredObservers(form, watch.value);
    // The example's observers are no part of a scene that has real ones.
    const isListUsed = form.entries.has("observers") || stored.value.length === 0;
    const listed = (isListUsed ? stored.stillListed : []).map((person) => ({
      actor: { ...listedActor(person, OBSERVERS_SKILLS), npc: opponentNpc !== false },
      inputs: person.distanceFeet === undefined ? {} : { distanceFeet: person.distanceFeet },
    }));
    const observers = [...stored.value, ...listed];
    const scene = { task: task.id, ...(isBoth && { secondTask: SOUND_TASK }), sneakers: side.value, observers, inputs };
    return {
      title: task.name,
      picker: this.#picker(form),
      ticks: side.ticks,
      fields: [...side.fields, ...(isListUsed ? watch.fields : []), ...stored.fields],
      sets: ["opponentBonus", "distanceFeet", "helpers"],
      names: namesOfSide([...side.value, ...observers]),
      caveats: namesOfSide(stored.value).map((name) => `${name} stays in this browser, and is no part of a snippet.`),
      given: scene,
      solve: () => solve(ruleset, scene),
    };
  }
}
