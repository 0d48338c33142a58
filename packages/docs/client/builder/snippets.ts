import { THEMES } from "../themes.ts";

const ENTITIES = { "&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;" };

const entityFor = (character) => ENTITIES[character] ?? `&#${character.codePointAt(0)};`;

// Pure ASCII survives a page of any charset.
const escapeHtml = (text) => text.replace(/[&"<>]|[^\s -~]/gu, entityFor);

const written = (pairs, escaped = escapeHtml) => pairs.map(([name, value]) => ` ${name}="${escaped(value)}"`).join("");

// WordPress ends a shortcode at a bracket, and takes a backslash for an escape.
const escapeShortcode = (text) => text.replace(/[&"<>[\]\\]/g, entityFor);

function shortcode({ tag, attributes, text }) {
  const opening = `[skillwright ${tag}${written(Object.entries(attributes), escapeShortcode)}]`;
  return text ? `${opening}${escapeShortcode(text)}[/skillwright]` : opening;
}

function codeBlock({ tag, attributes, text }) {
  const opening = `<${tag}${written(Object.entries(attributes))}>`;
  return ["```skillwright", text ? `${opening}${escapeHtml(text)}</${tag}>` : opening, "```"].join("\n");
}

export function embedLink({ tag, attributes, theme, text }, site) {
  const query = new URLSearchParams({
    widget: tag,
    ...attributes,
    ...(theme && { theme }),
    ...(text && { content: text }),
  });
  return new URL(`embed/?${query}`, site).href;
}

/** A widget's set-up in the form "tag", "div", "iframe", "shortcode" or "code-block". The last two have no theme. */
export function snippet(form, setup, site) {
  const { tag, attributes, theme, text, height } = setup;
  if (form === "shortcode") return shortcode(setup);
  if (form === "code-block") return codeBlock(setup);
  if (form === "iframe") {
    const frame = { src: embedLink(setup, site), title: tag.replaceAll("-", " "), width: "100%", height: `${height}` };
    return `<iframe${written(Object.entries(frame))}></iframe>`;
  }
  const pairs = Object.entries(attributes);
  const rest = `${theme ? written([["style", THEMES[theme]]]) : ""}>${escapeHtml(text)}`;
  const script = `<script${written([["src", new URL("dist/skillwright.js", site).href]])}></script>`;
  if (form === "tag") return `${script}\n<${tag}${written(pairs)}${rest}</${tag}>`;
  return `${script}\n<div data-skill-widget="${tag}"${written(pairs.map(([name, value]) => [`data-${name}`, value]))}${rest}</div>`;
}
