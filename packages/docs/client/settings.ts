// The header's ruleset and units. Widgets read them from the page's root, and they last from page to page.
import { required } from "./page.ts";
import { sitePlace, tabPlace } from "./site-keys.ts";

const SETTINGS = ["ruleset", "units"] as const;

export type Setting = (typeof SETTINGS)[number];

const controlOf = (setting: Setting): HTMLSelectElement => required(`select#${setting}`);
const listeners = new Set<() => void>();
/** The reader's own choice, for every tab and for later visits. */
const saved = { ruleset: sitePlace("ruleset"), units: sitePlace("units") };
/** The latest saved choice that this page knows of. What the tab holds gives way only to a later one. */
const lastSaved = new Map<Setting, string | null>();

export const settingOf = (setting: Setting): string => controlOf(setting).value;

/** Pairs of a value and its label. */
export const optionsOf = (setting: Setting): [string, string][] =>
  Array.from(controlOf(setting).options, ({ value, text }) => [value, text]);

export function onSettingChange(listener: () => void): void {
  listeners.add(listener);
}

const isOffered = (setting: Setting, value: string | null | undefined): value is string =>
  optionsOf(setting).some(([each]) => each === value);

/** A value that the header does not offer changes nothing. */
function show(setting: Setting, value: string | null): void {
  if (isOffered(setting, value)) controlOf(setting).value = value;
  document.documentElement.setAttribute(`data-skill-${setting}`, settingOf(setting));
  for (const listener of listeners) listener();
}

/** For this tab's pages, as when a link names a ruleset. A game that is open in another tab keeps its rules. */
export function followLink(setting: Setting, value: string | null | undefined): void {
  if (!isOffered(setting, value)) return;
  tabPlace(setting).write(value);
  show(setting, value);
}

/** A choice ends what a link began. One that was not saved is the tab's to keep. */
function showChoice(setting: Setting, value: string, isSaved: boolean): void {
  if (isSaved) lastSaved.set(setting, value);
  tabPlace(setting).write(isSaved ? null : value);
  required("#unsaved").textContent = isSaved ? "" : "This browser did not save your choice.";
  // A link's setting would come back at the next reload.
  const address = new URL(location.href);
  address.searchParams.delete(setting);
  history.replaceState(history.state, "", address);
  show(setting, value);
}

/** For this page, the site's other open tabs and later visits. */
export function chooseSetting(setting: Setting, value: string): void {
  showChoice(setting, value, saved[setting].write(value));
}

/** Takes in a choice that was made on another page. */
function catchUp(setting: Setting): void {
  const value = saved[setting].read();
  if (value && value !== lastSaved.get(setting)) showChoice(setting, value, true);
}

function arrive(setting: Setting): void {
  show(setting, tabPlace(setting).read());
  followLink(setting, new URLSearchParams(location.search).get(setting));
}

export function startSettings(): void {
  for (const setting of SETTINGS) {
    const choice = saved[setting].read();
    lastSaved.set(setting, choice);
    show(setting, choice);
    arrive(setting);
    controlOf(setting).addEventListener("change", () => chooseSetting(setting, settingOf(setting)));
    saved[setting].watch(() => catchUp(setting));
    addEventListener("pageshow", ({ persisted }) => persisted && arrive(setting));
  }
}
