import type { Skill } from "@skillwright/core";
import type { Answer } from "../form/answer.ts";
import type { Context } from "../form/context.ts";
import { type Form, plainForm } from "../form/form.ts";

export interface LanguagesView extends Form {
  readonly is: "languages";
  readonly skill: Skill;
  readonly answer: Answer;
}

export function languagesView(skill: Skill, context: Context): LanguagesView {
  const form = plainForm(context, {});
  const headline = { title: `${skill.references[0]?.rows.length} languages, and no check`, detail: `${skill.cite}.` };
  return { ...form, is: "languages", skill, answer: { headline: form.errors.size === 0 ? headline : undefined } };
}
