const OPENING = String.raw`(?:[*_'#\s]|[<[][a-z]{1,6}[>\]])*`;
const CLOSING = String.raw`(?:[*_']|[<[]\/[a-z]{1,6}[>\]])`;
const LONGEST_LABEL = 80;

/** Words and a colon, or words in bold, in the markup of a chat, a wiki, a forum or a page. */
const LABEL = new RegExp(`^${OPENING}([a-z][a-z ]*)(?:${CLOSING}* ?:${CLOSING}*|${CLOSING}+)`, "i");

/** A field's text without the label that was copied along with it. */
export function withoutLabel(text: string, isLabel: (words: string) => boolean): string {
  const [label, words = ""] = LABEL.exec(text.slice(0, LONGEST_LABEL)) ?? [];
  const rest = label && isLabel(words.trim().toLowerCase()) ? text.slice(label.length) : text;
  return rest.trim() ? rest : text;
}
