// The workbench's drafts, for any page that puts house rules in a snippet.
import { latestFirst, numberedName, readDrafts, readSingleDraft } from "./workbench/drafts/stored.ts";

export interface SavedRules {
  readonly id: string;
  readonly name: string;
  readonly text: string;
}

/** Each saved draft's last text that loaded, the latest first. */
export function savedHouseRules(): SavedRules[] {
  const drafts = [...readDrafts(), readSingleDraft()]
    .filter((draft) => typeof draft === "object")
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

/** A text as an attribute's value, in ASCII. */
export const attributeValue = (text: string): string =>
  text.replace(/[&"<>]|[^ -~]/gu, (character) => `&#${character.codePointAt(0)};`);

/** The element that holds a house-rules file in a page, as ASCII markup. The text must be one that loads. */
export function inlineRules(text: string, id: string): string {
  const safe = text.replace(STRING_COMMENT_OR_STRAY, (found, words: string | undefined) =>
    words ? words.replace(UNSAFE, unicodeEscape) : plainStray(found),
  );
  return `<script type="application/json" id="${attributeValue(id)}">\n${safe.trim()}\n</script>`;
}
