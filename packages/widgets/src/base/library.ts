import type { Ruleset, Skill } from "@skillwright/core";
import { onDemand } from "./on-demand.ts";
import type { PartyHooks } from "./party-hooks.ts";

export const RULESET_IDS = ["srd30", "srd35", "known-lands", "known-lands-30"];

/** What a key such as "srd30/jump", or "srd30" for the whole ruleset, leads to. Empty where the ruleset lacks the skill. */
export interface Shelf {
  readonly skill?: Skill | undefined;
  readonly ruleset?: Ruleset | undefined;
  readonly rules?: Ruleset["rules"];
}

/** Gives undefined for a key that it does not cover. */
export type Source = (key: string) => Shelf | (() => Promise<Shelf>) | undefined;

const sources: Source[] = [];
const shelves = new Map<string, () => Shelf>();

/** Each build says where its rules come from: bundled in, or fetched when first used. */
export function addSource(source: Source): void {
  sources.push(source);
}

export function fromLibrary(key: string): Shelf {
  for (const source of shelves.has(key) ? [] : sources) {
    const found = source(key);
    if (found) shelves.set(key, typeof found === "function" ? onDemand(found) : () => found);
  }
  return shelves.get(key)?.() ?? {};
}

/** What only some builds and pages have. */
export const optional: {
  houseRuleset?: (element: Element, source: string, rulesetId?: string) => Ruleset | undefined;
  party?: PartyHooks;
} = {};
