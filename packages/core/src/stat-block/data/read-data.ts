// Files that a program wrote. They are read as data or refused, and never searched as text.
import type { Reading } from "../reading.ts";
import type { Section } from "../sections/section.ts";
import { sectionsOfTree } from "./sections-of-tree.ts";
import { type Node, treeOfJson, treeOfXml } from "./tree.ts";

const PCG_LINE = /^(PCGVERSION:|CHARACTERNAME:|CLASSABILITIESLEVEL:|(STAT|SKILL|CLASS):[^|\n]{1,60}\|[A-Z]+:)/m;

/** JSON that starts a line or follows a comment, or a sheet's XML. */
const FILE_START = /(?<=^|\*\/)[ \t]{0,80}(\[\s{0,80})?\{\s*["/]|^<(\?xml|character\b)/m;
const JSON_START = /^(\[\s*)?\{\s*["/]/;
const XML_START = /^(<\?xml[^>]*>\s*)?(<!--[^>]*>\s*)*<(?<tag>[a-z][\w:.-]*)[\s>]/i;
const HTML_TAG =
  /^(html|head|body|meta|style|main|section|article|aside|header|div|span|p|pre|code|br|hr|h\d|[abius]|em|strong|big|small|font|center|img|[oud]l|li|d[td]|table|caption|t(head|body|[rdh])|details|blockquote|nowiki|poem)$/i;

function formatOf(text: string): [name: string, parse: (text: string) => Node] | undefined {
  if (JSON_START.test(text)) return ["JSON", treeOfJson];
  const tag = XML_START.exec(text)?.groups?.tag;
  // A name in angle brackets, as in a chat's log, is never closed.
  const isXml = tag && !HTML_TAG.test(tag) && /<\/|\/>/.test(text);
  return isXml ? ["XML", treeOfXml] : undefined;
}

/** The sections of a file of data, or none with a warning. Undefined for any other text. */
export function sectionsOfData(pasted: string, reading: Reading): Section[] | undefined {
  const refuse = (reason: string): Section[] => {
    reading.warnings.add(reason);
    return [];
  };
  if (PCG_LINE.test(pasted)) {
    return refuse("This is PCGen's own .pcg file, which holds no totals. Export a sheet from PCGen, and paste that.");
  }
  // A comment, or a remark of a browser's or a player's, may stand above the file.
  const whole = pasted.trim().replace(/^```\w*\s*|```$/g, "");
  const text = whole.startsWith("<") ? whole : whole.slice(Math.max(0, whole.search(FILE_START))).trim();
  const [format, parse] = formatOf(text) ?? [];
  if (!parse) return undefined;
  let tree: Node;
  try {
    tree = parse(text);
  } catch (error) {
    const [cause] = String((error as Error).message).split("\n");
    return refuse(`This ${format} could not be read: ${cause}. Paste the whole file, and nothing else.`);
  }
  return sectionsOfTree(tree, reading) ?? refuse(`This ${format} holds no character's skills or scores.`);
}
