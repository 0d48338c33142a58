// The feats, races and skills under which a file lists bonuses.
import { SKILL_FEATS } from "../character/unknown-names.ts";
import { quote } from "../engine/input-error.ts";
import { own, toId } from "../engine/names.ts";
import type { Race, Rules } from "../engine/rules.ts";
import type { LayerHeader } from "../layers/layer.ts";
import { compileGift, type Giver } from "./bonuses.ts";
import type { Context } from "./context.ts";
import type { Gift, HouseRulesFile, Table } from "./format.ts";
import { emptyTable, finderOf, newId, squash } from "./names.ts";
import type { Path } from "./problem.ts";
import type { Report } from "./report.ts";
import { splitTask } from "./targets.ts";

const USUAL_RACE: Race = { size: "medium", speed: 30 };

interface Listing {
  readonly giver: Giver;
  readonly gifts: Table<Gift>;
  readonly path: Path;
}

/**
 * The file's feats and races. One under "newFeats" or "newRaces" may be known already,
 * so that a file still loads when a later version learns the name.
 */
export function readGivers(
  file: HouseRulesFile,
  rules: Rules,
  report: Report,
): { header: Pick<LayerHeader, "newFeats" | "races">; listings: Listing[] } {
  const known = { feat: rules.feats, race: Object.keys(rules.races) };
  const find = { feat: finderOf(known.feat, String), race: finderOf(known.race, String) };
  const newFeats: string[] = [];
  const races = emptyTable<Race>();
  const listings: Listing[] = [];

  function identify(kind: "feat" | "race", name: string, path: Path, isNew: boolean): Giver | undefined {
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
    for (const [name, gifts] of Object.entries(file[key] ?? {})) {
      const giver = identify("feat", name, [key, name], key === "newFeats");
      if (giver?.label) newFeats.push(giver.id);
      if (giver) listings.push({ giver, gifts, path: [key, name] });
    }
  }
  for (const key of ["races", "newRaces"] as const) {
    for (const [name, { size, speed, ...gifts }] of Object.entries(file[key] ?? {})) {
      const giver = identify("race", name, [key, name], key === "newRaces");
      if (!giver) continue;
      const old = own(rules.races, giver.id);
      if (size || speed || !old)
        races[giver.id] = { ...(old ?? USUAL_RACE), ...(size && { size }), ...(speed && { speed }) };
      listings.push({ giver, gifts: gifts as Table<Gift>, path: [key, name] });
    }
  }
  return { header: { newFeats, races }, listings };
}

export function compileGivers(listings: readonly Listing[], synergies: Table<Table<Gift>>, context: Context): void {
  const fromSkills = Object.entries(synergies).flatMap(([name, gifts]): Listing[] => {
    const path = ["synergies", name];
    const id = context.targets.specialty(name, path);
    return id ? [{ giver: { kind: "synergy", id }, gifts, path }] : [];
  });
  const namesTask = ([key]: [string, Gift]): number => Number(splitTask(key)[1] !== undefined);
  for (const { giver, gifts, path } of [...listings, ...fromSkills]) {
    // Skills go first, so that a bonus can be taken from a skill and given back to some of its tasks.
    for (const [key, gift] of Object.entries(gifts).sort((a, b) => namesTask(a) - namesTask(b))) {
      compileGift(giver, key, gift, [...path, key], context);
    }
  }
}
