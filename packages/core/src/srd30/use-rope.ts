import * as knots from "../common/use-rope.ts";
import { DM_SETS_TIME, defineSkill, task } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

export const { skill, tie, splice, bind } = defineSkill(
  rules,
  {
    id: "use-rope",
    ability: "dex",
    everyTask: knots.goodRope,
    gaps: ["The entry gives no time for tying a knot or binding someone."],
  },
  {
    tie: task({ ...knots.tying, time: DM_SETS_TIME }),
    splice: knots.splice,
    bind: knots.bind(rules.source, DM_SETS_TIME),
  },
);
