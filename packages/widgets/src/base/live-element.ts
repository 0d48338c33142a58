import { LitElement } from "lit";
import { camelCase } from "./format.ts";
import { connectedWidgets, watchSettings } from "./settings.ts";
import type { Entries, Entry } from "./view.ts";

export const ENTRIES: unique symbol = Symbol();
export const VALUE_OF: unique symbol = Symbol();

let observer: MutationObserver | undefined;

function takeAttribute(element: LiveElement, attribute: string): void {
  if (/^(data-|aria-|class$|style$|id$)/.test(attribute)) return;
  const text = element.getAttribute(attribute);
  write(element, camelCase(attribute), text === null ? undefined : { text });
}

function takeChanges(records: readonly MutationRecord[] = observer?.takeRecords() ?? []): void {
  for (const { target, attributeName } of records) takeAttribute(target as LiveElement, attributeName as string);
}

/** The latest word on a name wins, and a whole list replaces whatever the reader built of it. */
export function write(element: LiveElement, name: string, entry: Entry | undefined): void {
  const entries = element[ENTRIES];
  for (const key of entries.keys()) if (key === name || key.startsWith(`${name}.`)) entries.delete(key);
  if (entry) entries.set(name, entry);
  element.requestUpdate();
}

/** Gives these names live properties, and takes over any that a script set before the element was ready. */
export function addProperties(element: LiveElement, names: readonly string[]): void {
  const { prototype } = LiveElement;
  for (const name of names) {
    if (!Object.hasOwn(prototype, name)) {
      Object.defineProperty(prototype, name, {
        get(this: LiveElement): unknown {
          takeChanges();
          // The input `scroll` shares its name with a method that every element must keep.
          return Reflect.get(LitElement.prototype, name, this) ?? this[VALUE_OF](name);
        },
        set(this: LiveElement, value: unknown): void {
          takeChanges();
          write(this, name, value === undefined || value === null ? undefined : { value });
        },
      });
    }
    if (Object.hasOwn(element, name)) {
      const value: unknown = Reflect.get(element, name);
      Reflect.deleteProperty(element, name);
      Reflect.set(element, name, value);
    }
  }
}

/**
 * An element whose attributes and properties are not known in advance, because they come from the rules in use.
 * Both write to one table of entries.
 */
export abstract class LiveElement extends LitElement {
  readonly [ENTRIES]: Entries = new Map();

  abstract [VALUE_OF](name: string): unknown;

  constructor() {
    super();
    observer ??= new MutationObserver((records) => takeChanges(records));
    observer.observe(this, { attributes: true });
    for (const attribute of this.getAttributeNames()) takeAttribute(this, attribute);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    connectedWidgets.add(this);
    watchSettings(this);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    connectedWidgets.delete(this);
  }

  protected override scheduleUpdate(): void {
    takeChanges();
    super.scheduleUpdate();
  }
}
