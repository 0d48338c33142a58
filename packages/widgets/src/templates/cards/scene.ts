import { css, html, type TemplateResult } from "lit";
import { nameOf } from "../../party/member.ts";
import { namesOf } from "../../views/form/field.ts";
import { switchedOn } from "../../views/people/chip.ts";
import { memberOwner } from "../../views/people/owners.ts";
import type { FoeRow, Solution, WayToRoll } from "../../views/scenes/scene.ts";
import { isUnderWay, type SceneView } from "../../views/scenes/scene-view.ts";
import { unfoldingTo } from "../../views/scenes/steps.ts";
import { breakdownPanel, notesList, pickedBreakdown } from "../check/breakdown.ts";
import { notices } from "../check/notices.ts";
import { optionsPanel } from "../check/options-panel.ts";
import { rulePanel } from "../check/rule-panel.ts";
import { tryRows } from "../check/try-rows.ts";
import { answer } from "../parts/answer.ts";
import { rollButton } from "../parts/buttons.ts";
import { card } from "../parts/card.ts";
import { chart } from "../parts/charts.ts";
import { switchedOnNote } from "../parts/chip-row.ts";
import { fieldGrid } from "../parts/fields.ts";
import { headerLists } from "../parts/header-lists.ts";
import type { FormActions, RowActions } from "../parts/live.ts";

export interface SceneActions {
  rollScene(way: WayToRoll, shownSteps: number): void;
}

type LiveScene = SceneView & FormActions & RowActions & SceneActions;

interface Button {
  readonly words: string;
  press(): void;
}

export const sceneStyles = css`
  .log ol { display: grid; gap: .3em; padding-left: 1.8em; }
  .log ol:empty, .log:not(:has(li, b)) { display: contents; }
  .log { display: grid; gap: .5em; }
  .ticks .fields { display: flex; flex-wrap: wrap; gap: 0 1em; }
  .ticks .field { display: block; }
  .ticks label { gap: .35em; }
  .ticks .field:first-child { font-weight: 700; }
  .foe { display: grid; grid-template-columns: 1fr 6em 44px; gap: .4em; align-items: center; }
`;

const rollButtons = (view: LiveScene, shownSteps: number): Button[] =>
  (view.solution?.rolls ?? []).map((way) => ({ words: way.words, press: () => view.rollScene(way, shownSteps) }));

function buttonsOf(view: LiveScene): Button[] {
  const { unfolding } = view;
  if (!unfolding || !isUnderWay(unfolding)) return rollButtons(view, 1);
  const showing = (steps: number) => (): void => view.show(unfoldingTo(view, unfolding.roll, steps));
  return [
    { words: "Next step", press: showing(unfolding.shownSteps + 1) },
    { words: "Show all", press: showing(Infinity) },
  ];
}

function buttonRow(view: LiveScene): TemplateResult {
  const [first, second] = buttonsOf(view);
  const pressSecond = (): void => {
    second?.press();
    // This button may go, and the focus must not go with it.
    view.focus('[part="dice"] .roll');
  };
  return html`
    <div class="dice" part="dice">
      ${rollButton(first?.press, first?.words)}
      ${second ? html`<button part="button" @click=${pressSecond}>${second.words}</button>` : ""}
    </div>`;
}

function stepsLog({ unfolding, ending, inUnits }: LiveScene): TemplateResult {
  const steps = unfolding?.roll.steps.slice(0, unfolding.shownSteps) ?? [];
  return html`
    <div class="log" part="steps" role="log" aria-label="The roll">
      <ol>${steps.map(({ text }) => html`<li>${inUnits(text)}</li>`)}</ol>
      ${ending ? html`<b>${inUnits(ending)}</b>` : ""}
    </div>`;
}

function foeRow(
  view: LiveScene,
  { name, note, move, switchingMove, meetingEarlier }: FoeRow,
  place: number,
): TemplateResult {
  const isLocked = view.isLocked("foes");
  return html`
    <div class="foe" part="row">
      <span>${place + 1}. ${name}<small>${note}</small></span>
      <button part="button" aria-label="${move} ${name}: change" ?disabled=${isLocked} @click=${() => view.act(switchingMove)}>${move}</button>
      <button part="button" aria-label="Meet ${name} earlier" ?disabled=${isLocked || !meetingEarlier}
        @click=${() => meetingEarlier && view.act(meetingEarlier)}>↑</button>
    </div>`;
}

const tickRow = (view: LiveScene): unknown =>
  view.scene.ticks?.length
    ? html`<div class="ticks" role="group" aria-label="Who takes part">${fieldGrid(view, view.scene.ticks)}</div>`
    : "";

/** What is on for each member who takes part. The chosen one has chips instead. */
const partyNotes = ({ members, party, skill, context }: LiveScene): unknown =>
  members
    .filter((member) => member !== party.chosen)
    .map((member) => switchedOnNote(switchedOn(skill.rules, [memberOwner(context.stored, member)]), nameOf(member)));

function explanation(view: LiveScene, { notes, checks }: Solution): unknown {
  const ofChecks = new Set(checks.flatMap(({ attempt }) => attempt.notes));
  return [
    notesList(
      view,
      notes.filter((note) => !ofChecks.has(note)),
    ),
    pickedBreakdown(view, checks),
  ];
}

export function sceneCard(view: LiveScene): unknown {
  const { scene, solution, fields, skill, partyRoll } = view;
  return card(
    view,
    {
      title: scene.title,
      rulesetName: skill.rules.name,
      picker: headerLists(view, scene.lists ?? view.skillLists ?? []),
      result: () => html`
        ${answer(view, view.answer, { shownFields: namesOf(fields.onCard) })}
        ${solution?.chart && chart(view, solution.chart)}
        ${partyRoll ? tryRows(view, partyRoll) : partyNotes(view)}
        ${notices(view, view.party.chosen !== undefined || view.members.length > 0)}`,
      form: html`
        ${tickRow(view)}
        ${fieldGrid(view, fields.onCard)}
        ${scene.foes?.map((foe, place) => foeRow(view, foe, place))}
        ${buttonRow(view)}
        ${stepsLog(view)}`,
      panels: [
        rulePanel(view),
        optionsPanel(view, fields),
        breakdownPanel(() => solution && explanation(view, solution)),
      ],
    },
    {
      title: scene.taskTitle ?? scene.title,
      answer: answer(view, view.lineAnswer),
      roll: rollButton(rollButtons(view, Infinity)[0]?.press),
      note: [switchedOnNote(switchedOn(skill.rules, view.owners)), partyNotes(view)],
    },
  );
}
