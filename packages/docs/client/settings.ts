// The header's ruleset and units. Widgets read them from the page's root, and they last from page to page.
import { Setting as StoredSetting } from "@skillwright/widgets/internal/setting";
import { required } from "./page.ts";
import { sitePlace } from "./site-keys.ts";

const SETTINGS = ["ruleset", "units"] as const;

export type Setting = (typeof SETTINGS)[number];

const controlOf = (setting: Setting): HTMLSelectElement => required(`select#${setting}`);
const listeners = new Set<() => void>();
const stored = { ruleset: new StoredSetting(sitePlace("ruleset")), units: new StoredSetting(sitePlace("units")) };
/** The latest choice that this page knows of. A link's setting gives way only to a later one. */
const lastChosen = new Map<Setting, string | undefined>();

export const settingOf = (setting: Setting): string => controlOf(setting).value;

/** Pairs of a value and its label. */
export const optionsOf = (setting: Setting): [string, string][] =>
  Array.from(controlOf(setting).options, ({ value, text }) => [value, text]);

export function onSettingChange(listener: () => void): void {
  listeners.add(listener);
}

/** For this page alone, as when a link names a ruleset. A value that the header does not offer changes nothing. */
export function showSetting(setting: Setting, value: string | null | undefined): void {
  const offered = optionsOf(setting).find(([each]) => each === value);
  if (offered) controlOf(setting).value = offered[0];
  document.documentElement.setAttribute(`data-skill-${setting}`, settingOf(setting));
  for (const listener of listeners) listener();
}

function showChoice(setting: Setting, value: string): void {
  // A link's setting would come back at the next reload.
  const address = new URL(location.href);
  address.searchParams.delete(setting);
  history.replaceState(history.state, "", address);
  showSetting(setting, value);
}

/** For this page, the site's other open tabs and later visits. */
export function chooseSetting(setting: Setting, value: string): void {
  lastChosen.set(setting, value);
  stored[setting].choose(value);
  showChoice(setting, value);
}

/** Takes in a choice that was made on another page. */
function catchUp(setting: Setting): void {
  const { value } = stored[setting];
  if (!value || value === lastChosen.get(setting)) return;
  lastChosen.set(setting, value);
  showChoice(setting, value);
}

export function startSettings(): void {
  for (const setting of SETTINGS) {
    lastChosen.set(setting, stored[setting].value);
    showSetting(setting, stored[setting].value);
    showSetting(setting, new URLSearchParams(location.search).get(setting));
    controlOf(setting).addEventListener("change", () => chooseSetting(setting, settingOf(setting)));
    stored[setting].addEventListener("change", () => catchUp(setting));
  }
}
