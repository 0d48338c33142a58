import { download } from "@skillwright/widgets/internal/storage";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { copy } from "../../controls.ts";
import { SITE } from "../../page.ts";
import { inlineRules, RULES_FILE } from "../../saved-rules.ts";
import type { Bench } from "../bench.ts";
import { fileSnippet, inlineSnippet, RULES_ID } from "../snippet.ts";
import { messageAt } from "./message.ts";

function waysView(bench: Bench): TemplateResult {
  const { file, task } = bench;
  const [inline, pointer] = [inlineSnippet(SITE, file.text, task), fileSnippet(SITE, RULES_FILE, task)];
  const copier = (at: string, text: string) => async () => bench.say(at, await copy(text));
  return html`
    ${bench.isBroken ? html`<p class="error">The file has a mistake, so these use the last text that worked.</p>` : nothing}
    <div class="pair">
      <div>
        <h3>In one page</h3>
        <p>Paste this anywhere in the page. Every widget there then follows your rules.</p>
        <pre id="snippet" tabindex="0">${inline}</pre>
        <div class="controls">
          <button id="copy-snippet" @click=${copier("inline", inline)}>Copy the whole snippet</button>
          <button id="copy-inline" @click=${copier("inline", inlineRules(file.text, RULES_ID))}>Copy as an inline script</button>
        </div>
        ${messageAt(bench, "inline")}
        <p><small>The inline script is the rules alone, for a page that has Skillwright already. Add <code>data-skill-house-rules="${RULES_ID}"</code> to its <code>body</code> tag.</small></p>
      </div>
      <div>
        <h3>In a whole site</h3>
        <p>Put the file beside your pages, and point each one at it. A change to the file then reaches them all.</p>
        <pre id="file-snippet">${pointer}</pre>
        <div class="controls">
          <button id="download" @click=${() => download(RULES_FILE, file.text)}>Download ${RULES_FILE}</button>
          <button @click=${copier("pointer", pointer)}>Copy these lines</button>
        </div>
        ${messageAt(bench, "pointer")}
        <p><small>The pages must be on a server: one opened from disk cannot fetch the file.</small></p>
      </div>
    </div>
    <p>For one widget set up your way, open “Put this on your page” under any demo, and choose these rules there.</p>`;
}

export const pagesView = (bench: Bench): TemplateResult => html`
  <h2>Use it on your pages</h2>
  ${bench.shelf.open.good ? waysView(bench) : html`<p class="error">Mend the file's mistakes first.</p>`}`;
