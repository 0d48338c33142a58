// A widget's set-up as text to paste. Nothing here touches a page.
import { element, entityFor, written } from "../markup.ts";
import { THEMES, type Theme } from "../themes.ts";

export type Form = "tag" | "div" | "shortcode" | "code-block" | "iframe";

export type Script = "classic" | "autoloader";

export interface Setup {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string>>;
  /** The plain text inside the tag. */
  readonly text: string;
  /** A shortcode and a code block have none. */
  readonly theme?: Theme | undefined;
  readonly script?: Script;
  /** The markup of inline house rules, which only a tag and a div can bring with them. */
  readonly inlineRules?: string | undefined;
  /** The widget stands in a sentence. */
  readonly isInline?: boolean;
  /** Of an iframe, in pixels. */
  readonly height?: number | undefined;
}

/** A card keeps to one column at this width, so it is nearly as tall as on a phone, and one height suits both. */
const FRAME_WIDTH = 540;

// WordPress ends a shortcode at a bracket, and takes a backslash for an escape.
const escapeShortcode = (text: string): string => text.replace(/[&"<>[\]\\]/g, entityFor);

function shortcode({ tag, attributes, text }: Setup): string {
  const opening = `[skillwright ${tag}${written(attributes, escapeShortcode)}]`;
  return text ? `${opening}${escapeShortcode(text)}[/skillwright]` : opening;
}

function codeBlock({ tag, attributes, text }: Setup): string {
  const line = text ? element(tag, attributes, text) : `<${tag}${written(attributes)}>`;
  return ["```skillwright", line, "```"].join("\n");
}

type Linked = Pick<Setup, "tag" | "attributes" | "text"> & { readonly theme?: string | undefined };

export function embedLink({ tag, attributes, theme, text }: Linked, site: URL | string): string {
  const query = new URLSearchParams({
    widget: tag,
    ...attributes,
    ...(theme && { theme }),
    ...(text && { content: text }),
  });
  return new URL(`embed/?${query}`, site).href;
}

const iframe = (setup: Setup, site: URL | string): string =>
  element("iframe", {
    src: embedLink(setup, site),
    title: setup.tag.replaceAll("-", " "),
    width: `${FRAME_WIDTH}`,
    height: setup.height?.toString(),
    style: "max-width: 100%; border: 0",
  });

const themeStyle = ({ theme }: Setup): { style: string | undefined } => ({ style: theme && THEMES[theme] });

const plainTag = (setup: Setup): string =>
  element(setup.tag, { ...setup.attributes, ...themeStyle(setup) }, setup.text);

function placeholder(setup: Setup): string {
  const { tag, attributes, text, isInline } = setup;
  const data = Object.fromEntries(Object.entries(attributes).map(([name, value]) => [`data-${name}`, value]));
  return element(isInline ? "span" : "div", { "data-skill-widget": tag, ...data, ...themeStyle(setup) }, text);
}

function withScript(markup: string, { script, inlineRules }: Setup, site: URL | string): string {
  const attributes =
    script === "autoloader"
      ? { type: "module", src: new URL("dist/autoload.js", site).href }
      : { src: new URL("dist/skillwright.js", site).href };
  return [element("script", attributes), inlineRules, markup].filter(Boolean).join("\n");
}

/** `site` is the address that the scripts and the embed page are under. */
export function snippet(form: Form, setup: Setup, site: URL | string): string {
  switch (form) {
    case "tag":
      return withScript(plainTag(setup), setup, site);
    case "div":
      return withScript(placeholder(setup), setup, site);
    case "shortcode":
      return shortcode(setup);
    case "code-block":
      return codeBlock(setup);
    case "iframe":
      return iframe(setup, site);
  }
}
