interface RulesetEntry {
  readonly id: string;
  readonly name: string;
  /** What `@skillwright/core/<id>` exports it as. */
  readonly exportName: string;
  /** Its file under `src`, without the extension. */
  readonly module: string;
  /** The edition that it changes. An edition has none. */
  readonly base?: string;
  /** The same rules on the later edition, which has the entries that the 3.0 text lacks. */
  readonly later?: string;
}

/** @internal */
const ENTRIES = [
  { id: "srd30", name: "3.0 SRD", exportName: "srd30", module: "srd30/index", later: "srd35" },
  { id: "srd35", name: "3.5 SRD", exportName: "srd35", module: "srd35/index" },
  { id: "known-lands", name: "Known Lands", exportName: "knownLands", module: "known-lands/index", base: "srd35" },
  {
    id: "known-lands-30",
    name: "Known Lands over 3.0",
    exportName: "knownLands30",
    module: "known-lands/over-30",
    base: "srd30",
    later: "known-lands",
  },
] as const satisfies readonly RulesetEntry[];

/** The id of a built-in ruleset. */
export type RulesetId = (typeof ENTRIES)[number]["id"];

/** The built-in rulesets. The list loads none of them. */
export const RULESETS: readonly (RulesetEntry & {
  readonly id: RulesetId;
  readonly base?: RulesetId;
  readonly later?: RulesetId;
})[] = ENTRIES;

export const RULESET_IDS: readonly RulesetId[] = RULESETS.map(({ id }) => id);
