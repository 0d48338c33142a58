import { type ActorFact, describeActor, type InputDescription } from "@skillwright/core";
import { ABILITY_SKILL } from "@skillwright/core/internal";
import { html } from "lit";
import type { CheckView } from "../check/view.ts";
import { addChipButton } from "../chips/check-chips.ts";
import { type Field, inputField } from "../form/field.ts";
import type { Panel } from "./card.ts";
import { featField } from "./check-fields.ts";
import { fieldGrid } from "./fields.ts";

// Their errors already stand under the headline, where they are seen with this panel closed.
const IN_PANEL = { repeatsErrors: true };

function situationField(view: CheckView, input: InputDescription): Field {
  // Until the reader says, the opponent is the other kind of character from the actor.
  if (input.name === "opponentNpc") return { ...input, default: !view.actor.npc };
  return inputField({ ...input, main: false });
}

function factField(view: CheckView, fact: ActorFact): Field {
  const [list = "", key] = fact.name.split(".");
  if (list === "feats" && key) return featField(view, key, fact.label);
  const table = view.values[list] as Readonly<Record<string, unknown>> | undefined;
  if (list === "classes") {
    const levels = Object.entries(table ?? {}).map((pair) => pair.join(" "));
    return { ...fact, value: levels.join(", ") };
  }
  return key && !view.errors.has(fact.name) ? { ...fact, value: table?.[key] } : fact;
}

/** One button for both ways, so that it keeps the focus. */
function buildButton(view: CheckView, hasTotal: boolean): unknown {
  if (view.isLocked("bonus") || view.party.chosen || view.skill.id === ABILITY_SKILL) return "";
  const toggle = (): void => view.enter({ bonus: hasTotal ? "" : (view.attempt?.bonus.total ?? 0) });
  return html`<button part="button" @click=${toggle}>${hasTotal ? "Build the bonus from ranks" : "Type the bonus instead"}</button>`;
}

function characterGroup(view: CheckView, shown: readonly string[]): unknown {
  const hasTotal = view.actor.bonus !== undefined;
  const specialty = view.attempt?.inputs.specialty?.toString();
  const facts = describeActor(view.task, specialty).filter(
    ({ name, inTotal }) => !(hasTotal && inTotal) && !shown.includes(name),
  );
  const fields = facts.map((fact) => factField(view, fact));
  return html`<fieldset><legend>Character</legend><div class="stack">${buildButton(view, hasTotal)}${fieldGrid(view, fields, IN_PANEL)}</div></fieldset>`;
}

interface Options {
  readonly inputs: readonly InputDescription[];
  /** The fields that the card itself has. */
  readonly shown: readonly string[];
  /** One character acts, and can be built here. */
  readonly hasCharacter: boolean;
}

function options(view: CheckView, { inputs, shown, hasCharacter }: Options): unknown {
  const fields = inputs.filter(({ name }) => !shown.includes(name)).map((input) => situationField(view, input));
  return html`
    ${hasCharacter ? addChipButton(view) : ""}
    ${fields.length > 0 ? html`<fieldset><legend>Situation</legend>${fieldGrid(view, fields, IN_PANEL)}</fieldset>` : ""}
    ${hasCharacter ? characterGroup(view, shown) : ""}`;
}

/** The inputs that the card leaves out, and the facts that make up a character. */
export const optionsPanel = (view: CheckView, given: Options): Panel => ({
  part: "options",
  title: "Options",
  content: () => options(view, given),
});
