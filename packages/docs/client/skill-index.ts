// A list of skills that was opened under a link's ruleset hands that ruleset on to each skill's page.
import { onSettingChange } from "./settings.ts";

function handOnRuleset(): void {
  const ruleset = new URLSearchParams(location.search).get("ruleset");
  for (const link of document.querySelectorAll<HTMLAnchorElement>(".skill-index a")) {
    link.search = ruleset ? `${new URLSearchParams({ ruleset })}` : "";
  }
}

export function startSkillIndex(): void {
  handOnRuleset();
  onSettingChange(handOnRuleset);
}
