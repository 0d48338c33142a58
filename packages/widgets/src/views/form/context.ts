// What a view is worked out from, besides the rules.
import type { Units } from "@skillwright/core";
import type { RulesetId } from "@skillwright/core/internal";
import { camelCase } from "../../base/names.ts";
import type { Party } from "../../party/format.ts";
import type { Stored } from "../../stores/stores.ts";
import { type Entries, type Entry, textOf } from "./entries.ts";
import type { Reader } from "./reader.ts";

/** What the widget's tag says. */
export interface Page {
  /** Its attributes and properties. */
  readonly entries: Entries;
  /** The entries that the tag always takes, in camel case. */
  readonly entryNames: readonly string[];
  /** The skill that the tag is named for. */
  readonly skillId?: string | undefined;
}

/** Wherever they came from: the tag, the page around it, or the party. */
export interface Settings {
  readonly units: Units;
  readonly layout: "card" | "line";
  /** The ruleset in use, or the one that its house rules extend. */
  readonly rulesetId: RulesetId | undefined;
  /** Where the page keeps the house rules in use. */
  readonly houseRules?: string | undefined;
  /** What is amiss with them, although they loaded. */
  readonly warning?: string | undefined;
  readonly isRulesetBorrowed?: boolean;
}

/** The party that the page's author gives. */
export interface PageParty {
  readonly isLoading?: boolean;
  readonly party?: Party | undefined;
  readonly error?: Error | undefined;
  /** What is amiss with it, although it loaded. */
  readonly warning?: string | undefined;
}

/** Enough to tell which rules to load. */
export interface Given<State extends Reader = Reader> {
  readonly page: Page;
  readonly reader: State;
}

export interface Context<State extends Reader = Reader> extends Given<State> {
  readonly settings: Settings;
  readonly stored: Stored;
  readonly pageParty: PageParty;
}

/** The reader's entries lie over the page's, until the page speaks again. */
export const entryOf = ({ page, reader }: Given, name: string): Entry | undefined =>
  reader.entries.get(name) ?? page.entries.get(name);

/** The names in the page's `locked`. */
export function lockedNames({ entries }: Page): string[] {
  const words = textOf(entries.get("locked")).match(/[^\s,]+/g) ?? [];
  return words.map((word) => camelCase(word.replace(/([a-z])([A-Z])/g, "$1-$2").toLowerCase()));
}
