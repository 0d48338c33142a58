import { html } from "lit";
import { define } from "../../base/define.ts";
import type { RulesElement } from "../../base/rules-element.ts";
import { SkillParty } from "../../generated/elements/skill-party.ts";
import { SkillSheet } from "../../generated/elements/skill-sheet.ts";
import { disclosure } from "../../parts/card.ts";
import type { ScreenView } from "./view.ts";

/** The screen is the only tag that a DM needs, so on a page with no `<skill-party>` it brings its own. */
export function partyEditor({ ruleset, houseRules }: RulesElement<unknown, unknown>, view: ScreenView): unknown {
  if (document.querySelector("skill-party")) return "";
  const content = (): unknown => {
    // The autoloader does not see into a shadow root. The party shows each member's sheet.
    define("skill-sheet", SkillSheet);
    define("skill-party", SkillParty);
    return html`<skill-party .ruleset=${ruleset} .houseRules=${houseRules}></skill-party>`;
  };
  return disclosure(view, { part: "party", title: "Edit and share the party", content });
}
