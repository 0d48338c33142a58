import { check } from "@skillwright/core";
import type { Design } from "../../base/view.ts";
import { dcTable, type TableTouches } from "../skill-dc-table/dc-table.ts";
import type { Row } from "../skill-dc-table/rows.ts";
import { NO_ONE, SkillDcTable } from "../skill-dc-table/skill-dc-table.ts";

/** The farthest whole foot at which taking 10 hears a sound, found by asking the rules and not by knowing them. */
function earshot({ attempt: { task, actor }, inputs }: Row): string {
  const hears = (distanceFeet: number): boolean => {
    const take = check(task, { ...inputs, distanceFeet }, actor).take(10);
    return !take.blocked && take.success === true;
  };
  const input = task.inputs.distanceFeet;
  if (input?.kind !== "number" || !hears(input.min)) return "—";
  let [near, far] = [input.min, input.max + 1];
  while (far - near > 1) {
    const middle = Math.floor((near + far) / 2);
    if (hears(middle)) near = middle;
    else far = middle;
  }
  return `${near} ft`;
}

const sounds: TableTouches = {
  task: "listen.hear",
  heading: "Sound",
  marks: ["Heard", "Not heard"],
  headline: (heard, all) => `Hears ${heard} of the ${all} sounds.`,
  column: { heading: "Range on a 10", cell: earshot },
};

/** The DC of each sound, as distance, doors and walls change it. */
export class ListenDcTable extends SkillDcTable {
  static override design: Design = { skill: "listen", example: NO_ONE, draw: (view) => dcTable(view, sounds) };
}
