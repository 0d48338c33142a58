import type { Design } from "../../base/view.ts";
import { dcTable } from "../skill-dc-table/dc-table.ts";
import { NO_ONE, SkillDcTable } from "../skill-dc-table/skill-dc-table.ts";

/** What each kind of jump needs to clear one distance, which starts at 5 ft. */
export class JumpDcTable extends SkillDcTable {
  static override design: Design = {
    skill: "jump",
    example: NO_ONE,
    draw(view) {
      const given = view.entries.get("distanceFeet");
      if (!given?.text?.trim() && given?.value === undefined) view.entries.set("distanceFeet", { ...given, value: 5 });
      return dcTable(view);
    },
  };
}
