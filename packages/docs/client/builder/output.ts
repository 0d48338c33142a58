// From what a widget says of itself, and what the author chose, to the snippet and the link.

import type { TagDescription } from "@skillwright/widgets/internal/describe";
import { SITE } from "../page.ts";
import type { Theme } from "../themes.ts";
import type { Widget } from "./demo.ts";
import { FORMS, withRulesAt } from "./forms.ts";
import { frameHeight } from "./frame-height.ts";
import { embedLink, type Form, type Script, type Setup, snippet } from "./snippets.ts";

/** What the author chose that is no state of the widget. */
export interface Choices {
  readonly form: Form;
  readonly script: Script;
  readonly theme: Theme | undefined;
  readonly locks: readonly string[];
  readonly keepsRoll: boolean;
}

export interface Output {
  /** Absent where the form cannot hold the set-up. So is the link. */
  readonly code?: string | undefined;
  readonly link?: string;
  readonly caveats: readonly unknown[];
}

export const themeInUse = ({ form, theme }: Choices): Theme | undefined => (FORMS[form].noTheme ? theme : undefined);

async function codeFor(form: Form, setup: Setup): Promise<string> {
  const height = form === "iframe" ? await frameHeight(setup) : undefined;
  return snippet(form, { ...setup, height }, SITE);
}

export async function outputOf(widget: Widget, description: TagDescription, choices: Choices): Promise<Output> {
  const { attributes, caveats } = description;
  const { form, script } = choices;
  const setup: Setup = {
    tag: widget.localName,
    attributes,
    text: widget.textContent.replace(/\s+/g, " ").trim(),
    theme: themeInUse(choices),
    script,
    isInline: getComputedStyle(widget).display === "inline",
  };
  const source = attributes["house-rules"];
  const file = source ? document.getElementById(source.replace(/^#/, "")) : null;
  if (file) {
    const carried = FORMS[form].withRules(setup, { id: file.id, text: file.textContent });
    const code = carried.setup && (await codeFor(form, carried.setup));
    return { code, caveats: carried.caveat ? [...caveats, carried.caveat] : caveats };
  }
  const whole = source ? withRulesAt(setup, new URL(source, location.href).href) : setup;
  return { code: await codeFor(form, whole), link: embedLink(whole, SITE), caveats };
}
