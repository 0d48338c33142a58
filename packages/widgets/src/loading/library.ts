// Where the widgets' modules come from. Each build fills this in: by `import()`, or by fetching the autoloader's parts.
import type { Ruleset, Skill } from "@skillwright/core";
import { RULESETS, type RulesetId } from "@skillwright/core/internal";
import { LoadError, PageError } from "../base/errors.ts";
import type * as PartyFile from "../party/file.ts";
import { loadOnce } from "./load-once.ts";

type Loader = () => Promise<unknown>;

/** Gives the loader for a key such as "srd30/jump", "srd30" or "house-rules", if it has one. */
type LoaderSource = (key: string) => Loader | undefined;

const sources: LoaderSource[] = [];

export function addLoaderSource(source: LoaderSource): void {
  sources.push(source);
}

export const addLoaders = (loaders: Readonly<Record<string, Loader>>): void => addLoaderSource((key) => loaders[key]);

export function loadModule<Module>(key: string): Promise<Module> {
  return loadOnce(key, async () => {
    const loader = sources.map((source) => source(key)).find(Boolean);
    // Every tag brings its own skill's loaders, so only what house rules need can be missing.
    if (!loader) throw new PageError('House rules need one more import: "@skillwright/widgets/house-rules".');
    try {
      return (await loader()) as Module;
    } catch (cause) {
      throw new LoadError("Part of this widget did not load.", { cause });
    }
  });
}

export const loadSkill = async (rulesetId: RulesetId, skillId: string): Promise<Skill> =>
  (await loadModule<{ skill: Skill }>(`${rulesetId}/${skillId}`)).skill;

export async function loadRuleset(rulesetId: string): Promise<Ruleset> {
  const module = await loadModule<Readonly<Record<string, Ruleset>>>(rulesetId);
  return module[RULESETS.find(({ id }) => id === rulesetId)?.exportName ?? ""] as Ruleset;
}

export const loadPartyReader = (): Promise<typeof PartyFile> => loadModule("party-file");
