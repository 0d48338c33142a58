// Reads the text of a code block as one of our tags. The browser's own parser never sees it.
import { nearestName } from "@skillwright/core/internal";
import { PageError } from "../base/errors.ts";
import { FEATURE_OF_TAG } from "../generated/tags.ts";
import { mayBeWidgetAttribute } from "./attribute-names.ts";

export interface WrittenTag {
  readonly tag: string;
  readonly attributes: ReadonlyMap<string, string>;
  /** The plain text between the opening tag and the closing one. */
  readonly text: string;
}

const OPENING = /^<([\w-]+)/;
const ATTRIBUTE = /\s+([^\s"'<>/=]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|((?:[^\s"'“”‘’<>=/]|\/(?!>))+)))?/gy;
const ENDING = /^\/?>([^<]*)(?:<\/([\w-]+)\s*>)?/;

const ENTITIES: ReadonlyMap<string, string> = new Map(
  Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: "\u00a0" }),
);
const LAST_CODE_POINT = 0x10ffff;

function characterOf(entity: string, name: string): string {
  const code = name.startsWith("#") ? Number(`0${name.slice(1)}`) : Number.NaN;
  const character = code <= LAST_CODE_POINT ? String.fromCodePoint(code) : ENTITIES.get(name);
  if (character === undefined) throw new PageError(`Write the character itself in place of ${entity}.`);
  return character;
}

const decode = (text: string): string => text.replace(/&(#?\w+);/g, characterOf);

const excerpt = (text: string): string => text.trim().slice(0, 30);

function requireTag(written: string | undefined): string {
  if (!written) throw new PageError('It must hold one tag, such as <jump-calculator bonus="7">.');
  const tag = written.toLowerCase();
  if (FEATURE_OF_TAG.has(tag)) return tag;
  const nearest = nearestName(tag, [...FEATURE_OF_TAG.keys()]);
  const hint = nearest ? `Did you mean "${nearest}"?` : "Use a name such as jump-calculator.";
  throw new PageError(`There is no widget called "${tag}". ${hint}`);
}

/** Throws a PageError for anything but one tag, with a widget's attributes and plain text. It need not be closed. */
export function readTag(source: string): WrittenTag {
  const whole = source.trim();
  const tag = requireTag(OPENING.exec(whole)?.[1]);
  const afterName = whole.slice(`<${tag}`.length);

  const attributes = new Map<string, string>();
  let attributesEnd = 0;
  for (const [found, written = "", inDouble, inSingle, bare] of afterName.matchAll(ATTRIBUTE)) {
    const name = written.toLowerCase();
    if (!mayBeWidgetAttribute(name)) throw new PageError(`"${name}" is not an attribute of a widget.`);
    if (attributes.has(name)) throw new PageError(`"${name}" is given twice.`);
    attributes.set(name, decode(inDouble ?? inSingle ?? bare ?? ""));
    attributesEnd += found.length;
  }

  const rest = afterName.slice(attributesEnd).trimStart();
  if (!rest) throw new PageError("The tag needs > at its end.");
  const [ending, text = "", closing = tag] = ENDING.exec(rest) ?? [];
  if (!ending) throw new PageError(`Write name="value", with straight quotes, at: ${excerpt(rest)}`);
  if (closing.toLowerCase() !== tag) throw new PageError(`</${closing}> does not close <${tag}>.`);
  const surplus = rest.slice(ending.length);
  if (surplus) throw new PageError(`It can hold one widget and no other markup, but goes on: ${excerpt(surplus)}`);
  const isClosed = ending.includes("<");
  if (!isClosed && text) throw new PageError(`Put </${tag}> after the tag's text, or take out: ${excerpt(text)}`);
  return { tag, attributes, text: decode(text).trim() };
}
