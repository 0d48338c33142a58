import type { TemplateResult } from "lit";
import type { View } from "../base/view.ts";
import { field } from "./field.ts";

/** A tick box for one feat in the actor's list. */
export function featField(view: View, id: string, label: string): TemplateResult {
  const feats = view.actor.feats ?? [];
  const set = (on: unknown): void =>
    view.enter({ feats: { value: [...feats.filter((feat) => feat !== id), ...(on ? [id] : [])] } });
  return field(view, { name: `feats.${id}`, kind: "flag", label, value: feats.includes(id), set });
}
