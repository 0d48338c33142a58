// What every page of the site starts.
import { offerBuilders } from "./builder/start.ts";
import { SITE } from "./page.ts";
import { startSearch } from "./search/box.ts";
import { startSettings } from "./settings.ts";
import { startSkillIndex } from "./skill-index.ts";
import { startSkillPage } from "./skill-page.ts";

startSettings();
startSearch();
startSkillIndex();
const skillPage = document.querySelector<HTMLElement>(".skill");
if (skillPage) startSkillPage(skillPage);
offerBuilders();

for (const place of document.querySelectorAll("[data-site-address]")) place.textContent = SITE.href;
