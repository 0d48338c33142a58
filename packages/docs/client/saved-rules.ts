// The workbench's drafts, for any page that puts house rules in a snippet.
import { written } from "./markup.ts";
import { latestFirst, numberedName } from "./workbench/drafts/draft.ts";
import { readSingleDraft } from "./workbench/drafts/single.ts";
import type { StoredDrafts } from "./workbench/drafts/stored.ts";

/** What a download is called, and so what the snippets ask for. */
export const RULES_FILE = "house-rules.json";

export interface SavedRules {
  readonly id: string;
  readonly name: string;
  readonly text: string;
}

/** Each saved draft's last text that loaded, the latest first. */
export function savedHouseRules(stored: StoredDrafts): SavedRules[] {
  const drafts = [...stored.drafts, readSingleDraft() ?? []]
    .flat()
    .filter(({ deleted }) => !deleted)
    .sort(latestFirst);
  return drafts.flatMap((draft) =>
    draft.good === undefined ? [] : { id: draft.id, name: numberedName(draft, drafts), text: draft.good },
  );
}

const STRING_COMMENT_OR_STRAY = /("(?:[^"\\]|\\.)*"|\/\/[^\r\n]*|\/\*[\s\S]*?\*\/)|[^\t\r\n -~]/g;
// A "<" could end the script, and only ASCII survives a page of any charset.
const UNSAFE = /<|[^\t\r\n -~]/g;

const unicodeEscape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Between its strings and comments, a file that loads strays from ASCII only in its spaces and minus signs. */
const plainStray = (stray: string): string => (/\s/.test(stray) ? " " : "-");

/** The element that holds a house-rules file in a page, as ASCII markup. The text must be one that loads. */
export function inlineRules(text: string, id: string): string {
  const safe = text.replace(STRING_COMMENT_OR_STRAY, (found, words: string | undefined) =>
    words ? words.replace(UNSAFE, unicodeEscape) : plainStray(found),
  );
  return `<script${written({ type: "application/json", id })}>\n${safe.trim()}\n</script>`;
}
