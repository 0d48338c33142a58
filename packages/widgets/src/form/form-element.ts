import { InputError } from "@skillwright/core";
import { isActingField, type Rules } from "@skillwright/core/internal";
import { RulesElement, SETTING_NAMES } from "../base/rules-element.ts";
import { type Described, type TagDescription, toTagDescription, type Wishes } from "../describe/description.ts";
import type { Changes, Entry, Errors } from "./entries.ts";
import type { Form } from "./form.ts";
import { FormController } from "./form-controller.ts";
import { actorValue } from "./read-entries.ts";
import { strayErrors } from "./strays.ts";

type AnyFormElement = FormElement<unknown, Form>;

/** A widget whose attributes and properties are the entries of a form. */
export abstract class FormElement<Loaded, View extends Form> extends RulesElement<Loaded, View> {
  /** @internal The entries that the element always takes, in camel case. Each has a property. */
  static entryNames: readonly string[] = [];
  /** @internal The entries that it takes where the task on show does. Each has a property too. */
  static inputNames: readonly string[] = [];

  protected readonly formController: FormController = new FormController(this);

  // Lit calls this for each class, before its first element exists.
  protected static override finalize(): void {
    // biome-ignore-start lint/complexity/noThisInStatic: `this` is the subclass.
    super.finalize();
    if (Object.hasOwn(this, "entryNames"))
      FormElement.#defineProperties(this.prototype, [...this.entryNames, ...this.inputNames]);
    // biome-ignore-end lint/complexity/noThisInStatic: as above.
  }

  static #defineProperties(prototype: AnyFormElement, names: readonly string[]): void {
    for (const name of names) {
      // The input `scroll` shares its name with a method, which every element must keep.
      const method = name === "scroll" && globalThis.Element?.prototype.scroll;
      if (name in prototype && !method) continue;
      Object.defineProperty(prototype, name, {
        configurable: true,
        get(this: AnyFormElement): unknown {
          return method || this.#propertyValue(name);
        },
        set(this: AnyFormElement, value: unknown): void {
          this.formController.setProperty(name, value);
        },
      });
    }
  }

  constructor() {
    super();
    const { entryNames, inputNames } = this.constructor as typeof FormElement;
    this.#adoptProperties([...entryNames, ...inputNames]);
  }

  /** @internal */
  protected override forgetReader(): void {
    super.forgetReader();
    this.formController.forget([...this.formController.readerEntries.keys()]);
  }

  /**
   * @internal The attributes that would set a new widget up as this one now is.
   * Undefined while it is loading, or shows an error.
   */
  describeTag(wishes: Wishes): TagDescription | undefined {
    const view = this.currentView;
    if (!view || view.errors.size > 0) return undefined;
    const ofPage = this.formController.lockedNames;
    return toTagDescription(this.describeView(view, wishes), this.settingTexts, { ofPage, wanted: wishes.locks });
  }

  /** @internal All but the settings and `locked`. */
  protected abstract describeView(view: View, wishes: Wishes): Described;

  /** @internal Opens on a question that the reader asked elsewhere, as in a search. Unknown names are left out. */
  openOn({ task, taken, ...question }: Changes): void {
    const { entryNames, inputNames } = this.constructor as typeof FormElement;
    const known = Object.entries(question).filter(([name]) => entryNames.includes(name) || inputNames.includes(name));
    this.formController.preset(Object.fromEntries(known));
    this.formController.enter({ task, taken }, "imperial");
  }

  /** The form of a widget that has no task, with an error for each attribute that it does not take. */
  protected plainForm(): Form & { readonly errors: Errors } {
    const { entryNames } = this.constructor as typeof FormElement;
    const errors = strayErrors(this.formController.pageEntries.keys(), [...SETTING_NAMES, ...entryNames]);
    return { ...this.formController.toForm(this.shownUnits), errors };
  }

  /** Gives properties to the inputs that house rules add, which no class can know of in advance. */
  protected addProperties(names: readonly string[]): void {
    const prototype: AnyFormElement = Object.getPrototypeOf(this);
    const added = names.filter((name) => !(name in prototype));
    FormElement.#defineProperties(prototype, added);
    this.#adoptProperties(names);
  }

  /** The rules that the names in an actor are matched against, once they have loaded. */
  protected get rulesInUse(): Rules | undefined {
    return undefined;
  }

  /** The core's value for an entry. It may throw an InputError. */
  protected entryValue(name: string, entry: Entry): unknown {
    return isActingField(name) ? actorValue(name, entry, this.rulesInUse) : entry.value;
  }

  /** What a property gives while it has no entry. */
  protected unsetValue(_name: string): unknown {
    return undefined;
  }

  #propertyValue(name: string): unknown {
    const entry = this.formController.entry(name);
    if (!entry) return this.unsetValue(name);
    try {
      return this.entryValue(name, entry);
    } catch (error) {
      if (error instanceof InputError) return entry.value;
      throw error;
    }
  }

  /** A property set before its accessor existed lies on the element itself, and hides the accessor. */
  #adoptProperties(names: readonly string[]): void {
    for (const name of Object.keys(this).filter((key) => names.includes(key))) {
      this.formController.setProperty(name, Reflect.get(this, name));
      Reflect.deleteProperty(this, name);
    }
  }
}
