// The feats, races and skills under which a file lists bonuses.
import { SKILL_FEATS } from "../character/unknown-names.ts";
import { quote } from "../engine/input-error.ts";
import { own, toId } from "../engine/names.ts";
import type { Race, Rules } from "../engine/rules.ts";
import type { LayerHeader } from "../layers/layer.ts";
import { type BonusSource, compileBonus } from "./bonuses.ts";
import type { Context } from "./context.ts";
import type { BonusEntry, HouseRulesFile, Table } from "./format.ts";
import { emptyTable, finderOf, newId, squash } from "./names.ts";
import type { Path } from "./problem.ts";
import type { Report } from "./report.ts";
import { splitTask } from "./targets.ts";

const USUAL_RACE: Race = { size: "medium", speed: 30 };

interface BonusList {
  readonly source: BonusSource;
  readonly bonuses: Table<BonusEntry>;
  readonly path: Path;
}

/**
 * The file's feats and races. One under "newFeats" or "newRaces" may be known already,
 * so that a file still loads when a later version learns the name.
 */
export function readFeatsAndRaces(
  file: HouseRulesFile,
  rules: Rules,
  report: Report,
): { header: Pick<LayerHeader, "newFeats" | "races">; bonusLists: BonusList[] } {
  const known = { feat: rules.feats, race: Object.keys(rules.races) };
  const find = { feat: finderOf(known.feat, String), race: finderOf(known.race, String) };
  const newFeats: string[] = [];
  const races = emptyTable<Race>();
  const bonusLists: BonusList[] = [];

  function identify(kind: "feat" | "race", name: string, path: Path, isNew: boolean): BonusSource | undefined {
    const id = find[kind](name);
    if (id) return { kind, id };
    if (kind === "feat" && SKILL_FEATS.some((feat) => squash(name).startsWith(squash(feat)))) {
      return report.add(
        path,
        `${quote(name)} is taken for one skill at a time. Skill Focus is the term "feat-skill-focus" in each skill's "bonus".`,
      );
    }
    const advice = `To add it, put it under "${kind === "feat" ? "newFeats" : "newRaces"}".`;
    if (!isNew)
      return void report.unknown(path, name, `a ${kind} that helps a skill in these rules`, () => known[kind], advice);
    // A character's feats and race are read with any brackets, as in "Elf (wood)".
    if (newId(name)) return { kind, id: toId(name), label: name };
    return report.add(path, `${quote(name)} cannot name a ${kind}. Use words.`);
  }

  for (const key of ["feats", "newFeats"] as const) {
    for (const [name, bonuses] of Object.entries(file[key] ?? {})) {
      const source = identify("feat", name, [key, name], key === "newFeats");
      if (source?.label) newFeats.push(source.id);
      if (source) bonusLists.push({ source, bonuses, path: [key, name] });
    }
  }
  for (const key of ["races", "newRaces"] as const) {
    for (const [name, { size, speed, ...bonuses }] of Object.entries(file[key] ?? {})) {
      const source = identify("race", name, [key, name], key === "newRaces");
      if (!source) continue;
      const old = own(rules.races, source.id);
      if (size || speed || !old)
        races[source.id] = { ...(old ?? USUAL_RACE), ...(size && { size }), ...(speed && { speed }) };
      bonusLists.push({ source, bonuses: bonuses as Table<BonusEntry>, path: [key, name] });
    }
  }
  return { header: { newFeats, races }, bonusLists };
}

export function compileBonusLists(
  bonusLists: readonly BonusList[],
  synergies: Table<Table<BonusEntry>>,
  context: Context,
): void {
  const fromSkills = Object.entries(synergies).flatMap(([name, bonuses]): BonusList[] => {
    const path = ["synergies", name];
    const id = context.targets.specialty(name, path);
    return id ? [{ source: { kind: "synergy", id }, bonuses, path }] : [];
  });
  const namesTask = ([key]: [string, BonusEntry]): number => Number(splitTask(key)[1] !== undefined);
  for (const { source, bonuses, path } of [...bonusLists, ...fromSkills]) {
    // Skills go first, so that a bonus can be taken from a skill and given back to some of its tasks.
    for (const [key, bonus] of Object.entries(bonuses).sort((a, b) => namesTask(a) - namesTask(b))) {
      compileBonus(source, key, bonus, [...path, key], context);
    }
  }
}
