// The editor in the site's colours, which follow light and dark by themselves.
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colours = HighlightStyle.define([
  { tag: [tags.string, tags.number, tags.atom], color: "var(--green)" },
  // A key is a string too, and the later rule wins.
  { tag: tags.propertyName, color: "var(--red)" },
  { tag: tags.comment, color: "var(--faint)", fontStyle: "italic" },
]);

const theme = EditorView.theme({
  "&": { maxHeight: "60vh", border: "1px solid var(--faint)", borderRadius: "4px", background: "var(--leaf)" },
  "&.cm-focused": { outline: "2px solid var(--red)", outlineOffset: "2px" },
  ".cm-scroller": { borderRadius: "4px", font: "var(--code-size) / 1.55 ui-monospace, Menlo, Consolas, monospace" },
  ".cm-content": { minHeight: "14rem", caretColor: "var(--ink)" },
  ".cm-gutters": { border: "none", background: "var(--band)", color: "var(--faint)" },
  "&.cm-focused .cm-matchingBracket": { background: "var(--rule)" },
  ".cm-specialChar": { color: "var(--red)" },
  ".cm-tooltip": { border: "1px solid var(--faint)", background: "var(--leaf)", fontSize: "0.9rem" },
  ".cm-tooltip-lint": { maxWidth: "min(30rem, 90vw)" },
  ".cm-diagnostic-error": { borderLeftColor: "var(--red)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": {
    maxWidth: "min(32rem, 90vw)",
    maxHeight: "14em",
    fontFamily: "inherit",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "0.3em 0.6em" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "var(--red)", color: "var(--leaf)" },
  ".cm-completionLabel": { fontFamily: "ui-monospace, Menlo, Consolas, monospace", fontSize: "0.9em" },
});

export const siteLook: Extension = [theme, syntaxHighlighting(colours)];
