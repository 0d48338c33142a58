import type { ReactiveElement } from "lit";
import type { SETTING_NAMES } from "../base/names.ts";

/** What a widget takes from the page around it, where its own tag does not say. */
const SETTING_ATTRIBUTES = {
  ruleset: "data-skill-ruleset",
  units: "data-skill-units",
  houseRules: "data-skill-house-rules",
  layout: "data-skill-layout",
  party: "data-skill-party",
} as const;

export type Setting = keyof typeof SETTING_ATTRIBUTES;

/** The nearest ancestor that gives a setting, looking out through shadow roots. */
export function settingHolder(element: Element, setting: Setting): Element | undefined {
  const root = element.getRootNode();
  const holder = element.closest(`[${SETTING_ATTRIBUTES[setting]}]`);
  return holder ?? (root instanceof ShadowRoot ? settingHolder(root.host, setting) : undefined);
}

/** From the nearest ancestor, else from a script's tag, which speaks for the whole page. */
export function inheritedSetting(element: Element, setting: Setting): string | undefined {
  const attribute = SETTING_ATTRIBUTES[setting];
  const holder = settingHolder(element, setting) ?? [...document.scripts].find((tag) => tag.hasAttribute(attribute));
  return holder?.getAttribute(attribute) ?? undefined;
}

type SettingName = (typeof SETTING_NAMES)[number];

export type Settable = ReactiveElement & Readonly<Record<SettingName, string | undefined>>;

/** From the widget's own tag, or else from the page around it. */
export const settingOf = (element: Settable, name: SettingName): string | undefined =>
  element[name] ? String(element[name]) : inheritedSetting(element, name);

const followers = new Set<ReactiveElement>();
let observer: MutationObserver | undefined;

export function updateWidgets(): void {
  for (const widget of followers) widget.requestUpdate();
}

function observeRoots(node: Node): void {
  const root = node.getRootNode();
  observer ??= new MutationObserver(updateWidgets);
  observer.observe(root, { subtree: true, attributeFilter: Object.values(SETTING_ATTRIBUTES) });
  if (root instanceof ShadowRoot) observeRoots(root.host);
}

/** Draws a widget again whenever a setting of its page changes. */
export function followSettings(widget: ReactiveElement): void {
  followers.add(widget);
  observeRoots(widget);
}

export function leaveSettings(widget: ReactiveElement): void {
  followers.delete(widget);
}
