import * as wages from "../common/helpers/wages.ts";
import { PROFESSION } from "../common/profession.ts";
import { defineSkill } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

const SIEGE_CHECKS = {
  name: "Checks for a siege engineer",
  columns: ["Task", "DC"],
  rows: [
    ["Latch a catapult's arm", "15"],
    ["Load a catapult", "15"],
  ],
};

export const { skill, earn } = defineSkill(rules, { ...PROFESSION, references: [SIEGE_CHECKS] }, { earn: wages.earn });
