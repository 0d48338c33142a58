// Stages that take out what a chat, a forum, a wiki, Markdown or HTML puts around the words.
import { repairing, type Stage } from "./repairs.ts";

const CHAT_LINE = /^\[\d\d?:\d\d(?::\d\d)?(?:\s?[ap]m)?\] ([^:\n]{1,40}): /gim;

/** In a chat's log the first sender's lines are the sheet. Another's name becomes a label, as the skills may be theirs. */
export const dropSenders: Stage = (text) => {
  const [first] = text.matchAll(CHAT_LINE);
  return text.replace(CHAT_LINE, (_, sender) =>
    sender === first?.[1] ? "" : `From ${sender.replace(/\P{L}+/gu, " ")}: `,
  );
};

const ROW = /[<[]tr\b[^<>[\]]{0,200}[>\]]((?:(?![<[]\/?tr\b).){0,4000})[<[]\/tr[>\]]\s*/gis;

/** Within a table's row, only the end of a cell parts anything. */
const rowOnOneLine = repairing([/\s+|[<[](br ?\/?|\/(p|div))[>\]]/gi, " "], [/[<[]\/t[dh][>\]](?! ?$)/gi, "\t"]);

const blocksOnLines = repairing(
  [/(?:[<[](?:br ?\/?|\/(?:p|li|div|h\d|dd|caption))[>\]])(?:[ \t]{0,80}\n)?/gi, "\n"],
  // The title of a folded part of a post is often its only label.
  [/\[(?:sblock|spoiler)="?([^[\]"]{1,80})"?\]|<summary>(.{1,200}?)<\/summary>/gi, "\n$1$2\n"],
  [/\[\/?(?:sblock|spoiler)\]|<\/?(?:table|details)\b[^<>]{0,200}>/gi, "\n"],
);

/** Turns the tags that end a cell, a row or a paragraph into tabs and line ends. */
export const tagsToLayout: Stage = (text) =>
  blocksOnLines(text.replace(ROW, (_, cells: string) => `${rowOnOneLine(cells)}\n`));

const WIKI_TABLE = /^\{\|.*\n((?:(?!\{\||\|\}).*\n)*)(?:\|\})?/gm;

/** A wiki lets each cell have a line of its own, and attributes before it. */
const wikiRows = repairing(
  [/(?<=[|!]) ?(?:[a-z]{4,10}="[^"\n]{0,200}" ?){1,5}\|(?!\|)/g, ""],
  [/^\|[-+].*/gm, ""],
  [/(?<=.)\n[|!]| ?(\|\||!!)/g, "\t"],
);

export const unfoldWikiTables: Stage = (text) => text.replace(WIKI_TABLE, (_, rows: string) => wikiRows(rows));

/** Forums have tags of their own. Any that the text closes is one. */
function withoutClosedTags(text: string): string {
  const closed = new Set(text.toLowerCase().match(/(?<=\[\/)\w{1,20}(?=\])/g));
  return text.replace(/\[\/?(\w{1,20})(?:[= ][^[\]]{0,200})?\]/g, (tag, name) =>
    closed.has(name.toLowerCase()) ? "" : tag,
  );
}

/** What was struck out no longer holds. */
const withoutStruckText = repairing([/~~[^~\n]{1,80}~~|[<[](s|del|strike)[>\]].{1,80}?[<[]\/\1[>\]]/gi, ""]);

const withoutStyles = repairing(
  // Bold type may be all that makes a word a label.
  [/\b(name|race|class|level|size)(?:\*\*|'''|[<[]\/(?:b|strong)[>\]])(?= +\w)/gi, "$1:"],
  // Links keep their words.
  [/\[\[(?:[^[\]|]{0,80}\|)?([^[\]]{0,80})\]\]|\[([^[\]\n]{1,80})\]\([^()\s]{0,200}[/#.][^()\s]{0,200}\)/g, "$1$2"],
  [/^(```\w*$|\{\{[\w ]*$|h\d\. )|''+|==+/gm, ""],
  [/<\/?[a-z][^<>]{0,200}>|\[\/?(\*|[biu]|hr|url|size|color|list|quote|code)(=[^[\]]{0,200})?\]|[*`]/gi, ""],
);

export const dropMarkup: Stage = (text) => withoutStyles(withoutClosedTags(withoutStruckText(text)));
