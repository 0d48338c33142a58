import type { Ruleset } from "@skillwright/core";
import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import { screenCard } from "../../templates/cards/screen.ts";
import { widgetStyles } from "../../templates/styles/all.ts";
import { editorStyles } from "../../templates/styles/editor.ts";
import { partyStyles } from "../../templates/styles/party.ts";
import { screenStyles } from "../../templates/styles/screen.ts";
import { tryStyles } from "../../templates/styles/tries.ts";
import type { Settings } from "../../views/form/context.ts";
import type { SceneLink } from "../../views/screen/scene-link.ts";
import { type ScreenReader, type ScreenView, screenView } from "../../views/screen/screen-view.ts";
import { formActions } from "../actions/form.ts";
import { listActions } from "../actions/list.ts";
import { rowActions } from "../actions/rows.ts";
import { keepUnsavedInView } from "../widget/unsaved-in-view.ts";
import type { Host, Loop, Widget } from "../widget/widget.ts";
import { WidgetElement } from "../widget/widget-element.ts";
import { WidgetLoop } from "../widget/widget-loop.ts";
import { screenActions } from "./actions.ts";

function sceneElement({ tag, question, picks }: SceneLink, { rulesetId, houseRules, units }: Settings): WidgetElement {
  const scene = Object.assign(document.createElement(tag) as WidgetElement, {
    ruleset: rulesetId,
    houseRules,
    units,
    layout: "card",
  });
  scene.openOn(question, picks);
  return scene;
}

/** The DM's screen: the party's skills, any check for everyone, opponents and a log of every roll. */
export class SkillScreen extends WidgetElement {
  /** @internal */
  static override entryNames: readonly string[] = ["columns"];

  /** @internal */
  protected readonly loop: Loop = new WidgetLoop(this, {
    styles: [...widgetStyles, partyStyles, editorStyles, tryStyles, screenStyles],
    followsPartyRuleset: () => true,
    showsLog: true,
    load: (source) => source.ruleset(),
    view: screenView,
    draw: (view, host) => this.#draw(view, host),
  } satisfies Widget<Ruleset, ScreenReader, ScreenView>);

  constructor() {
    super();
    keepUnsavedInView(this);
  }

  #draw(view: ScreenView, host: Host<ScreenReader, ScreenView>): unknown {
    const rows = rowActions(host, ({ check }) => check?.roll);
    const live = {
      ...view,
      ...formActions(host, view),
      ...rows,
      ...listActions(host, "opponents"),
      ...screenActions(host, view, rows),
    };
    // The screen is the only tag that a DM needs, so on a page with no `<skill-party>` it brings its own.
    const partyEditor = (): unknown =>
      html`<skill-party .ruleset=${this.ruleset} .houseRules=${this.houseRules}></skill-party>`;
    return screenCard(live, {
      partyEditor: document.querySelector("skill-party") ? undefined : partyEditor,
      // It starts again when the check does, and otherwise keeps what the DM did in it.
      scene: (link) =>
        guard([JSON.stringify([link, view.context.settings])], () => sceneElement(link, view.context.settings)),
    });
  }
}
