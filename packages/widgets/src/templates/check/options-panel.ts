import { ABILITY_SKILL } from "@skillwright/core/internal";
import { html } from "lit";
import { type CheckFields, characterFields, situationFields } from "../../views/check/options.ts";
import type { CheckView } from "../../views/check/view.ts";
import type { Panel } from "../parts/card.ts";
import { ADD_WORDS, CHIPS_PANEL, countedNote, openChipSearch } from "../parts/chip-row.ts";
import { fieldGrid } from "../parts/fields.ts";
import type { FormActions } from "../parts/live.ts";

type LiveCheck = CheckView & FormActions;

// Their errors already stand under the headline, where they are seen with this panel closed.
const IN_PANEL = { repeatsErrors: true };

/** Opens the search of the row beside the answer, which has no button of its own until there is a chip. */
function addChipButton(view: LiveCheck): unknown {
  const button = html`<button part="button" @click=${() => openChipSearch(view, CHIPS_PANEL)}>${ADD_WORDS}</button>`;
  return [view.isLocked("affectedBy") ? "" : button, countedNote(view.skill.rules, view.owners)];
}

/** One button for both ways, so that it keeps the focus. */
function buildButton(view: LiveCheck): unknown {
  if (view.isLocked("bonus") || view.party.chosen || view.skill.id === ABILITY_SKILL) return "";
  const hasTotal = view.actor.bonus !== undefined;
  const toggle = (): void => view.enter({ bonus: hasTotal ? "" : (view.attempt?.bonus.total ?? 0) });
  return html`<button part="button" @click=${toggle}>${hasTotal ? "Build the bonus from ranks" : "Type the bonus instead"}</button>`;
}

const characterGroup = (view: LiveCheck, fields: CheckFields): unknown =>
  html`<fieldset><legend>Character</legend><div class="stack">${buildButton(view)}${fieldGrid(view, characterFields(view, fields), IN_PANEL)}</div></fieldset>`;

function options(view: LiveCheck, fields: CheckFields): unknown {
  const situation = situationFields(view, fields);
  return html`
    ${fields.hasCharacter ? addChipButton(view) : ""}
    ${situation.length > 0 ? html`<fieldset><legend>Situation</legend>${fieldGrid(view, situation, IN_PANEL)}</fieldset>` : ""}
    ${fields.hasCharacter ? characterGroup(view, fields) : ""}`;
}

/** The inputs that the card leaves out, and the facts that make up a character. */
export const optionsPanel = (view: LiveCheck, fields: CheckFields): Panel => ({
  part: "options",
  title: "Options",
  content: () => options(view, fields),
});
