// What a task declares once a file has given it results of its own.

import { settle } from "../engine/rule.ts";
import type { Outcomes, Task, Tier } from "../engine/task.ts";
import type { MarginResult } from "../layers/layer.ts";

/** With fewer kinds of success than this, a table of DCs keeps one row for the task. */
const FEWEST_TIERS = 3;

function labelOf({ success, by }: Pick<MarginResult, "success" | "by">): string {
  const verb = success ? "Succeeds" : "Fails";
  return by ? `${verb} by ${by}+` : verb;
}

const successesOf = (results: readonly MarginResult[]): MarginResult[] =>
  results.filter(({ success }) => success).sort((a, b) => a.by - b.by);

/** The task's own outcomes stay between the file's failures and successes, as they stand wherever no result fits. */
export function outcomesWith(results: readonly MarginResult[], { outcomes }: Task): Outcomes {
  const failures = results.filter(({ success }) => !success).sort((a, b) => b.by - a.by);
  const labelled = (some: readonly MarginResult[]): Outcomes =>
    Object.fromEntries(some.map((result) => [result.id, labelOf(result)]));
  // A spread keeps the first place of a key and its last label.
  return { ...labelled(failures), ...outcomes, ...labelled(failures), ...labelled(successesOf(results)) };
}

/** The file's successes, after whichever of the task's own tiers begin below them. */
export function tiersWith(results: readonly MarginResult[], task: Task): Task["tiers"] {
  const added = successesOf(results).map(({ text, by }): Tier => ({ label: text, margin: by }));
  const [lowest] = added;
  if (!lowest) return task.tiers;
  const plain: Tier = { label: task.outcomes.success ?? labelOf({ success: true, by: 0 }), margin: 0 };
  return (setup) => {
    const own = settle(task.tiers ?? [plain], setup);
    const tiers = [...own.filter(({ margin }) => margin < lowest.margin), ...added];
    return tiers.length >= FEWEST_TIERS ? tiers : [];
  };
}
