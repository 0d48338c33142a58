import { listDifferences } from "@skillwright/core/house-rules";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Bench } from "../bench.ts";
import type { RulesFile } from "../rules-file.ts";

/** The page's inline script, from which the widget reads the draft. */
export const DRAFT_RULES_ID = "draft-rules";

function differencesView({ ruleset }: RulesFile): TemplateResult {
  const sentences = listDifferences(ruleset);
  const items = (sentences.length > 0 ? sentences : ["Nothing yet."]).map((sentence) => html`<li>${sentence}</li>`);
  return html`
    <h2 id="differences-heading">What differs from ${ruleset.base.name} ${items.length > 1 ? html`<small>${items.length} in all</small>` : nothing}</h2>
    <ul id="differences" tabindex="0" aria-labelledby="differences-heading">${items}</ul>`;
}

export const previewView = ({ file, task, isBroken }: Bench): TemplateResult => html`
  <section id="preview">
    ${guard([file], () => differencesView(file))}
    <h2>Try it ${isBroken ? html`<small>as it last worked</small>` : nothing}</h2>
    ${task ? keyed(`${task.skill.id} ${task.id}`, html`<skill-check house-rules=${DRAFT_RULES_ID} skill=${task.skill.id} task=${task.id} locked="task"></skill-check>`) : nothing}
  </section>`;
