import { offerBuilders } from "./builder/start.ts";
import { SITE } from "./page.ts";
import { onSettingChange, settingOf, showSetting, startSettings } from "./settings.ts";

const chooser = document.getElementById("ruleset");
const switchTo = (id) => showSetting("ruleset", id);

onSettingChange(() => {
  const id = settingOf("ruleset");
  for (const holder of document.querySelectorAll("[data-rulesets]")) {
    const offered = holder.dataset.rulesets.split(" ");
    holder.dataset.skillRuleset = offered.includes(id) ? id : offered[0];
  }
});

/** A search result names its task, which may belong to only some rulesets. */
function showTask(task, rulesetId) {
  const entries = [...document.querySelectorAll("[data-task]")].filter((entry) => entry.dataset.task === task);
  const offered = entries.map((entry) => entry.closest("[data-for]").dataset.for.split(" ")[0]);
  if (offered.length === 0) return;
  if (!offered.includes(rulesetId)) switchTo(offered[0]);
  const calculator = document.querySelector(".demo > *");
  calculator.setAttribute("task", task.split(".")[1]);
  chooser.addEventListener("change", () => calculator.removeAttribute("task"), { once: true });
}

startSettings();
showTask(new URLSearchParams(location.search).get("task"), chooser.value);

for (const place of document.querySelectorAll("[data-site-address]")) place.textContent = SITE.href;

offerBuilders();

const search = document.getElementById("search");
const found = document.getElementById("found");
search.addEventListener("input", async () => (await import("./search.ts")).showResults(search, found, SITE));
document.addEventListener("keydown", ({ key }) => key === "Escape" && found.replaceChildren());
document.querySelector("main").addEventListener("focusin", () => found.replaceChildren());
