// What a popover has around the party's rows.
import type { CheckView } from "../../views/check/view.ts";
import type { PartyRoll } from "../../views/rolls/party-roll.ts";
import { rollButton } from "../parts/buttons.ts";
import type { FormActions, RowActions } from "../parts/live.ts";
import { breakdown, pickedBreakdown } from "./breakdown.ts";

export function rollForEveryone(view: CheckView & RowActions, roll: PartyRoll | undefined): unknown {
  const rollers = roll?.rows.filter(({ canRoll }) => canRoll) ?? [];
  if (!roll || rollers.length < 2 || view.isLocked("die")) return "";
  return rollButton(() => view.throwForAll(roll, "roll"), "Roll for everyone");
}

/** The breakdown of the row that the reader picks, or with no rows, of the view's own check. */
export function partyBreakdown(view: CheckView & FormActions, roll: PartyRoll | undefined): unknown {
  const checks = roll?.rows.map(({ label, shown }) => ({ label, attempt: shown.attempt })) ?? [];
  return checks.length > 0 ? pickedBreakdown(view, checks) : breakdown(view);
}
