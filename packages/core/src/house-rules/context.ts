import type { Patches } from "./patches.ts";
import type { Report } from "./report.ts";
import type { Targets } from "./targets.ts";

/** What each part of the compiler works with. */
export interface Context {
  /** The file's name. */
  readonly source: string;
  readonly report: Report;
  readonly targets: Targets;
  readonly patches: Patches;
}
