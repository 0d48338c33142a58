import { MODIFIER_RANGE } from "../engine/inputs.ts";
import { fitsRange } from "../engine/require.ts";
import { oneLine } from "../reading/pieces.ts";
import type { FeatureFinding } from "./findings.ts";
import { anyOf, type Reading } from "./reading.ts";

const FEATURES: readonly FeatureFinding["id"][] = ["bardic-knowledge", "wild-empathy"];
const FEATURE_NAME = new RegExp(`^${anyOf(FEATURES)}\\b`, "i");

export const namesFeature = (name: string): boolean => FEATURE_NAME.test(name);

/** Finds "bardic knowledge +11" and its like, under whatever label they stand. One that the ruleset cannot use is a note. */
export function readFeatures(text: string, { ruleset, totals, findings, notes }: Reading): void {
  for (const id of FEATURES) {
    const figure = String.raw`[\s:=(]{0,3}(?:1?d20 ?)?([+-] ?\d{1,3}|\d{1,3}(?!\s?[/a-z]))(?!\d)\)?`;
    const found = new RegExp(String.raw`\b${anyOf([id])}(?:\s\(\w{2,3}\))?(?:\scheck)?${figure}`, "i").exec(text);
    if (!found?.[1]) continue;
    const printed = oneLine(found[0].includes("(") ? found[0] : found[0].replace(")", ""));
    const total = Number(found[1].replace(" ", "")) + 0;
    findings.push({ kind: "feature", text: printed, id, total });
    if (ruleset.rules.classChecks?.includes(id) && fitsRange(total, MODIFIER_RANGE)) totals.set(id, total);
    else notes.add(printed);
  }
}
