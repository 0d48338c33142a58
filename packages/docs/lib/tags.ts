// The widgets' tags, from their manifest.
import { readFileSync } from "node:fs";
import { RULESETS } from "./rulesets.ts";

export interface Named {
  readonly name: string;
  readonly description: string;
}

export interface Typed extends Named {
  readonly type: { readonly text: string };
}

interface Declaration extends Named {
  readonly tagName: string;
  readonly attributes: readonly (Typed & { readonly fieldName: string })[];
  readonly events: readonly Typed[];
  readonly cssParts: readonly Named[];
  readonly cssProperties: readonly Named[];
  readonly slots: readonly Named[];
  readonly demos?: readonly { readonly description: string }[];
}

export interface Tag extends Declaration {
  /** Markup that shows it at work. */
  readonly demo: string;
  /** The one skill that it is for, if any. */
  readonly skillId: string | undefined;
}

const manifest: { modules: { declarations?: Declaration[] }[] } = JSON.parse(
  readFileSync(new URL("../../widgets/custom-elements.json", import.meta.url), "utf8"),
);

const GENERAL_DEMOS: Readonly<Record<string, string>> = {
  "skill-check": '<skill-check skill="climb" bonus="6"></skill-check>',
  "skill-dc-table": '<skill-dc-table skill="open-lock"></skill-dc-table>',
};

const skillIds = new Set(RULESETS.flatMap(({ skills }) => skills.map(({ id }) => id)));

export const TAGS: readonly Tag[] = manifest.modules
  .flatMap(({ declarations = [] }) => declarations.filter(({ tagName }) => tagName))
  .map((declaration) => {
    const { tagName, demos } = declaration;
    const stem = tagName.replace(/-(calculator|dc-table|table)$/, "");
    const demo = demos?.[0]?.description ?? GENERAL_DEMOS[tagName] ?? `<${tagName}></${tagName}>`;
    return { ...declaration, demo, skillId: skillIds.has(stem) ? stem : undefined };
  });

export function tagNamed(name: string): Tag {
  const tag = TAGS.find(({ tagName }) => tagName === name);
  if (!tag) throw new Error(`The manifest has no <${name}>.`);
  return tag;
}
