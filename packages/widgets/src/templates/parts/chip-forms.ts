// What the search asks before it adds a chip: an entry's parameter, or a bonus of the reader's own.
import type { InfluenceDescription } from "@skillwright/core";
import { BONUS_TYPES, MODIFIER_RANGE, type Rules, skillName, toName } from "@skillwright/core/internal";
import { html } from "lit";
import { ref } from "lit/directives/ref.js";
import { type ChipEdit, setOwnBonus } from "../../views/people/chip-edits.ts";
import { addInfluence, readSkills } from "../../views/people/chip-search.ts";

export interface Picking {
  readonly rules: Rules;
  /** The skill that a new chip is for, until the reader says otherwise. */
  readonly skillId: string | undefined;
  /** With an edit, a chip was picked. */
  close(event: Event, edit?: ChipEdit): void;
}

/** Lit gives an element before it is in the page. */
export function focusOnArrival(element: Element | undefined): void {
  queueMicrotask(() => (element as HTMLElement | undefined)?.focus());
}

/** The browser checks the fields. The form is never submitted, which a sandboxed frame would forbid. */
function addForm({ close }: Picking, fields: unknown, editOf: (typed: (name: string) => string) => ChipEdit): unknown {
  const add = (event: Event): void => {
    event.preventDefault();
    const { form } = event.target as HTMLButtonElement;
    if (!form?.reportValidity()) return;
    const data = new FormData(form);
    const typed = (name: string): string => String(data.get(name)).trim();
    close(event, editOf(typed));
  };
  return html`<form>${fields}<button class="wide" @click=${add}>Add</button></form>`;
}

const option = (value: string | number, label: string, isChosen = false): unknown =>
  html`<option value=${value} ?selected=${isChosen}>${label}</option>`;

function parameterControl({ rules, skillId }: Picking, { parameter }: InfluenceDescription): unknown {
  const list = (options: unknown): unknown => html`<select name="parameter" ${ref(focusOnArrival)}>${options}</select>`;
  if (!parameter || parameter.kind === "skill")
    return list(rules.skillIds.map((id) => option(id, skillName(rules, id), id === skillId)));
  const { least, most, values } = parameter;
  if (values) return list(values.map((value) => option(value, `${value}`)));
  return html`<input name="parameter" type="number" required min=${least} max=${most} placeholder="${least} to ${most}" ${ref(focusOnArrival)}>`;
}

export function parameterForm(picking: Picking, entry: InfluenceDescription): unknown {
  const { id, name, summary, parameter } = entry;
  const fields = html`
    <p class="wide"><b>${name}</b> <small>${summary}</small></p>
    <label class="wide">${toName(parameter?.kind ?? "")} ${parameterControl(picking, entry)}</label>`;
  return addForm(picking, fields, (typed) => {
    const given = typed("parameter");
    return addInfluence(picking.rules, entry, `${id}:${parameter?.kind === "skill" ? given : Number(given)}`);
  });
}

export function ownBonusForm(picking: Picking, name: string): unknown {
  const { rules, skillId = "" } = picking;
  const checkSkills = ({ target }: Event): void => {
    const box = target as HTMLInputElement;
    const isSound = readSkills(rules, box.value).length > 0;
    box.setCustomValidity(isSound ? "" : 'Use skills of these rules, as in "Climb, Jump", or "all".');
  };
  const skills = rules.skillIds.includes(skillId) ? skillName(rules, skillId) : "all";
  const fields = html`
    <label class="wide">Name <input name="label" required pattern=".*\\S.*" maxlength="60" autocomplete="off" value=${name} ${ref(focusOnArrival)}></label>
    <label class="wide">Skills, or all <input name="skills" required autocomplete="off" value=${skills} @input=${checkSkills}></label>
    <label>Bonus or penalty <input name="value" type="number" required min=${MODIFIER_RANGE.min} max=${MODIFIER_RANGE.max}></label>
    <label>Type <select name="type">${BONUS_TYPES.map((type) => option(type, toName(type), type === "untyped"))}</select></label>`;
  return addForm(picking, fields, (typed) =>
    setOwnBonus({
      label: typed("label"),
      skills: readSkills(rules, typed("skills")),
      value: Number(typed("value")),
      type: typed("type"),
      isOn: true,
    }),
  );
}
