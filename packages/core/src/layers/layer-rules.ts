import type { ClassTables } from "../engine/classes.ts";
import { own, splitSpecialty } from "../engine/names.ts";
import { type Rules, withClasses } from "../engine/rules.ts";
import type { LayerHeader } from "./layer.ts";

function layerClassTables({ classes = {} }: LayerHeader, base: ClassTables): ClassTables {
  const given = Object.entries(classes).map(([id, { skillPoints, classSkills }]) => [
    id,
    { ...own(base, id), skillPoints, skills: classSkills },
  ]);
  return { ...base, ...Object.fromEntries(given) };
}

/** The base's tables and switches, as a layer leaves them. */
export function layerRules(layer: LayerHeader, base: Rules): Rules {
  const { source, removeSkills = [] } = layer;
  const merges = Object.entries(layer.merge ?? {}).flatMap(([id, olds]) => olds.map((old) => [old, id] as const));
  const mergedInto = Object.fromEntries(merges);
  const follow = (id: string): string => {
    const [skill, specialty] = splitSpecialty(id);
    return (own(mergedInto, skill) ?? skill) + (specialty ? `:${specialty}` : "");
  };
  const isKept = (id: string): boolean => !removeSkills.includes(splitSpecialty(id)[0]);
  const skillIds = [...new Set([...base.skillIds, ...Object.keys(layer.newSkills ?? {})].map(follow))].filter(isKept);
  const aliases = [...Object.entries(base.aliases).map(([old, id]) => [old, follow(id)] as const), ...merges];
  const classes = Object.entries(layer.classes ?? {}).map(([id, given]) => [
    id,
    { ...own(base.classTraits, id), ...given },
  ]);
  return {
    ...base,
    id: layer.id,
    name: layer.name,
    skillIds: skillIds.sort(),
    aliases: Object.fromEntries(aliases.filter(([old, id]) => !skillIds.includes(old) && isKept(id))),
    skillNames: { ...base.skillNames, ...layer.skillNames },
    specialties: base.specialties.map(follow).filter(isKept),
    feats: [...base.feats, ...(layer.newFeats ?? [])],
    races: { ...base.races, ...layer.races },
    ...withClasses({ ...base.classTraits, ...Object.fromEntries(classes) }),
    classTables: layerClassTables(layer, base.classTables),
    ...(layer.playersRoll !== undefined && {
      playersRoll: layer.playersRoll ? `${source}, players roll all the dice` : undefined,
    }),
    ...(layer.saveScoreBase !== undefined && { saveScoreBase: { value: layer.saveScoreBase, cite: source } }),
    ...(layer.naturals && { naturals: { ...base.naturals, ...layer.naturals, cite: source } }),
  };
}
