export const FOOTNOTE = "Note: ";

const SCORES = "Str $1, Dex $2, Con $3, Int $4, Wis $5, Cha $6";

/** Tags that strike text out, or part cells and lines. */
const MEANINGFUL_TAG = /^(s|t[rdh]|p|li|div|h\d|sblock|spoiler)$/i;

// The order matters. Repeats are bounded, or cannot be entered twice, so that time stays in line with length.
const REPAIRS: readonly (readonly [RegExp, string])[] = [
  // In HTML, the line ends between a table's tags mean nothing.
  [/(?<=[<[]\/?t[dhr]\b[^<>[\]]{0,200}[>\]])\s+|(?<!\s)\s+(?=[<[]\/t[dh][>\]])/gi, ""],
  [/\r\n?|[\v\f\x85\u2028\u2029]|[<[](br ?\/?|\/(p|li|tr|div|h\d))[>\]]/gi, "\n"],
  // Colour codes, from a terminal or a chat's code block.
  [/(?!\s)\p{Cc}\[[\d;]{0,20}m/gu, ""],
  [/[<[]\/t[dh][>\]](?!\n)/gi, "\t"],
  // The title of a folded part of a post is often its only label.
  [/\[(?:sblock|spoiler)="?([^[\]"]{1,80})"?\]|<summary>(.{1,200}?)<\/summary>/gi, "\n$1$2\n"],
  [/\[\/?(?:sblock|spoiler)\]|<\/?(?:table|details)\b[^<>]{0,200}>/gi, "\n"],
  [/(?<=\d) ?(\xbd|&frac12;|1\/2(?= rank))/g, ".5"],
  [/\xbd/g, "0.5"],
  // What was struck out no longer holds.
  [/~~[^~\n]{1,80}~~|[<[]s[>\]].{1,80}?[<[]\/s[>\]]/g, ""],
  [/&amp;/g, "&"],
  [/&plus;/g, "+"],
  [/&nbsp;|[^\S\n\t]/g, " "],
  [/ +/g, " "],
  [/[\p{Pd}\u2212]|&(minus|[mn]dash);/gu, "-"],
  [/\xad ?\n ?|\p{Cf}|\\/gu, ""],
  // A footnote is a paragraph of its own, and its mark would otherwise join the number before it.
  [/^ ?([\u2020\u2021\xb9\xb2\xb3]|\*(?![ *]|[^*\n]{0,200}\*|[\w ():]{1,40}[+-]\d+$))/gm, `\n${FOOTNOTE}`],
  [/<sup>.{0,9}?<\/sup>|\[?\^\w{1,9}[\]^]?|[\u2020\u2021\xa7\xb9\xb2\xb3\u2070-\u2079\u1d2e]/g, ""],
  // A comment after a figure is a remark on it.
  [/(?<=\d) (?:#|\/\/) ([^\n()|\t]{1,200})$/gm, " ($1)"],
  // A table drawn with box characters, and a title between two rules.
  [/[\u2502\u2503\u2551]/g, "|"],
  [/[\u2500-\u257f]/g, "="],
  [/^ ?-{3,200} ?([a-z][a-z &]{0,40}?) ?-{3,200} ?$/gim, "$1"],
  [/^ ?={3,200} ?\n(?= ?\|)/gm, ""],
  // Wiki, Markdown, HTML and forum markup.
  [/(?<=[|!]) ?(?:(?:style|class|align|width|scope|bgcolor)="[^"\n]{0,200}" ?){1,5}\|(?!\|)/g, ""],
  [/ !! /g, " || "],
  [/\[\[(?:[^[\]|]{0,80}\|)?([^[\]]{0,80})\]\]|''+|==+|^(?:\{\|.*|!|```\w*$)/gm, "$1"],
  [/\[([^[\]\n]{1,80})\]\([^()\s]{0,200}[/#.][^()\s]{0,200}\)/g, "$1"],
  [
    /<\/?[a-z][^<>]{0,200}>|\[\/?(\*|[biu]|hr|url|size|color|list|quote|code|font|center|table|t[rdh])(=[^[\]]{0,200})?\]|[*`]/gi,
    "",
  ],
  [/^[ |:=-]{3,}(\n|$)/gm, ""],
  [/^ ?\| ?| ?\| ?$/gm, ""],
  [/ ?[|\t] ?/g, "\t"],
  [/_+|\.{2,}|[\u2026{}~]/g, " "],
  [/ +/g, " "],
  [/^[ >#]*([-+\u2022\u25aa\u25cf\u25e6\xb7] ?(?=[a-z]|\d\d?(st|nd|rd|th)\b)|\d\d?[.)] (?=[a-z]))?| $/gim, ""],
  [/[\u2022\xb7]/g, ";"],
  [/([a-z])-\n(?=[a-z])/g, "$1"],
  [/([A-Z]{2})-\n(?=[A-Z]{2})/g, "$1"],
  // A dash that ends a row is an empty cell, and no sign of the next row's figure.
  [/((?<!\t)\+(?=\n\d+(?!\d|\t))|(?<=[a-z:(] ?)-(?=\n\d{1,3}(?: ?[,;()]|\.(?!\d)|$)))\n/gim, "$1"],
  // A PDF puts a space after a ligature, and loses the one between a figure and a word, or before a label.
  [/(?<=f[il]) (?=[a-z])/g, ""],
  [/(?<=[a-z\d)])(?=(?:Skills|Feats|Possessions|Languages|Abilities|Senses|Speed)\b)/g, "\n"],
  [/(?<=\d)(?=[A-Z][a-z]{2})/g, " "],
  // Scores in a row under their names.
  [
    new RegExp(String.raw`^str\sdex\scon\sint\swis\scha\n${String.raw`\s?(\d+|-)(?: \([+-]\d+\))?`.repeat(6)}$`, "gim"),
    SCORES,
  ],
  // Scores before their names would each go to the name on their left.
  [/\b(\d+) str,?\s(\d+) dex,?\s(\d+) con,?\s(\d+) int,?\s(\d+) wis,?\s(\d+) cha\b/gi, SCORES],
];

/** Forums have tags of their own. Any that the text closes is one. */
function withoutClosedTags(text: string): string {
  const closed = new Set(text.toLowerCase().match(/(?<=\[\/)\w{1,20}(?=\])/g));
  return text.replace(/\[\/?(\w{1,20})(?:[= ][^[\]]{0,200})?\]/g, (tag, name) =>
    closed.has(name.toLowerCase()) && !MEANINGFUL_TAG.test(name) ? "" : tag,
  );
}

const CHAT_LINE = /^\[\d\d?:\d\d(?::\d\d)?(?:\s?[ap]m)?\] ([^:\n]{1,40}): /gim;

/** In a chat's log the first sender's lines are the sheet. Another's name becomes a label, as the skills may be theirs. */
function withoutSender(text: string): string {
  const [first] = text.matchAll(CHAT_LINE);
  return text.replace(CHAT_LINE, (_, sender) =>
    sender === first?.[1] ? "" : `From ${sender.replace(/\P{L}+/gu, " ")}: `,
  );
}

function decodeCharacter(reference: string, digits: string): string {
  const code = Number(digits.replace(/^x/i, "0x"));
  return code > 0 && code < 0xd800 ? String.fromCharCode(code) : reference;
}

/** Plain text with single spaces, "-" for every dash, and a tab between the cells of a table. */
export function cleanText(text: string): string {
  // Only ligatures and full-width forms: normalizing everything would turn a raised footnote into a digit.
  const plain = withoutClosedTags(withoutSender(text.normalize("NFC")))
    .replace(/&#(\d{1,5}|x[\da-f]{1,4});/gi, decodeCharacter)
    .replace(/[\ufb00-\ufb06\uff01-\uff5e]/g, (letter) => letter.normalize("NFKC"));
  return REPAIRS.reduce((result, [fault, repair]) => result.replace(fault, repair), plain);
}

/** Makes each run of white space one blank line, one line end, one tab or one space. Empty cells are lost. */
export const collapseSpace = (text: string): string =>
  text.replace(/\s+/g, (space) => {
    if (/\n[^\n]*\n/.test(space)) return "\n\n";
    return ["\n", "\t"].find((each) => space.includes(each)) ?? " ";
  });
