import { existsSync, readdirSync, readFileSync } from "node:fs";
import MarkdownIt from "markdown-it";
import anchor from "markdown-it-anchor";

const ROOT = new URL("../../../", import.meta.url);
const FIRST = ["embedding.md", "wordpress.md", "wikis-and-markdown.md", "theming.md", "core.md", "house-rules.md"];

const slugify = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");

/** Where a link between the repository's files leads on the site. Undefined for a file that the site lacks. */
function siteLink(href: string): string | undefined {
  if (/^(#|https?:)/.test(href)) return href;
  const [, page, hash = ""] = /^(?:\.\/)?([\w-]+)\.md(#.*)?$/.exec(href) ?? [];
  if (page) return existsSync(new URL(`docs/${page}.md`, ROOT)) ? `../${page}/${hash}` : undefined;
  if (/^\.\.\/(LICENSE\.md|OGL\.txt)$/.test(href)) return `../../dist/${href.slice(3)}`;
  const example = /^\.\.\/packages\/core\/(examples\/.+)/.exec(href);
  return example ? `../../${example[1]}` : undefined;
}

export const markdown = new MarkdownIt().use(anchor, { slugify, tabIndex: false });
const { rules } = markdown.renderer;
const renderFence = rules.fence;
rules.fence = (tokens, index, ...rest) => {
  const token = tokens[index];
  // The highlighter passes "text" through unescaped, and Markdown itself escapes a block with no language.
  if (token?.info === "text") token.info = "";
  return renderFence?.(tokens, index, ...rest).replace(/^<pre>/, '<pre tabindex="0">') ?? "";
};
rules.link_open = (tokens, index) => {
  const href = siteLink(tokens[index]?.attrGet("href") ?? "");
  return href ? `<a href="${markdown.utils.escapeHtml(href)}">` : "<a>";
};
rules.table_open = () => '<div class="scroll" tabindex="0"><table>';
rules.table_close = () => "</table></div>";

interface ManualPage {
  readonly file: string;
  readonly text: string;
  readonly data: object;
}

/** Every file of the root docs folder, as a page. */
export function manualPages(): ManualPage[] {
  const files = readdirSync(new URL("docs/", ROOT)).filter((file) => file.endsWith(".md"));
  return files.map((file) => {
    const text = readFileSync(new URL(`docs/${file}`, ROOT), "utf8");
    const order = FIRST.includes(file) ? FIRST.indexOf(file) : FIRST.length;
    const title = /^# (.+)/m.exec(text)?.[1] ?? file;
    return { file, text, data: { title, order, layout: "manual.njk", tags: "manual" } };
  });
}
