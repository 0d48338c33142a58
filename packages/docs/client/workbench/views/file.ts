import type { Problem } from "@skillwright/core/house-rules";
import { download } from "@skillwright/widgets/internal/storage";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { RULES_FILE } from "../../saved-rules.ts";
import type { Bench } from "../bench.ts";

const MOST_LISTED = 20;

function problemsView({ editor, problems, shelf, file }: Bench): TemplateResult {
  const problemView = (problem: Problem): TemplateResult =>
    html`<li><button class="link" @click=${() => editor.select(problem)}>Line ${problem.line}</button> ${problem.message}</li>`;
  const unlisted = problems.length - MOST_LISTED;
  return html`
    <ul>
      ${problems.slice(0, MOST_LISTED).map(problemView)}
      ${unlisted > 0 ? html`<li>And ${unlisted} more.</li>` : nothing}
    </ul>
    <div class="controls">
      ${shelf.open.good ? html`<button id="restore" @click=${() => editor.step(file.text)}>Go back to the last text that worked</button>` : nothing}
      <button @click=${() => download(RULES_FILE, editor.text)}>Download the text as it is</button>
    </div>`;
}

export const fileView = (bench: Bench): TemplateResult => html`
  <section id="file">
    <h2 id="file-heading">The file</h2>
    <p><small>It can do more than the forms: <a href="../manual/house-rules/">feats, races, new skills and tasks</a>. Type a double quote to see what fits.</small></p>
    ${bench.editor.element}
    <div id="problems">${bench.isBroken ? problemsView(bench) : nothing}</div>
  </section>`;
