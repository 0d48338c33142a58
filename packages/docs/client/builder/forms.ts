// What each form of snippet can hold, and what it needs of the site that it is pasted into.
import { html, type TemplateResult } from "lit/html.js";
import { SITE } from "../page.ts";
import { inlineRules, RULES_FILE } from "../saved-rules.ts";
import type { Form, Script, Setup } from "./snippets.ts";

/** House rules that stand in this page, and so have no address. */
export interface InlineFile {
  readonly id: string;
  readonly text: string;
}

interface Carried {
  /** Undefined where the form could only give another answer. */
  readonly setup: Setup | undefined;
  readonly caveat?: TemplateResult;
}

interface FormFacts {
  readonly label: string;
  readonly hasScript?: boolean;
  /** What the list of themes calls having none. A form without it takes no theme. */
  readonly noTheme?: string;
  readonly advice?: TemplateResult;
  withRules(setup: Setup, file: InlineFile): Carried;
}

/** The id under which the plugin prints the house rules of its settings. */
const RULES_IN_WORDPRESS = "skillwright-house-rules";

const manual = (page: string, words: string): TemplateResult =>
  html`<a href=${new URL(`manual/${page}/`, SITE).href}>${words}</a>`;

const download = ({ text }: InlineFile): TemplateResult =>
  html`<a download=${RULES_FILE} href="data:application/json,${encodeURIComponent(text)}">${RULES_FILE}</a>`;

const broughtAlong = (setup: Setup, { id, text }: InlineFile): Carried => ({
  setup: { ...setup, inlineRules: inlineRules(text, id) },
});

/** The snippet names where its rules must be, so that without them it shows an error and not the book's answer. */
export const withRulesAt = (setup: Setup, source: string): Setup => ({
  ...setup,
  attributes: { ...setup.attributes, "house-rules": source },
});

export const FORMS: Readonly<Record<Form, FormFacts>> = {
  tag: { label: "A tag", hasScript: true, noTheme: "Match the page", withRules: broughtAlong },
  div: {
    label: "A div",
    hasScript: true,
    noTheme: "Match the page",
    advice: html`A div suits an editor that strips unknown tags. If it strips scripts too, put those in your site's template.`,
    withRules: broughtAlong,
  },
  shortcode: {
    label: "A shortcode",
    advice: html`A shortcode is for WordPress. ${manual("wordpress", "Install the plugin")} first.`,
    withRules: (setup, file) => ({
      setup: withRulesAt(setup, RULES_IN_WORDPRESS),
      caveat: html`A shortcode cannot hold house rules. Paste the text of ${download(file)} into WordPress, under Settings, Skillwright.`,
    }),
  },
  "code-block": {
    label: "A code block",
    advice: html`A code block is for Markdown and wikis. ${manual("wikis-and-markdown", "Add the script to your site")} first.`,
    withRules: (setup, file) => ({
      setup: withRulesAt(setup, `/${RULES_FILE}`),
      caveat: html`A code block cannot hold house rules. Put ${download(file)} at the root of your site, or change its address in the snippet.`,
    }),
  },
  iframe: {
    label: "An iframe",
    noTheme: "Automatic",
    advice: html`An iframe suits a host that allows no scripts. It does not grow, so it scrolls when a reader opens more of the widget.`,
    withRules: () => ({
      setup: undefined,
      caveat: html`An iframe cannot hold house rules, which only this browser has. Paste a tag or a div instead, or choose a built-in ruleset.`,
    }),
  },
};

export const SCRIPTS: Readonly<Record<Script, { readonly label: string; readonly advice: TemplateResult }>> = {
  classic: {
    label: "One file",
    advice: html`The one file works anywhere, even from disk, and you can <a href=${new URL("skillwright.zip", SITE).href} download>keep your own copy</a>. For a page on a web server, choose the autoloader, which fetches much less.`,
  },
  autoloader: {
    label: "The autoloader",
    advice: html`The autoloader fetches only what your page uses, and needs a web server. For a page that is opened from disk, choose the one file.`,
  },
};
