import { watchDemo } from "./demo-state.js";
import { recall, remember } from "./storage.js";

const SITE = new URL("../", import.meta.url);
const chooser = document.getElementById("ruleset");

function switchTo(id) {
  chooser.value = id;
  document.documentElement.dataset.skillRuleset = id;
  for (const holder of document.querySelectorAll("[data-rulesets]")) {
    const offered = holder.dataset.rulesets.split(" ");
    holder.dataset.skillRuleset = offered.includes(id) ? id : offered[0];
  }
}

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

switchTo([...chooser.options].find(({ value }) => value === recall("ruleset"))?.value ?? chooser.value);
showTask(new URLSearchParams(location.search).get("task"), chooser.value);
chooser.addEventListener("change", () => {
  switchTo(chooser.value);
  remember("ruleset", chooser.value);
});

for (const place of document.querySelectorAll("[data-site-address]")) place.textContent = SITE.href;

for (const demo of document.querySelectorAll(".demo")) {
  const state = watchDemo(demo);
  const panel = demo.querySelector(".builder");
  panel.addEventListener("toggle", async () => (await import("./builder.js")).startBuilder(panel, state, SITE), {
    once: true,
  });
}

const search = document.getElementById("search");
const found = document.getElementById("found");
search.addEventListener("input", async () => (await import("./search.js")).showResults(search, found, SITE));
document.addEventListener("keydown", ({ key }) => key === "Escape" && found.replaceChildren());
document.querySelector("main").addEventListener("focusin", () => found.replaceChildren());
