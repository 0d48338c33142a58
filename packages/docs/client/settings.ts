// The header's ruleset and units. Widgets read them from the page's root, and they last from page to page.
import { required } from "./page.ts";
import { recall, remember, storageKey } from "./storage.ts";

const SETTINGS = ["ruleset", "units"] as const;

export type Setting = (typeof SETTINGS)[number];

const controlOf = (setting: Setting): HTMLSelectElement => required(`select#${setting}`);
const listeners = new Set<() => void>();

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

/** For this page, the site's other open tabs and later visits. */
export function chooseSetting(setting: Setting, value: string): void {
  showSetting(setting, value);
  remember(setting, value);
  // A link's setting would come back at the next reload.
  const address = new URL(location.href);
  address.searchParams.delete(setting);
  history.replaceState(history.state, "", address);
}

export function startSettings(): void {
  for (const setting of SETTINGS) {
    showSetting(setting, recall(setting));
    showSetting(setting, new URLSearchParams(location.search).get(setting));
    controlOf(setting).addEventListener("change", () => chooseSetting(setting, settingOf(setting)));
    addEventListener("storage", ({ key, newValue }) => {
      if (key === storageKey(setting)) showSetting(setting, newValue);
    });
  }
}
