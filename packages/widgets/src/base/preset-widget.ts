import { ENTRIES } from "./live-element.ts";
import { SkillWidget } from "./widget.ts";

export type Presets = Readonly<Record<string, string | false>>;

/** A widget that supplies some attributes, such as `skill` or `task`, where the page leaves them out. */
export abstract class PresetWidget extends SkillWidget {
  protected abstract presets(isGiven: (name: string) => boolean): Presets;

  protected override render(): unknown {
    const entries = this[ENTRIES];
    for (const [name, { isExample }] of entries) if (isExample) entries.delete(name);
    for (const [name, text] of Object.entries(this.presets((name) => entries.has(name)))) {
      if (text && !entries.has(name)) entries.set(name, { text, isExample: true });
    }
    return super.render();
  }
}
