import { html } from "lit";
import { SCENE_PANEL, type SceneLink } from "../../views/screen/scene-link.ts";
import { disclosure, header } from "../parts/card.ts";
import { smallNotice } from "../parts/messages.ts";
import { troubleNotices } from "../parts/troubles.ts";
import { mendButton } from "../party/list.ts";
import { backupReminder } from "../party/sharing.ts";
import { askLine } from "../screen/ask-line.ts";
import { fairDcChart } from "../screen/fair-dc.ts";
import { columnSwitches, grid } from "../screen/grid.ts";
import type { LiveScreen } from "../screen/live-screen.ts";
import { logPanel } from "../screen/log-panel.ts";
import { opponentSwitches, opponentsPanel } from "../screen/opponents-panel.ts";
import { results } from "../screen/results.ts";

const NO_PARTY = html`<p part="answer"><strong>No characters</strong> Add the party, and roll for everyone from here.</p>`;

/** The other widgets that the screen holds. */
interface Held {
  /** Undefined on a page that has its own. */
  readonly partyEditor: (() => unknown) | undefined;
  scene(link: SceneLink): unknown;
}

function scenePanel(view: LiveScreen, { scene }: Held): unknown {
  const link = view.scene;
  return link && disclosure(view, { part: SCENE_PANEL, title: link.words, content: () => scene(link) });
}

export function screenCard(view: LiveScreen, held: Held): unknown {
  const { partyEditor } = held;
  const hasParty = view.grid.length > 0;
  return html`
    <div class="card" part="card" role="group" aria-label="DM's screen">
      ${header("DM's screen", view.ruleset.name)}
      ${view.pageErrors.map((message) => html`<p class="error" part="error">${message}</p>`)}
      ${troubleNotices(view, mendButton(view, view.opponents))}
      ${smallNotice(view.otherRuleset)}
      <div class="screen">
        <div class="side">
          <div class="stack">${hasParty ? [grid(view), opponentSwitches(view)] : NO_PARTY}</div>
          ${opponentsPanel(view)}
          <div class="setup">
            ${backupReminder(view, view.notBackedUp)}
            ${hasParty ? disclosure(view, { part: "columns", title: "Choose the columns", content: () => columnSwitches(view) }) : ""}
            ${partyEditor ? disclosure(view, { part: "party", title: "Edit and share the party", content: partyEditor }) : ""}
          </div>
        </div>
        <div class="side">
          ${hasParty ? html`<div class="stack asking">${askLine(view)}${results(view)}${scenePanel(view, held)}${fairDcChart(view)}</div>` : ""}
          ${logPanel(view)}
        </div>
      </div>
    </div>`;
}
