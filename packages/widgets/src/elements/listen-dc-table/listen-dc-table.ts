import type { Task } from "@skillwright/core";
import { type DcRow, farthestOnTen } from "@skillwright/core/internal";
import type { CheckView } from "../../check/view.ts";
import { SkillDcTable } from "../skill-dc-table/skill-dc-table.ts";
import type { TableWords } from "../skill-dc-table/table.ts";

function earshot(row: DcRow): string {
  const feet = farthestOnTen(row, "distanceFeet");
  return feet === undefined ? "—" : `${feet} ft`;
}

/** The DC of each sound, as distance, doors and walls change it. */
export class ListenDcTable extends SkillDcTable {
  protected override readonly tableWords: TableWords = {
    heading: "Sound",
    made: "Heard",
    missed: "Not heard",
    tally: (heard, all) => `Hears ${heard} of the ${all} sounds.`,
    column: { heading: "Range on a 10", cell: earshot },
  };

  protected override tasksInTable({ skill }: CheckView): readonly Task[] {
    return skill.tasks.filter(({ id }) => id === "listen.hear");
  }
}
