// The start of the workbench's page.
import { html, render } from "lit/html.js";
import { required } from "../page.ts";
import { settingOf } from "../settings.ts";
import { Bench } from "./bench.ts";
import { commitFieldsOnClick } from "./commit-on-click.ts";
import { Shelf } from "./drafts/shelf.ts";
import { EXAMPLES, startFromExample } from "./drafts/start.ts";
import { StoredDrafts } from "./drafts/stored.ts";
import { listenForHistoryKeys } from "./history-keys.ts";
import { blankText, USUAL_NAME } from "./rules-file.ts";
import { draftsView } from "./views/drafts.ts";
import { fileView } from "./views/file.ts";
import { formsView } from "./views/forms.ts";
import { historyBar } from "./views/history-bar.ts";
import { pagesView } from "./views/pages.ts";
import { DRAFT_RULES_ID, previewView } from "./views/preview.ts";

const asked = new URLSearchParams(location.search);
const shelf = new Shelf(new StoredDrafts(), asked.get("draft"), blankText(USUAL_NAME, settingOf("ruleset")));
const bench = new Bench(shelf, draw);

/** The address names the open draft, so that each tab reloads to its own. */
function showAddress(): void {
  const search = `?draft=${bench.shelf.open.id}`;
  if (location.search !== search) history.replaceState(null, "", search + location.hash);
}

function draw(): void {
  const rules = required(`#${DRAFT_RULES_ID}`);
  if (rules.textContent !== bench.file.text) rules.textContent = bench.file.text;
  showAddress();
  render(
    html`
      ${draftsView(bench)}
      <div class="bench">${historyBar(bench)} ${formsView(bench)} ${previewView(bench)} ${fileView(bench)}</div>`,
    required("#workbench"),
  );
  render(pagesView(bench), required("#use"));
}

listenForHistoryKeys(bench.editor);
commitFieldsOnClick("form.setting input:not([type=checkbox])");
addEventListener("beforeunload", (event) => {
  if (bench.shelf.hasUnsaved) event.preventDefault();
});

draw();
const example = EXAMPLES.find(({ id }) => id === asked.get("start"));
if (example) await startFromExample(bench, example);
