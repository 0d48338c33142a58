// What every page of the site starts.
import { offerBuilders } from "./builder/start.ts";
import { SITE } from "./page.ts";
import { startSearch } from "./search/box.ts";
import { onSettingChange, settingOf, startSettings } from "./settings.ts";
import { startSkillPage } from "./skill-page.ts";

for (const place of document.querySelectorAll("[data-site-ruleset]")) {
  onSettingChange(() => place.replaceChildren(settingOf("ruleset")));
}
startSettings();
startSearch();
const skillPage = document.querySelector<HTMLElement>(".skill");
if (skillPage) startSkillPage(skillPage);
offerBuilders();

for (const place of document.querySelectorAll("[data-site-address]")) place.textContent = SITE.href;
