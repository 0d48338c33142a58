// One form for all three ways in: a paste fills it, and totals and ranks are two of its fields.
import type { Actor, Ruleset } from "@skillwright/core";
import { ACTOR_FIELDS, replaceName, unknownNames } from "@skillwright/core/internal";
import type { StatBlock } from "@skillwright/core/stat-block";
import { html, type TemplateResult } from "lit";
import type { Field } from "../../form/field.ts";
import { type Form, followToggle } from "../../form/form.ts";
import { plainButton } from "../../parts/buttons.ts";
import { typedValue } from "../../parts/controls.ts";
import { fieldGrid } from "../../parts/fields.ts";
import { bulletList, errorAlert } from "../../parts/messages.ts";
import { inWords } from "../../party/actor-words.ts";
import { type Fix, nameFlags } from "./name-flags.ts";
import { preview } from "./preview.ts";
import { type RankGrid, rankGrid } from "./rank-grid.ts";

/** The fields of a form, each with its hint. */
type Hints = Readonly<Partial<Record<keyof Actor, string>>>;

const MAIN: Hints = {
  name: "",
  totals: "As in: hide +8, listen +4, knowledge (arcana) +6",
  magicItems: "As in: cloak of elvenkind, gloves of Dexterity +2. Totals, scores and speed already count these.",
};
/** What the grid of ranks depends on, and the same ranks as text. */
const BEFORE_RANKS: Hints = {
  race: "",
  classes: "As in: rogue 3, fighter 1",
  abilities: "As in: str 14, dex 12",
  ranks: "Type them, as in: jump 5, craft (bows) 2, or use the grid. A skill's total, if given, wins.",
};
const AFTER_RANKS: Hints = {
  feats: "As in: run, skill focus (climb)",
  size: "If not the race's own",
  armor: "As in: chain shirt",
  shield: "",
  speed: "In feet, if not from race, armor and load",
  carriedPounds: "In pounds, armor included",
  heightInches: "As in: 70 in",
  bonuses: "As in: hide +5 competence Cloak",
};

export const BUILT_PANEL = "built";
export const GRID_PANEL = "grid";

/** The ways to save a character whose name is taken. */
export interface Namesake {
  readonly otherName: string;
  keepBoth(): void;
  /** Lays a new character over the one who has the name. */
  readonly update: (() => void) | undefined;
}

export interface EditorView extends Form {
  readonly ruleset: Ruleset;
  /** The character as typed so far. */
  readonly actor: Actor;
  readonly pasted: StatBlock | undefined;
  /** Absent until the character has a class, and while the ranks cannot be read. */
  readonly grid: RankGrid | undefined;
  readonly faults: readonly string[];
  /** Why the last paste or save came to nothing. */
  readonly problem: string | undefined;
  readonly namesake: Namesake | undefined;
  paste(text: string): void;
  save(): void;
  cancel(): void;
}

function fieldsOf({ ruleset, actor, errors, enter }: EditorView, hints: Hints): Field[] {
  const unknown = unknownNames(ruleset, actor).filter(({ field }) => !errors.has(field));
  const fix: Fix = (wrong, right) => enter({ [wrong.field]: replaceName(actor, wrong, right)[wrong.field] });
  return (Object.keys(hints) as (keyof Actor)[]).map((name) => {
    const { label, kind } = ACTOR_FIELDS[name];
    const below = nameFlags(unknown, fix, name);
    // A race has a row of its own, with room for its flag.
    const isNarrow = ["choice", "armor", "number"].includes(kind);
    return { name, kind: "text", label, hint: hints[name], value: inWords(actor, name), isNarrow, below };
  });
}

const namesakeQuestion = (name: string | undefined, { otherName, keepBoth, update }: Namesake): TemplateResult => html`
  <div class="note stack question" part="notice" tabindex="-1">
    <p role="alert">There is already someone called ${name}. ${update ? "Is this the same character?" : ""}</p>
    <div class="row">${update ? plainButton(`Update ${name}`, update) : ""}${plainButton(`Keep both, this as ${otherName}`, keepBoth)}</div>
  </div>`;

/** The grid is long, and a character who has only totals seldom needs it. */
function gridOrItsButton(view: EditorView): unknown {
  const { actor, grid } = view;
  if (!grid) return "";
  if (actor.ranks || !actor.totals || view.isOpen(GRID_PANEL)) return rankGrid(view, grid);
  return html`<p class="rank-grid">${plainButton("Show the grid", () => view.setOpen(GRID_PANEL, true))}</p>`;
}

/** Needs `partyStyles` and `editorStyles`. */
export function editor(view: EditorView): TemplateResult {
  const { ruleset, actor, pasted, problem, namesake } = view;
  return html`
    <div class="stack">
      <div>
        <label for="paste">Paste a stat block, or fill in the fields below</label>
        <textarea id="paste" name="paste" part="input" rows="3" @input=${(event: Event) => view.paste(typedValue(event))}></textarea>
      </div>
      ${pasted ? preview(ruleset, pasted) : ""}
      ${fieldGrid(view, fieldsOf(view, MAIN))}
      <details ?open=${view.isOpen(BUILT_PANEL)} @toggle=${followToggle(view, BUILT_PANEL)}>
        <summary>Build from ranks</summary>
        ${fieldGrid(view, fieldsOf(view, BEFORE_RANKS))}
        ${gridOrItsButton(view)}
        ${fieldGrid(view, fieldsOf(view, AFTER_RANKS))}
      </details>
      <div role="status">${bulletList(view.faults, "error")}</div>
      ${errorAlert(problem)}
      ${namesake ? namesakeQuestion(actor.name, namesake) : ""}
      <div class="row">${plainButton("Save", view.save)}${plainButton("Cancel", view.cancel)}</div>
    </div>`;
}
