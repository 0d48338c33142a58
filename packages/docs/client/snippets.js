import { THEMES } from "./themes.js";

const ENTITIES = { "&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;" };

// Pure ASCII survives a page of any charset.
const escapeHtml = (text) => text.replace(/[&"<>]|[^\s -~]/gu, (each) => ENTITIES[each] ?? `&#${each.codePointAt(0)};`);

const written = (pairs) => pairs.map(([name, value]) => ` ${name}="${escapeHtml(value)}"`).join("");

/** For the forms that an author reads in an editor: an entity only for what `special` matches. */
const escapeOnly = (special, text) => text.replace(special, (each) => ENTITIES[each] ?? `&#${each.codePointAt(0)};`);

function shortcode({ tag, attributes, text }) {
  // WordPress ends a shortcode at a bracket, and takes a backslash for an escape.
  const escaped = (words) => escapeOnly(/[&"<>[\]\\]/g, words);
  const pairs = Object.entries(attributes).map(([name, value]) => ` ${name}="${escaped(value)}"`);
  const opening = `[skillwright ${tag}${pairs.join("")}]`;
  return text ? `${opening}${escaped(text)}[/skillwright]` : opening;
}

function codeBlock({ tag, attributes, text }) {
  const escaped = (words) => escapeOnly(/[&"<>`]/g, words);
  const pairs = Object.entries(attributes).map(([name, value]) => ` ${name}="${escaped(value)}"`);
  const opening = `<${tag}${pairs.join("")}>`;
  return ["```skillwright", text ? `${opening}${escaped(text)}</${tag}>` : opening, "```"].join("\n");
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
