// One form for all three ways in: a paste fills it, and totals and ranks are two of its fields.
import type { Actor } from "@skillwright/core";
import { ACTOR_FIELDS } from "@skillwright/core/internal";
import type { StatBlock } from "@skillwright/core/stat-block";
import { html, type TemplateResult } from "lit";
import type { Field } from "../../form/field.ts";
import type { Form } from "../../form/form.ts";
import { typedValue } from "../../parts/controls.ts";
import { fieldGrid } from "../../parts/fields.ts";
import { partyStore } from "../../party/store.ts";
import { inWords } from "./actor-words.ts";
import { button, list } from "./controls.ts";

/** The fields of a form, each with its hint. */
type Hints = Readonly<Partial<Record<keyof Actor, string>>>;

const MAIN: Hints = { name: "", totals: "As in: hide +8, listen +4, knowledge (arcana) +6" };
const BUILT: Hints = {
  classes: "As in: rogue 3, fighter 1",
  abilities: "As in: str 14, dex 12",
  ranks: "As in: jump 5, tumble 5. A skill's total, if given, wins.",
  feats: "As in: run, skill focus (climb)",
  race: "",
  size: "If not the race's own",
  armor: "As in: chain shirt",
  shield: "",
  speed: "In feet, if not from race, armor and load",
  carriedPounds: "In pounds, armor included",
  heightInches: "As in: 70 in",
  bonuses: "As in: hide +5 competence Cloak",
};

export const BUILT_PANEL = "built";

export interface Editor {
  readonly actor: Actor;
  readonly pasted: StatBlock | undefined;
  readonly faults: readonly string[];
  paste(text: string): void;
  save(): void;
  cancel(): void;
}

function fieldsOf(hints: Hints, actor: Actor): Field[] {
  return (Object.keys(hints) as (keyof Actor)[]).map((name) => {
    const { label, kind } = ACTOR_FIELDS[name];
    const isNarrow = ["id", "choice", "armor", "number"].includes(kind);
    return { name, kind: "text", label, hint: hints[name], value: inWords(actor, name), isNarrow };
  });
}

const preview = (actor: Actor, { warnings, notes }: StatBlock): TemplateResult => html`
  <div class="note" part="notice">
    <b>${actor.name}</b> ${inWords(actor, "totals")}
    <small>The fields below show all that was understood.</small>
    ${list(warnings, "error")}${list(notes)}
  </div>`;

export function editor(form: Form, { actor, pasted, faults, paste, save, cancel }: Editor): TemplateResult {
  const onPaste = (event: Event): void => partyStore().act(() => paste(typedValue(event)));
  const onToggle = ({ target }: Event): void => form.setOpen(BUILT_PANEL, (target as HTMLDetailsElement).open);
  return html`
    <div class="stack">
      <div>
        <label for="paste">Paste a stat block, or fill in the fields below</label>
        <textarea id="paste" name="paste" part="input" rows="3" @input=${onPaste}></textarea>
      </div>
      ${pasted ? preview(actor, pasted) : ""}
      ${fieldGrid(form, fieldsOf(MAIN, actor))}
      <details ?open=${form.isOpen(BUILT_PANEL)} @toggle=${onToggle}>
        <summary>Build from ranks</summary>
        ${fieldGrid(form, fieldsOf(BUILT, actor))}
      </details>
      <div role="status">${list(faults, "error")}</div>
      <div class="row">${button("Save", save)}${button("Cancel", cancel)}</div>
    </div>`;
}
