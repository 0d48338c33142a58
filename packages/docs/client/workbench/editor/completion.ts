// Completion from the file's schema. It is large, so it loads when the DM first types.
import {
  type Completion,
  type CompletionContext,
  type CompletionResult,
  pickedCompletion,
} from "@codemirror/autocomplete";
import type { Ruleset } from "@skillwright/core";
import fileSchema from "@skillwright/core/house-rules/schema.json" with { type: "json" };
import { type CompletionItem, CompletionItemKind, getLanguageService, TextDocument } from "vscode-json-languageservice";
import { namesSchema } from "./names-schema.ts";

const URI = "house-rules.json";
const service = getLanguageService({});

/** Where a suggestion wants the cursor, as `$1` or `${1:value}`; or else an escaped character. */
const SNIPPET_MARK = /\\(.)|\$\d+|\$\{\d+:([^}]*)\}/g;
const plain = (snippet: string): string => snippet.replace(SNIPPET_MARK, "$1$2");

function cursorIn(snippet: string): number {
  const mark = [...snippet.matchAll(SNIPPET_MARK)].find(([, escaped]) => !escaped);
  return plain(mark ? snippet.slice(0, mark.index + mark[0].length) : snippet).length;
}

/** The service leaves the colon off a key whose value may be of several types. */
function snippetOf({ kind, label, insertText = label }: CompletionItem, following: string): string {
  const lacksColon = kind === CompletionItemKind.Property && !/"\s*:/.test(insertText + following);
  return lacksColon ? `${insertText}: ` : insertText;
}

function optionOf({ label, documentation }: CompletionItem, snippet: string, from: number, to: number): Completion {
  return {
    label: label.replace(/^"|"$/g, ""),
    detail: typeof documentation === "string" ? documentation : undefined,
    apply: (view, option) =>
      view.dispatch({
        changes: { from, to, insert: plain(snippet) },
        selection: { anchor: from + cursorIn(snippet) },
        annotations: pickedCompletion.of(option),
        userEvent: "input.complete",
      }),
  };
}

const ENDS_IN_OPEN_QUOTES = /^(?:[^"]|"(?:[^"\\]|\\.)*")*"(?:[^"\\]|\\.)*$/;

export async function complete(
  { state, pos, explicit }: CompletionContext,
  ruleset: Ruleset,
): Promise<CompletionResult | null> {
  if (!explicit && !ENDS_IN_OPEN_QUOTES.test(state.sliceDoc(state.doc.lineAt(pos).from, pos))) return null;
  // A file's own "$schema" would take the place of these, so it is hidden under another key of the same length.
  const text = state.doc.toString().replace('"$schema"', '"$hidden"');
  const { $defs, $schema, ...shape } = fileSchema;
  const schema = { $defs, allOf: [shape, namesSchema(ruleset)] };
  service.configure({ schemas: [{ uri: "schema.json", fileMatch: [URI], schema: structuredClone(schema) }] });

  const document = TextDocument.create(URI, "jsonc", 0, text);
  const list = await service.doComplete(document, document.positionAt(pos), service.parseJSONDocument(document));
  const edit = list?.items[0]?.textEdit;
  if (!list || !edit || !("range" in edit)) return null;
  const [from, to] = [document.offsetAt(edit.range.start), document.offsetAt(edit.range.end)];
  const following = text.slice(to).trimStart().charAt(0);
  return {
    from: text[from] === '"' && from < pos ? from + 1 : from,
    options: list.items.map((item) => optionOf(item, snippetOf(item, following), from, to)),
  };
}
