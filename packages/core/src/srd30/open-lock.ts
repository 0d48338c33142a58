import { needsTools } from "../common/helpers/thieves-tools.ts";
import { openLock } from "../common/open-lock.ts";
import { defineSkill } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

export const { skill, open } = defineSkill(
  rules,
  { id: "open-lock", ability: "dex", trainedOnly: true, everyTask: needsTools("3.0 SRD, Open Lock") },
  { open: openLock },
);
