// Draws a builder's panel.
import { capitalized } from "@skillwright/core/internal";
import type { TagDescription } from "@skillwright/widgets/internal/describe";
import { html, type TemplateResult } from "lit/html.js";
import { copy, type Option, select, tick } from "../controls.ts";
import { SITE } from "../page.ts";
import { optionsOf } from "../settings.ts";
import { isTheme, THEMES } from "../themes.ts";
import type { Demo } from "./demo.ts";
import { FORMS, SCRIPTS } from "./forms.ts";
import type { Choices, Output } from "./output.ts";
import type { Form, Script } from "./snippets.ts";

export interface PanelView {
  readonly demo: Demo;
  /** The last that the widget gave, so that a half-typed number takes no control away. */
  readonly description: TagDescription | undefined;
  /** Absent while the widget shows an error. */
  readonly output: Output | undefined;
  readonly choices: Choices;
  /** What became of the last copy. */
  readonly status: string;
  choose(changes: Partial<Choices>): void;
  report(status: string): void;
}

const LAYOUTS: readonly Option[] = [
  ["card", "A card"],
  ["line", "One line"],
];

const THEME_OPTIONS = Object.keys(THEMES).map((id): Option => [id, capitalized(id)]);

const optionsFrom = (table: Readonly<Record<string, { readonly label: string }>>): Option[] =>
  Object.entries(table).map(([id, { label }]) => [id, label]);

function lists({ demo, description, choices, choose }: PanelView): unknown[] {
  const inUse = (name: string): string | undefined => demo.widget.getAttribute(name) ?? description?.attributes[name];
  const [units, layout] = [inUse("units") ?? "imperial", inUse("layout") ?? "card"];
  const { hasScript, noTheme } = FORMS[choices.form];
  const chooseTheme = (id: string): void => choose({ theme: isTheme(id) ? id : undefined });
  const chooseScript = (id: string): void => choose({ script: id as Script });
  return [
    select("Rules", "ruleset", demo.rulesOptions, demo.rules, (id) => demo.chooseRules(id)),
    select("Units", "units", optionsOf("units"), units, (id) => demo.choose("units", id)),
    description?.hasLayouts ? select("Layout", "layout", LAYOUTS, layout, (id) => demo.setLayout(id)) : "",
    select("Paste as", "form", optionsFrom(FORMS), choices.form, (id) => choose({ form: id as Form })),
    noTheme ? select("Theme", "theme", [["", noTheme], ...THEME_OPTIONS], choices.theme ?? "", chooseTheme) : "",
    hasScript ? select("Script", "script", optionsFrom(SCRIPTS), choices.script, chooseScript) : "",
  ];
}

function lockBoxes({ description, choices: { locks }, choose }: PanelView): unknown {
  const lockable = description?.lockable ?? [];
  if (lockable.length === 0) return "";
  const box = ({ name, label }: TagDescription["lockable"][number]): TemplateResult =>
    tick(label, locks.includes(name), (isOn) =>
      choose({ locks: isOn ? [...locks, name] : locks.filter((each) => each !== name) }),
    );
  const inOptions = lockable.filter(({ isInOptions }) => isInOptions);
  return html`
    <fieldset class="locks">
      <legend>Lock, so that readers cannot change</legend>
      <div class="controls">${lockable.filter(({ isInOptions }) => !isInOptions).map(box)}</div>
      <details ?hidden=${inOptions.length === 0}>
        <summary>The fields under Options</summary>
        <div class="controls">${inOptions.map(box)}</div>
      </details>
    </fieldset>`;
}

function rollBox({ description, choices, choose }: PanelView): unknown {
  if (!description?.hasRoll) return "";
  const box = tick("Show readers this roll", choices.keepsRoll, (keepsRoll) => choose({ keepsRoll }));
  return html`<div class="controls roll">${box}</div>`;
}

function result({ output, choices, status, report }: PanelView): TemplateResult {
  const { code, link, caveats } = output ?? { caveats: ["The widget shows an error. Correct it to get a snippet."] };
  const notes = caveats.map((caveat) => html`<p class="caveat">${caveat}</p>`);
  if (!code) return html`${notes}`;
  const { advice, hasScript } = FORMS[choices.form];
  return html`
    ${notes}
    <pre tabindex="0"><code>${code}</code></pre>
    <div class="controls actions">
      <button @click=${async () => report(await copy(code))}>Copy the snippet</button>
      ${link ? html`<a class="share" href=${link}>A link to share</a>` : html`<small>A link cannot hold house rules.</small>`}
      <span role="status">${status}</span>
    </div>
    <p><small>${advice} ${hasScript ? SCRIPTS[choices.script].advice : ""}</small></p>`;
}

export const panel = (view: PanelView): TemplateResult => html`
  <p>Set the widget up by using it, and the snippet follows. House rules come from the <a href=${new URL("workbench/", SITE).href}>workbench</a>.</p>
  <div class="controls lists">${lists(view)}</div>
  ${lockBoxes(view)}
  ${rollBox(view)}
  ${result(view)}`;
