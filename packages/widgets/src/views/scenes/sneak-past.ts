import type { Ruleset, Skill } from "@skillwright/core";
import { percent, remembered } from "@skillwright/core/internal";
import { type SneakScene, sneakPast } from "@skillwright/core/scenes";
import { checkView } from "../check/check-view.ts";
import { readSkillName } from "../check/choose-task.ts";
import { isSkillOpen } from "../check/kind.ts";
import { headerList, pickedCheckView } from "../check/picking.ts";
import { entryOf, type Given } from "../form/context.ts";
import { textOf } from "../form/entries.ts";
import { entering } from "../form/reader.ts";
import type { Scene, SceneForm, SceneKind, Solution } from "./scene.ts";
import { askList } from "./scene-fields.ts";
import { askSide, listedActor, namesOfSide, participant, type SkillPair } from "./scene-sides.ts";
import { askStoredObservers } from "./stored-observers.ts";

const USUAL_SENSE = "move-silently";
const BOTH = "both";
export const SIGHT_TASK = "hide.hide";
export const SOUND_TASK = "move-silently.sneak";

const SNEAKERS_SKILLS: SkillPair = ["hide", "move-silently"];
const OBSERVERS_SKILLS: SkillPair = ["spot", "listen"];

const SENSES = [
  { id: "move-silently", name: "Sound" },
  { id: "hide", name: "Sight" },
  { id: BOTH, name: "Sight and sound" },
];

/** For the form alone: one task that asks for the inputs of both. */
const withBothSenses = remembered((ruleset: Ruleset): Skill => {
  const [sight, sound] = [ruleset.task(SIGHT_TASK), ruleset.task(SOUND_TASK)];
  const inputs = { ...sight.inputs, ...sound.inputs, ...sight.inputs };
  return { ...sight.skill, tasks: [{ ...sight, name: "Go unseen and unheard", inputs }] };
});

/** The `skill` entry, which may be "both". */
const sensesOf = (given: Given): string => readSkillName(textOf(entryOf(given, "skill")) || USUAL_SENSE).id;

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
    chart: { is: "bars", shares },
    odds,
    notes: sneak.notes,
    checks: sneakers.flatMap(({ name, attempts }) =>
      attempts.map((attempt, index) => {
        const sense = attempts.length > observers.length ? `, ${attempt.task.skill.name}` : "";
        return { label: `${name} against ${observers[index % observers.length]?.name}${sense}`, attempt };
      }),
    ),
    rolls: [{ words: "Roll", roll: sneak.roll }],
  };
}

function describe(form: SceneForm): Scene {
  const { task, ruleset, context } = form;
  const { opponentNpc, ...inputs } = form.inputs;
  const isBoth = sensesOf(context) === BOTH;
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
  const [sneakers, observers] = [side.value.map((member) => participant(form, member)), [...stored.value, ...listed]];
  const scene = { task: task.id, ...(isBoth && { secondTask: SOUND_TASK }), sneakers, observers, inputs };
  const senses = headerList("skill", "Senses", SENSES, sensesOf(context), (skill) => entering({ skill }));
  return {
    title: task.name,
    lists: isSkillOpen(context) ? [senses] : [],
    ticks: side.ticks,
    fields: [...side.fields, ...(isListUsed ? watch.fields : []), ...stored.fields],
    sets: ["opponentBonus", "distanceFeet", "helpers"],
    names: namesOfSide([...sneakers, ...observers]),
    storedOpponents: namesOfSide(stored.value),
    given: scene,
    solve: () => solve(ruleset, scene),
  };
}

export const sneakScene: SceneKind = {
  followsReader: false,
  exampleActor: {},
  presets: () => ({ skill: USUAL_SENSE }),
  describe,
  skillId: (given) => (sensesOf(given) === BOTH ? SNEAKERS_SKILLS[0] : sensesOf(given)),
  checkView(kind, loaded, context) {
    if (sensesOf(context) !== BOTH) return pickedCheckView(kind, loaded, context);
    const skill = withBothSenses(loaded.ruleset);
    return checkView({ kind, skill, namedSkill: { id: SNEAKERS_SKILLS[0] }, opposingSkills: [] }, context);
  },
};
