// The core holds words that only search, the docs and editors read. No widget does, so the built scripts omit them.
import { parse } from "acorn";
import { simple } from "acorn-walk";

const RULES_FILE = /core[\\/]dist[\\/](srd3\d|common|known-lands)[\\/]/;
const FORMAT_FILE = /house-rules[\\/]format\.js$/;

const UNUSED_KEYS = ["keywords", "gaps", "effects", "references", "summaries"];
const DESCRIBERS = ["about", "optional"];

/** A module of the core, without its keywords, notes on sources, effects, look-up tables and schema descriptions. */
export function withoutUnusedData(code, path) {
  const cuts = [];
  const Property = ({ key, start, end }) => {
    const isLanguages = key.name === "references" && path.endsWith("speak-language.js");
    if (UNUSED_KEYS.includes(key.name) && !isLanguages) cuts.push([start, end + Number(code[end] === ",")]);
  };
  const CallExpression = ({ callee, arguments: [, description] }) => {
    if (DESCRIBERS.includes(callee.name)) cuts.push([description.start, description.end]);
  };
  const visitors = RULES_FILE.test(path) ? { Property } : FORMAT_FILE.test(path) && { CallExpression };
  if (visitors) simple(parse(code, { ecmaVersion: "latest", sourceType: "module" }), visitors);
  // Blanking keeps every offset.
  return cuts.reduce((text, [start, end]) => text.slice(0, start).padEnd(end) + text.slice(end), code);
}
