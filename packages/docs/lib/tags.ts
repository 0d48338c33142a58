import { readFileSync } from "node:fs";
import { RULESETS } from "./rulesets.ts";

const manifest = JSON.parse(readFileSync(new URL("../../widgets/custom-elements.json", import.meta.url), "utf8"));

const GENERAL_DEMOS = {
  "skill-check": '<skill-check skill="climb" bonus="6"></skill-check>',
  "skill-dc-table": '<skill-dc-table skill="open-lock"></skill-dc-table>',
};

const skillIds = new Set(RULESETS.flatMap(({ skills }) => skills.map(({ id }) => id)));

export const TAGS = manifest.modules
  .flatMap(({ declarations = [] }) => declarations.filter(({ tagName }) => tagName))
  .map((declaration) => {
    const { tagName, demos } = declaration;
    const stem = tagName.replace(/-(calculator|dc-table|table)$/, "");
    const demo = demos?.[0]?.description ?? GENERAL_DEMOS[tagName] ?? `<${tagName}></${tagName}>`;
    return { ...declaration, demo, skillId: skillIds.has(stem) ? stem : undefined };
  });

export const GENERAL_TAGS = TAGS.filter(({ skillId }) => !skillId);
