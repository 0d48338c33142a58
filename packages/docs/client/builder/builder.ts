// "Put this on your page". The widget says how it is set up, so nothing here knows a tag or a field.
import { describeTag, type TagDescription } from "@skillwright/widgets/internal/describe";
import { render } from "lit/html.js";
import { required } from "../page.ts";
import { Demo, drafts, type Widget } from "./demo.ts";
import { type Choices, type Output, outputOf, themeInUse } from "./output.ts";
import { panel } from "./panel.ts";

class Builder {
  readonly #details: HTMLDetailsElement;
  readonly #place = document.createElement("div");
  readonly #demo: Demo;
  #choices: Choices = { form: "tag", script: "classic", theme: undefined, locks: [], keepsRoll: true };
  #description: TagDescription | undefined;
  #output: Output | undefined;
  #refreshCount = 0;

  constructor(details: HTMLDetailsElement, widget: Widget) {
    this.#details = details;
    this.#demo = new Demo(widget, details);
    details.append(this.#place);
    const refresh = (): Promise<void> => this.refresh();
    widget.addController({ hostUpdated: refresh });
    details.addEventListener("toggle", refresh);
    // Another tab may have saved house rules.
    drafts.watch(refresh);
  }

  /** It waits for the widget's rules and for an iframe's height, and only the latest call draws. */
  async refresh(): Promise<void> {
    if (!this.#details.open) return;
    const count = ++this.#refreshCount;
    const { widget } = this.#demo;
    this.#place.ariaBusy = "true";
    widget.wake?.();
    await widget.updateComplete;
    const description = describeTag(widget.view, this.#choices);
    const output = description && (await outputOf(widget, description, this.#choices));
    if (count !== this.#refreshCount) return;
    this.#description = description ?? this.#description;
    this.#output = output;
    this.#place.ariaBusy = "false";
    this.#draw("");
  }

  #choose(changes: Partial<Choices>): void {
    this.#choices = { ...this.#choices, ...changes };
    this.#demo.setTheme(themeInUse(this.#choices));
    this.refresh();
  }

  #draw(status: string): void {
    const view = {
      demo: this.#demo,
      description: this.#description,
      output: this.#output,
      choices: this.#choices,
      status,
      choose: (changes: Partial<Choices>) => this.#choose(changes),
      report: (news: string) => this.#draw(news),
    };
    render(panel(view), this.#place);
  }
}

export async function startBuilder(details: HTMLDetailsElement): Promise<void> {
  const demo = details.closest<HTMLElement>(".demo");
  const tag = demo?.dataset.tag;
  if (!demo || !tag) throw new Error("A builder must stand in a demo that names its tag.");
  await customElements.whenDefined(tag);
  await new Builder(details, required<Widget>(tag, demo)).refresh();
}
