import type { InputValues } from "../../check/view.ts";
import type { Changes } from "../../form/entries.ts";
import { SkillDcTable } from "../skill-dc-table/skill-dc-table.ts";

/** What each kind of jump needs to clear one distance. */
export class JumpDcTable extends SkillDcTable {
  protected override readonly usualInputs: InputValues = { distanceFeet: 5 };

  /** Far enough that every kind of jump needs a roll. */
  protected override exampleInputs(): Changes {
    return { distanceFeet: 8 };
  }
}
