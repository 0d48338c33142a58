import { type ActorFact, describeActor, type InputDescription } from "@skillwright/core";
import { ABILITY_SKILL } from "@skillwright/core/internal";
import { html } from "lit";
import type { CheckView } from "../check/view.ts";
import { addChipButton } from "../chips/check-chips.ts";
import { type Field, inputField, namesOf } from "../form/field.ts";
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
function buildButton(view: CheckView): unknown {
  if (view.isLocked("bonus") || view.party.chosen || view.skill.id === ABILITY_SKILL) return "";
  const hasTotal = view.actor.bonus !== undefined;
  const toggle = (): void => view.enter({ bonus: hasTotal ? "" : (view.attempt?.bonus.total ?? 0) });
  return html`<button part="button" @click=${toggle}>${hasTotal ? "Build the bonus from ranks" : "Type the bonus instead"}</button>`;
}

/** What a widget about a check asks for. */
export interface CheckFields {
  readonly onCard: readonly Field[];
  /** The inputs that a reader can turn. Options has those that the card leaves out. */
  readonly inputs: readonly InputDescription[];
  /** One character acts, and can be built in Options. */
  readonly hasCharacter: boolean;
}

function situationFields(view: CheckView, { onCard, inputs }: CheckFields): Field[] {
  const shown = namesOf(onCard);
  return inputs.filter(({ name }) => !shown.includes(name)).map((input) => situationField(view, input));
}

function characterFields(view: CheckView, { onCard }: CheckFields): Field[] {
  const shown = namesOf(onCard);
  const hasTotal = view.actor.bonus !== undefined;
  return describeActor(view.task, view.attempt?.inputs.specialty?.toString())
    .filter(({ name, inTotal }) => !(hasTotal && inTotal) && !shown.includes(name))
    .map((fact) => factField(view, fact));
}

export const optionFields = (view: CheckView, fields: CheckFields): Field[] => [
  ...situationFields(view, fields),
  ...(fields.hasCharacter ? characterFields(view, fields) : []),
];

const characterGroup = (view: CheckView, fields: CheckFields): unknown =>
  html`<fieldset><legend>Character</legend><div class="stack">${buildButton(view)}${fieldGrid(view, characterFields(view, fields), IN_PANEL)}</div></fieldset>`;

function options(view: CheckView, fields: CheckFields): unknown {
  const situation = situationFields(view, fields);
  return html`
    ${fields.hasCharacter ? addChipButton(view) : ""}
    ${situation.length > 0 ? html`<fieldset><legend>Situation</legend>${fieldGrid(view, situation, IN_PANEL)}</fieldset>` : ""}
    ${fields.hasCharacter ? characterGroup(view, fields) : ""}`;
}

/** The inputs that the card leaves out, and the facts that make up a character. */
export const optionsPanel = (view: CheckView, fields: CheckFields): Panel => ({
  part: "options",
  title: "Options",
  content: () => options(view, fields),
});
