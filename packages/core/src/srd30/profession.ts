import { PROFESSION } from "../common/professions.ts";
import * as wages from "../common/wages.ts";
import { defineSkill } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

export const { skill, earn } = defineSkill(rules, PROFESSION, { earn: wages.earn });
