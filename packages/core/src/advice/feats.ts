// The feats that a character could take next.
import type { Prepared } from "../checks/prepare.ts";
import { LEVELS_PER_FEAT, PREREQUISITES } from "../common/helpers/feat-rules.ts";
import type { Character } from "../engine/actor.ts";
import { own, toName } from "../engine/names.ts";
import { holdsIn } from "../engine/rule.ts";
import { skillName } from "../engine/rules.ts";
import type { Task } from "../engine/task.ts";
import type { Change } from "./change.ts";
import { isPrinted, withSheet } from "./sheet.ts";

function nextFeatLevel(character: Character): number | undefined {
  const level = character.hitDice;
  return level ? (Math.floor(level / LEVELS_PER_FEAT) + 1) * LEVELS_PER_FEAT : undefined;
}

function featsNamedBy(task: Task): string[] {
  const { skill, dc, bonus, opposed, reads, standsFor = [] } = task;
  const needs = [task, ...standsFor].flatMap((each) => each.needs);
  return [
    ...[...skill.modifiers, ...dc, ...bonus, ...(opposed?.terms ?? []), ...needs].flatMap(({ feat }) => feat ?? []),
    ...skill.rules.feats.filter((id) => reads.includes(`feat:${id}`)),
  ];
}

export function changesByFeat(check: Prepared): Change[] {
  const { task, setup } = check;
  const { character, rules, skillId } = setup;
  const { feats } = character.actor;
  // One who lists no feats is assumed to have those that the task needs, and a list must not take them away.
  const held = feats ?? task.needs.filter(holdsIn(setup)).flatMap(({ feat }) => feat ?? []);
  const level = nextFeatLevel(character);
  const note = [level && `at level ${level}`, !feats && isPrinted(check) && "unless they have it"];
  const labels = new Map([
    [`skill-focus:${skillId}`, `Skill Focus (${skillName(rules, skillId)})`],
    ...featsNamedBy(task).map((id) => [id, toName(id)] as const),
  ]);
  const mayTake = (id: string): boolean =>
    !character.hasFeat(id) && !held.includes(id) && (own(PREREQUISITES, id)?.(character) ?? true);
  return [...labels]
    .filter(([id]) => mayTake(id))
    .map(([id, label]) => ({
      id: `feat ${id}`,
      group: "level",
      label,
      note: ["a feat", ...note.filter(Boolean)].join(", "),
      actor: withSheet(check, { feats: [...held, id] }),
    }));
}
