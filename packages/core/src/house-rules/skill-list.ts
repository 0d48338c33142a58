// Which skills there are, once a file has added, merged, renamed and removed them.

import type { Ability } from "../engine/actor.ts";
import { quote } from "../engine/input-error.ts";
import { skillName } from "../engine/rules.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { listOf } from "../engine/wording.ts";
import type { LayerHeader } from "../layers/layer.ts";
import type { HouseRulesFile } from "./format.ts";
import { type Move, mergeLists, settleMoves } from "./moves.ts";
import { emptyTable, newId, squash } from "./names.ts";
import { isGone } from "./phrases.ts";
import type { Path } from "./problem.ts";
import type { Report } from "./report.ts";
import { skillIndex, splitTask, Targets } from "./targets.ts";

type SkillList = Required<Pick<LayerHeader, "merge" | "skillNames" | "removeSkills" | "newSkills">>;

/** Ids to which the engine gives another meaning. */
const RESERVED = ["ability", "all"];

function readRemovals(file: HouseRulesFile, targets: Targets, report: Report): string[] {
  const removed = new Set<string>();
  file.remove?.forEach((name, index) => {
    const path = ["remove", index];
    const id = splitTask(name)[1] === undefined && targets.skill(name, path);
    if (!id) return;
    const skill = targets.ruleset.skill(id);
    const part = skill.tasks.filter((task) => squash(splitTask(task.id)[0]) === squash(name));
    if (squash(name) !== squash(id) && part.length > 0) {
      const tasks = listOf(part.map((task) => `"${task.id}"`));
      report.add(
        path,
        `${quote(name)} is part of ${skill.name} here. Remove all of "${skill.name}", or only ${tasks}.`,
      );
    } else removed.add(id);
  });
  return [...removed];
}

export function readSkillList(file: HouseRulesFile, base: Ruleset, report: Report): SkillList {
  const targets = new Targets(base, report, () => false);
  const findOld = skillIndex(base.rules);
  const removeSkills = readRemovals(file, targets, report);
  const skillNames = emptyTable<string>();
  const newSkills = emptyTable<{ ability: Ability }>();
  const newIds = new Map<string, string>();
  const nameOf = (id: string): string => skillNames[id] ?? skillName(base.rules, id);

  function addSkillName(name: string, path: Path): string | undefined {
    const id = newId(name);
    if (!id || /[.:([]/.test(name) || name.length > 80 || RESERVED.includes(id)) {
      return report.add(
        path,
        `${quote(name)} cannot name a skill. Use a few other words, with no dot, colon or bracket.`,
      );
    }
    if (newIds.has(squash(id))) return report.add(path, `${quote(name)} already names another skill in this file.`);
    newIds.set(squash(id), id);
    skillNames[id] = name;
    return id;
  }

  /** The id for the far end of a merge or a rename. A name that a skill once had may be taken back. */
  function destination(name: string, path: Path): string | undefined {
    const old = findOld(name);
    return old && squash(old) === squash(name) ? old : addSkillName(name, path);
  }

  for (const [name, { ability }] of Object.entries(file.newSkills ?? {})) {
    const path = ["newSkills", name];
    const old = findOld(name);
    if (old) {
      const advice = 'Change it under "skills", or pick another name.';
      report.add(path, `${quote(name)} is already a name of ${nameOf(old)}. ${advice}`);
      continue;
    }
    const id = addSkillName(name, path);
    if (!id) continue;
    if (!ability && !report.lacks(...path, "ability")) {
      report.add(path, `A new skill needs its key ability, as in "ability": "wis".`);
    }
    newSkills[id] = { ability: ability ?? "int" };
  }

  // Every new name is known before any is looked up, so the order of the file does not matter.
  const merges = Object.entries(file.merge ?? {}).map(([name, olds]) => {
    return { name, olds, to: newIds.get(squash(name)) ?? destination(name, ["merge", name]) };
  });
  const renames = Object.entries(file.rename ?? {}).map(([old, name]) => {
    return { old, name, to: destination(name, ["rename", old]) };
  });
  const find = (name: string, path: Path): string | undefined => newIds.get(squash(name)) ?? targets.skill(name, path);
  const moves = new Map<string, Move>();
  const formerNames: (Move & { former: string })[] = [];

  function move(id: string | undefined, to: string | undefined, path: Path): void {
    if (!id || !to || id === to) return;
    const earlier = moves.get(id)?.to ?? to;
    const gone = [id, to].find((each) => removeSkills.includes(each));
    const former = findOld(to);
    if (gone) report.add(path, isGone(nameOf(gone)));
    else if (earlier !== to)
      report.add(path, `${nameOf(id)} already becomes ${nameOf(earlier)}, and can become only one skill.`);
    else {
      moves.set(id, { to, path });
      if (former && former !== to) formerNames.push({ former, to, path });
    }
  }

  for (const { name, olds, to } of merges) {
    const path = ["merge", name];
    const ids = olds.map((old, index) => find(old, [...path, index]));
    if (!report.lacks(...path) && ids.every((id) => id === to)) {
      report.add(path, `${quote(name)} takes over no other skill. List those that it replaces.`);
    }
    for (const [index, id] of ids.entries()) move(id, to, [...path, index]);
  }
  for (const { old, name, to } of renames) {
    const path = ["rename", old];
    const id = find(old, path);
    if (id && id === to) skillNames[id] = name;
    else if (id && to && base.rules.skillIds.includes(to)) {
      report.add(
        path,
        `${nameOf(to)} is already a skill. To join the two, write "merge": { "${nameOf(to)}": ["${nameOf(id)}"] }.`,
      );
    } else move(id, to, path);
  }

  const ends = settleMoves(moves, nameOf, report);
  for (const { former, to, path } of formerNames) {
    if ((ends.get(former) ?? former) !== (ends.get(to) ?? to)) {
      report.add(path, `${nameOf(to)} is already a name of ${nameOf(former)}. Pick another name.`);
    }
  }
  return { merge: mergeLists(moves, ends), skillNames, removeSkills, newSkills };
}
