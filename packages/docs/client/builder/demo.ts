// The widget that a builder works on, and the builder's changes to it.
import { readHouseRules } from "@skillwright/core/house-rules/read";
import type { SkillCheck, SkillDc } from "@skillwright/widgets";
import type { Option } from "../controls.ts";
import { type SavedRules, savedHouseRules } from "../saved-rules.ts";
import { chooseSetting, onSettingChange, optionsOf, type Setting, settingOf } from "../settings.ts";
import { THEMES, type Theme } from "../themes.ts";
import { StoredDrafts } from "../workbench/drafts/stored.ts";

/** What every widget has. */
export type Widget = HTMLElement &
  Pick<SkillCheck, "view" | "builtInRuleset" | "addController" | "updateComplete"> &
  Partial<Pick<SkillDc, "wake">>;

/** What the builder may have set on the widget, and takes back when the header changes that setting. */
const ATTRIBUTES_OF: Readonly<Record<Setting, readonly string[]>> = {
  ruleset: ["ruleset", "house-rules"],
  units: ["units"],
};

export const drafts = new StoredDrafts();

const savedValue = ({ id }: SavedRules): string => `saved ${id}`;

/** Another text gets another id, so that a page with two snippets gives each its own rules. */
function inlineId(text: string): string {
  const hash = [...text].reduce((sum, character) => (Math.imul(sum, 31) + character.charCodeAt(0)) >>> 0, 0);
  return `house-rules-${hash.toString(36)}`;
}

export class Demo {
  readonly widget: Widget;
  /** The page's own attributes, as they were before the builder set them. */
  readonly #replaced = new Map<string, string | null>();
  readonly #rulesScript = Object.assign(document.createElement("script"), { type: "application/json" });
  #savedRules: string | undefined;

  constructor(widget: Widget, panel: Element) {
    this.widget = widget;
    panel.append(this.#rulesScript);
    this.#yieldToHeader("ruleset");
    this.#yieldToHeader("units");
    // The workbench may be open in another tab.
    drafts.watch(() => this.#savedRules && this.chooseRules(this.#savedRules));
  }

  /** The built-in rulesets that work here, and then the workbench's drafts. */
  get rulesOptions(): Option[] {
    const offered = this.widget.closest<HTMLElement>("[data-rulesets]")?.dataset.rulesets?.split(" ");
    return [
      ...optionsOf("ruleset").filter(([id]) => offered?.includes(id) ?? true),
      ...savedHouseRules(drafts).map((rules): Option => [savedValue(rules), `${rules.name} (house rules)`]),
    ];
  }

  /** The one of `rulesOptions` that is in use, even where it has given an error. */
  get rules(): string | undefined {
    return this.#savedRules ?? this.widget.builtInRuleset;
  }

  chooseRules(value: string): void {
    this.#takeBack("ruleset");
    const saved = savedHouseRules(drafts).find((rules) => savedValue(rules) === value);
    if (saved) this.#applySaved(saved);
    else if (optionsOf("ruleset").some(([id]) => id === value)) {
      this.choose("ruleset", value);
      this.#set("house-rules", "none");
    }
  }

  /** The header follows. The widget is told as well, since its party or an ancestor may speak over the header. */
  choose(setting: Setting, value: string): void {
    chooseSetting(setting, value);
    this.#set(setting, value);
  }

  setLayout(layout: string): void {
    this.widget.setAttribute("layout", layout);
  }

  /** The site's accent suits only the site's own colours. */
  setTheme(theme: Theme | undefined): void {
    this.widget.style.cssText = theme ? `${THEMES[theme]}; --skill-accent: initial` : "";
  }

  /** The header takes the rules' base, so that the page does not print one edition beside another's calculator. */
  #applySaved(saved: SavedRules): void {
    const base = readHouseRules(saved.text).extends;
    if (base !== settingOf("ruleset")) chooseSetting("ruleset", base);
    this.#savedRules = savedValue(saved);
    Object.assign(this.#rulesScript, { id: inlineId(saved.text), textContent: saved.text });
    this.#set("house-rules", this.#rulesScript.id);
  }

  #set(attribute: string, value: string): void {
    if (!this.#replaced.has(attribute)) this.#replaced.set(attribute, this.widget.getAttribute(attribute));
    this.widget.setAttribute(attribute, value);
  }

  #takeBack(setting: Setting): void {
    if (setting === "ruleset") this.#savedRules = undefined;
    for (const attribute of ATTRIBUTES_OF[setting]) {
      const before = this.#replaced.get(attribute);
      if (before === null) this.widget.removeAttribute(attribute);
      else if (before !== undefined) this.widget.setAttribute(attribute, before);
      this.#replaced.delete(attribute);
    }
  }

  #yieldToHeader(setting: Setting): void {
    let last = settingOf(setting);
    onSettingChange(() => {
      if (settingOf(setting) !== last) this.#takeBack(setting);
      last = settingOf(setting);
    });
  }
}
