// A skill's page has a section for each ruleset, and the style sheet shows one. This keeps the widgets with it.
import type {} from "@skillwright/widgets";
import { required } from "./page.ts";
import { entriesInLink } from "./search/link.ts";
import { followLink, onSettingChange, settingOf } from "./settings.ts";

const SECTION = ".rules > [data-skill-ruleset]";

function followSection(page: HTMLElement): void {
  const section = required(`${SECTION}[data-for~="${settingOf("ruleset")}"]`, page);
  page.dataset.skillRuleset = section.dataset.skillRuleset;
  // A section's widgets wait in templates, so that no page loads the rules of all four rulesets.
  for (const template of section.querySelectorAll("template")) template.replaceWith(template.content);
}

/** A task's own link may lead into another ruleset's section, which is hidden. */
function hiddenLinkedTask(): { task: HTMLElement; section: HTMLElement } | undefined {
  const task = document.getElementById(location.hash.slice(1));
  const section = task?.closest<HTMLElement>(SECTION);
  if (!task || !section || section.dataset.for?.split(" ").includes(settingOf("ruleset"))) return undefined;
  return { task, section };
}

function showLinkedTask(): void {
  const linked = hiddenLinkedTask();
  if (!linked) return;
  followLink("ruleset", linked.section.dataset.skillRuleset);
  linked.task.scrollIntoView();
}

/** Once the reader has left a task's ruleset, its link would bring that back at the next reload. */
function dropStaleLink(): void {
  if (hiddenLinkedTask()) history.replaceState(history.state, "", location.pathname + location.search);
}

async function setUpCalculator(page: HTMLElement): Promise<void> {
  const entries = entriesInLink(new URL(location.href));
  if (!entries.task) return;
  const calculator = required<HTMLElementTagNameMap["skill-check"]>(".calculator .demo > *", page);
  await customElements.whenDefined(calculator.localName);
  calculator.openOn(entries);
}

export function startSkillPage(page: HTMLElement): void {
  onSettingChange(() => followSection(page));
  onSettingChange(dropStaleLink);
  addEventListener("hashchange", showLinkedTask);
  showLinkedTask();
  followSection(page);
  setUpCalculator(page);
}
