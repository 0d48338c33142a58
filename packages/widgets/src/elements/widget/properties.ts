// Each entry of a widget is a property too.

export interface Accessors<Element> {
  get(element: Element, name: string): unknown;
  set(element: Element, name: string, value: unknown): void;
}

/** `holder` is an element, or the prototype of its class. */
export function defineProperties<Element>(
  holder: object,
  names: readonly string[],
  { get, set }: Accessors<Element>,
): void {
  for (const name of names) {
    // The input `scroll` shares its name with a method, which every element must keep.
    const method = name === "scroll" && globalThis.Element?.prototype.scroll;
    const early = Object.getOwnPropertyDescriptor(holder, name);
    if (early ? !("value" in early) : name in holder && !method) continue;
    Object.defineProperty(holder, name, {
      configurable: true,
      enumerable: false,
      get(this: Element): unknown {
        return method || get(this, name);
      },
      set(this: Element, value: unknown): void {
        set(this, name, value);
      },
    });
    if (early) Reflect.set(holder, name, early.value);
  }
}

/** A property set before the element's class arrived lies on the element itself, and hides the accessor. */
export function adoptProperties(element: object, names: readonly string[]): void {
  for (const name of Object.keys(element).filter((key) => names.includes(key))) {
    const value = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}
