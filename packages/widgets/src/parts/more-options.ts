import { describeActor, type InputDescription } from "@skillwright/core";
import { html, type TemplateResult } from "lit";
import type { View } from "../base/view.ts";
import { featField } from "./feat-field.ts";
import { type Field, field } from "./field.ts";
import { panelBody } from "./panel-styles.ts";

const group = (legend: string, fields: readonly unknown[]): unknown =>
  fields.length > 0 ? html`<fieldset><legend>${legend}</legend><div class="fields">${fields}</div></fieldset>` : "";

function asField(view: View, input: InputDescription): Field {
  // Until the reader says, the opponent is the other kind of character from the actor.
  if (input.name === "opponentNpc") return { ...input, default: !view.actor.npc };
  return { ...input, main: false, ...(input.kind === "choice" && input.open && { kind: "text" }) };
}

function characterFields(view: View): unknown[] {
  const { actor, task } = view;
  const hasTotal = view.attempt?.actor.bonus !== undefined || actor.bonus !== undefined;
  const specialty = view.attempt?.inputs.specialty as string | undefined;
  const facts = describeActor(task, specialty).filter(
    ({ name, inTotal }) => !(hasTotal && inTotal) && !view.drawn.has(name),
  );
  const fields = facts.map((fact) => {
    const [list = "", key = ""] = fact.name.split(".");
    if (list === "feats") return featField(view, key, fact.label);
    const value = (actor[list as "ranks"] as Readonly<Record<string, unknown>> | undefined)?.[key];
    if (fact.name === "classes") {
      const text = Object.entries(actor.classes ?? {}).map((pair) => pair.join(" "));
      return field(view, { ...fact, value: text.join(", ") });
    }
    const set = (next: unknown): void => view.enter({ [fact.name]: { value: next === "" ? undefined : next } });
    return field(view, { ...fact, set, ...(key && { value }) });
  });
  const build = (): void => view.enter({ bonus: { text: "" } });
  const offer = hasTotal && !view.isLocked("bonus");
  return offer
    ? [html`<button class="wide" part="button" @click=${build}>Build the bonus from ranks instead</button>`, ...fields]
    : fields;
}

/** The inputs that the short form leaves out, and the facts that make up a character. */
export function moreOptions(view: View, inputs: readonly InputDescription[], first?: unknown): TemplateResult {
  const rest = inputs.filter(({ name }) => !view.drawn.has(name));
  // Their errors already stand under the headline, where they are seen with this panel closed.
  const inPanel = { ...view, drawn: new Set(view.drawn) };
  return panelBody(view, [
    first || "",
    group(
      "Situation",
      rest.map((input) => field(inPanel, asField(view, input))),
    ),
    group("Character", characterFields(inPanel)),
  ]);
}
