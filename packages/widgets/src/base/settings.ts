export const SETTINGS = ["ruleset", "units", "house-rules"] as const;
export type Setting = (typeof SETTINGS)[number];

/** The element's nearest ancestor that gives a setting, looking out through shadow roots. */
export function settingHolder(element: Element, setting: Setting): Element | undefined {
  const host = (element.getRootNode() as Partial<ShadowRoot>).host;
  return element.closest(`[data-skill-${setting}]`) ?? (host && settingHolder(host, setting));
}

export const inheritedSetting = (element: Element, setting: Setting): string | undefined =>
  settingHolder(element, setting)?.getAttribute(`data-skill-${setting}`) ?? undefined;

type Updatable = Element & { requestUpdate(): void };

export const connectedWidgets = new Set<Updatable>();

export function updateAll(): void {
  for (const widget of connectedWidgets) widget.requestUpdate();
}

let observer: MutationObserver | undefined;

/** Redraws every widget when a setting changes on any ancestor of this one. */
export function watchSettings(node: Node): void {
  const root = node.getRootNode();
  observer ??= new MutationObserver(updateAll);
  observer.observe(root, { subtree: true, attributeFilter: SETTINGS.map((setting) => `data-skill-${setting}`) });
  if (root instanceof ShadowRoot) watchSettings(root.host);
}
