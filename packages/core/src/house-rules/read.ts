// House rules without any ruleset of their own, so that a page loads only the one that a file extends.
import { InputError } from "../engine/input-error.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import type { LayeredRuleset } from "../layers/layer.ts";
import type { BaseId } from "./base-ids.ts";
import { compile } from "./compile.ts";
import { FORMAT, type HouseRulesFile, houseRulesFile } from "./format.ts";
import { squash } from "./names.ts";
import { readShape } from "./shape.ts";
import { parseFile } from "./syntax.ts";

export type { LayeredRuleset } from "../layers/layer.ts";
export type { BaseId } from "./base-ids.ts";
export { listDifferences } from "./differences.ts";
export { HouseRulesError, type Problem } from "./problem.ts";

/** A file that has been read, and not yet held against its base. */
export interface HouseRules {
  /** The id of the ruleset that `applyTo` needs. */
  readonly extends: BaseId;
  /** A new ruleset. Throws a HouseRulesError with every mistake in the file, and never changes `base`. */
  applyTo(base: Ruleset): LayeredRuleset;
}

/**
 * Reads a file's text, or the object parsed from it. Throws a HouseRulesError only where the file's base cannot be
 * learnt: other mistakes wait for `applyTo`, so that they all come at once.
 */
export function readHouseRules(source: string | object): HouseRules {
  const { root, report } = parseFile(source);
  report.locate([], { offset: root.offset, length: 1 });

  // A newer format may hold anything, so the rest of it is not judged.
  const stated = root.children?.find(({ children }) => squash(String(children?.[0]?.value)) === "format");
  const format = Number(stated?.children?.[1]?.value);
  if (Number.isInteger(format) && format > FORMAT) {
    const message = `This file is in format ${format}, and this Skillwright reads format ${FORMAT}. Update Skillwright.`;
    report.add(["format"], message, undefined, stated);
    throw report.toError();
  }

  const file = readShape(houseRulesFile, root, [], report) as HouseRulesFile | undefined;
  if (!file?.extends) throw report.toError();
  return {
    extends: file.extends,
    applyTo(base) {
      if (base?.id !== file.extends) {
        throw new InputError("base", base?.id ?? base, `the ruleset "${file.extends}", which the file extends`);
      }
      return compile(file, base, report.copy());
    },
  };
}
