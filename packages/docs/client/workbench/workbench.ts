import { listDifferences } from "@skillwright/core/house-rules";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { html, render } from "lit/html.js";
import { copy, select } from "../controls.ts";
import { Draft } from "./draft.ts";
import { changeForms, switches } from "./forms.ts";

const draft = new Draft();
let taskId = "tumble.past";
let status = "";

/** Makes a handler that reports any failure, and draws again. */
const action =
  (step) =>
  async (...given) => {
    try {
      status = (await step(...given)) ?? "";
    } catch (error) {
      status = `That did not work: ${error.message}`;
    }
    draw();
  };

const set = action((path, value) => draft.set(path, value));
const chooseTask = action((id) => {
  taskId = id;
});
const open = action(async ({ target }) => {
  if (target.files[0]) draft.replace(await target.files[0].text());
  target.value = "";
});
const startFromLostLists = action(async () => {
  const response = await fetch("../examples/known-lands-lost-lists.jsonc");
  if (!response.ok) throw new Error(`the server answered ${response.status}.`);
  draft.replace(await response.text());
  taskId = "bluff.lie";
});
// An unescaped "<" in a label could end the script.
const copyInline = action(() =>
  copy(`<script type="application/json" id="house-rules">\n${draft.good.replaceAll("<", "\\u003c")}</script>`),
);

function showProblem({ offset, length }) {
  const editor = document.getElementById("json");
  editor.focus();
  editor.setSelectionRange(offset, offset + length);
}

function draw() {
  const { ruleset, problems } = draft;
  const tasks = ruleset.skills.flatMap((skill) => skill.tasks);
  const task = tasks.find(({ id }) => id === taskId) ?? tasks[0];
  const differences = listDifferences(ruleset);
  const isBroken = problems.length > 0;
  document.getElementById("draft-rules").textContent = draft.good;
  render(
    html`
      <div>
        <h2>Change the rules</h2>
        <fieldset ?disabled=${isBroken} aria-label="Changes">
          ${switches(draft, set)}
          <div class="controls">${select(
            "Task",
            "task",
            tasks.map(({ id, name, skill }) => [id, `${skill.name}: ${name}`]),
            task?.id,
            chooseTask,
          )}</div>
          ${task && changeForms(draft, task, set)}
        </fieldset>
        <label for="json">The file</label>
        <textarea id="json" rows="14" spellcheck="false" aria-describedby="problems" aria-invalid=${isBroken}
          .value=${live(draft.text)} @input=${action(({ target }) => draft.write(target.value))}></textarea>
        <div id="problems" aria-live="polite">
          ${problems.map((problem) => html`<p class="error"><button @click=${() => showProblem(problem)}>Line ${problem.line}</button> ${problem.message}</p>`)}
          ${isBroken ? html`<p>The widget, the download and the copy use the last good draft. <button id="restore" @click=${action(() => draft.replace(draft.good))}>Go back to it</button></p>` : ""}
        </div>
        <div class="controls">
          <button ?disabled=${draft.history.length === 0} @click=${action(() => draft.undo())}>Undo</button>
          <button @click=${copyInline}>Copy as an inline script</button>
          <button id="lost-lists" @click=${startFromLostLists}>Start from the lost lists</button>
          <a download="house-rules.json" href="data:application/json;charset=utf-8,${encodeURIComponent(draft.good.toWellFormed())}">Download</a>
        </div>
        <div class="controls"><label>Open a file<input type="file" accept=".json,.jsonc,.txt" @change=${open}></label></div>
        <p role="status">${status} ${draft.isUnsaved ? "This browser cannot keep the draft, so download it before you leave." : ""}</p>
      </div>
      <div>
        <h2>What differs from ${ruleset.base.name}</h2>
        <ul id="differences">${(differences.length > 0 ? differences : ["Nothing yet."]).map((sentence) => html`<li>${sentence}</li>`)}</ul>
        ${task && keyed(task.id, html`<skill-check house-rules="draft-rules" skill=${task.skill.id} task=${task.id} locked="task"></skill-check>`)}
      </div>`,
    document.getElementById("workbench"),
  );
}

draw();
