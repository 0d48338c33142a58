import type { Task } from "@skillwright/core";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Bench } from "../bench.ts";
import { type Source, sourceOf } from "../forms/form.ts";
import { gameForms } from "../forms/game-forms.ts";
import { taskForms } from "../forms/task-forms.ts";
import { groupsView } from "./form-groups.ts";

function taskView(bench: Bench, source: Source, task: Task): TemplateResult {
  const groups = taskForms(source, task);
  const hint =
    groups.length > 0 ? "A number applies when you press Enter or leave its field." : "No form can change this task.";
  return html`
    <h2>One task</h2>
    <select id="task" aria-label="Task" @change=${({ target }: { target: HTMLSelectElement }) => bench.chooseTask(target.value)}>
      ${source.ruleset.skills
        .flatMap(({ tasks }) => tasks)
        .map(
          ({ id, name, skill }) =>
            html`<option value=${id} .selected=${live(id === task.id)}>${skill.name}: ${name}</option>`,
        )}
    </select>
    ${keyed(task.id, groupsView(bench, "Changes to the task", hint, groups))}`;
}

export function formsView(bench: Bench): TemplateResult {
  const { task } = bench;
  const source = sourceOf(bench.file);
  return html`
    <section id="forms">
      <h2>The whole game</h2>
      ${groupsView(bench, "Changes to the whole game", "Each change is written into the file below.", gameForms(source))}
      ${task ? taskView(bench, source, task) : nothing}
    </section>`;
}
