import { InputError } from "@skillwright/core";
import { readActorField } from "@skillwright/core/internal";
import type { Participant } from "@skillwright/core/scenes";
import type { Ability } from "../check/ability.ts";
import { withWidgetChips } from "../chips/check-chips.ts";
import { noteError } from "../form/entries.ts";
import type { SceneForm } from "./scene-element.ts";
import type { Asked } from "./scene-fields.ts";

const EXAMPLE = "Mira 16, Tor 12, Wren 8";

/** Those who make an ability check, each with a score. */
export function askScores(form: SceneForm, name: string, label: string, ability: Ability): Asked<Participant[]> {
  const text = String(form.entries.get(name)?.value ?? EXAMPLE);
  const readOne = (item: string): Participant => {
    const words = item.trim().split(/\s+/);
    const score = words.pop() ?? "";
    if (words.length === 0 || !/^\d+$/.test(score))
      throw new InputError(name, item.trim(), `names with ${form.skill.name} scores, such as "${EXAMPLE}"`);
    const abilities = readActorField("abilities", `${ability} ${score}`) as Record<string, number>;
    return { actor: withWidgetChips(form, { name: words.join(" "), abilities }) };
  };
  const items = text.split(/[,;\n]/).filter((item) => item.trim());
  const people = noteError(form.entries, form.errors, name, () => (items.length > 0 ? items : [""]).map(readOne));
  return {
    value: people ?? [],
    fields: [{ name, label: `${label}, with ${form.skill.name} scores`, kind: "text", value: text }],
  };
}
