import { type Actor, check, type Ruleset, type Skill, skillBonus } from "@skillwright/core";
import { html, type TemplateResult } from "lit";
import { signed, sum } from "../../base/format.ts";
import { readEntries } from "../../base/reading.ts";
import type { Design, View } from "../../base/view.ts";
import { wholeRuleset } from "../../base/whole-ruleset.ts";
import { linesTable, notesList } from "../../parts/breakdown.ts";
import { answer, card } from "../../parts/card.ts";
import { chosenMember, memberField } from "../../party/hooks.ts";
import { PartyWidget } from "../../party/party-widget.ts";
import { party } from "../../party/store.ts";

const rolls = new WeakMap<Element, { readonly key: string; readonly skill: string; readonly text: string }>();

/** Each skill that can be rolled, with a line of its own for every specialty that the character has. */
function skillsOf(ruleset: Ruleset, { totals, ranks }: Actor): Skill[] {
  const held = Object.keys({ ...totals, ...ranks });
  return ruleset.skills.flatMap((skill) => {
    const own = skill.specialties ? held.filter((id) => id.startsWith(`${skill.id}:`)) : [];
    return own.length > 0 ? own.map((id) => ruleset.skill(id)) : skill;
  });
}

function draw(view: View): TemplateResult {
  const { element, entries, errors } = view;
  const hasOwnActor = Object.keys(view.actor).length > 0;
  const member = chosenMember(entries) ?? (hasOwnActor || entries.get("member")?.text ? undefined : party().members[0]);
  const actor = hasOwnActor ? view.actor : member?.actor;
  const shown = member ? { ...view, entries: new Map(entries).set("member", { value: member.id }) } : view;
  const picker = view.isLocked("member") ? "" : html`<div class="fields">${memberField(shown, "Choose…")}</div>`;
  // The first member is shown unasked, so nothing has checked it against this ruleset yet.
  if (actor && !hasOwnActor)
    readEntries(view.task, new Map(Object.entries(actor).map(([name, value]) => [name, { value }])), {}, errors);
  if (!actor || errors.size > 0)
    return card(view, "Skills", [
      answer(view, errors.size === 0 && "No character", "Add one to the party to see their skills."),
      picker,
    ]);

  // A roll belongs to one character under one ruleset, and goes when either changes.
  const key = JSON.stringify([actor, view.skill.rules.id]);
  const last = rolls.get(element);
  const rolled = last?.key === key ? last : undefined;
  const row = (skill: Skill): unknown => {
    const task = skill.tasks.find(({ id }) => id.endsWith(".check"));
    const attempt = task && check(task, {}, actor);
    if (!attempt || attempt.blocked) return "";
    const { name } = skill;

    const roll = (): void => {
      const result = attempt.roll();
      rolls.set(element, { key, skill: name, text: sum(result.die, result.total) });
      view.enter({}, "roll", { task: task.id, inputs: {}, actor, odds: attempt.odds(), result });
      view.redraw();
    };
    const toggle = ({ target }: Event): void => {
      view.open[(target as HTMLDetailsElement).open ? "add" : "delete"](name);
      view.redraw();
    };
    const explain = (): unknown => [
      linesTable(view, "Bonus", attempt.bonus),
      notesList(view, skillBonus(skill, actor).notes),
    ];
    return html`
      <li part="row">
        <details @toggle=${toggle} .open=${view.open.has(name)}>
          <summary>${name} <b>${signed(attempt.bonus.total)}</b>${rolled?.skill === name ? html`<small>Rolled ${rolled.text}</small>` : ""}</summary>
          ${view.open.has(name) ? view.later(explain) : ""}
        </details>
        <button class="roll" part="button" aria-label="Roll ${name}" @click=${roll}>Roll</button>
      </li>`;
  };
  return card(
    view,
    "Skills",
    html`
      ${answer(view, actor.name ?? "A character", rolled ? `${rolled.skill}: ${rolled.text}.` : "Open a skill to see its sources.")}
      ${picker}
      <ul class="list">${skillsOf(wholeRuleset(view), actor).map(row)}</ul>
      <small>Skills that this character cannot try are left out.</small>
      ${member?.notes?.length ? html`<ul>${member.notes.map((note) => html`<li>${note}</li>`)}</ul>` : ""}`,
  );
}

/** One character's skills, each with its breakdown and a roll. */
export class SkillSheet extends PartyWidget {
  static override design: Design = { skill: "listen", example: {}, draw };
}
