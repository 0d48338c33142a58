import * as wages from "../common/helpers/wages.ts";
import { PROFESSION } from "../common/profession.ts";
import { defineSkill } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

export const { skill, earn } = defineSkill(rules, PROFESSION, { earn: wages.earn });
