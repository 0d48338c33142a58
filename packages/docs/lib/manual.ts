import { existsSync, readFileSync } from "node:fs";
import MarkdownIt from "markdown-it";
import anchor from "markdown-it-anchor";

const ROOT = new URL("../../../", import.meta.url);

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
  readonly name: string;
  readonly title: string;
  readonly covers: string;
  readonly text: string;
}

const read = (file: string): string => readFileSync(new URL(file, ROOT), "utf8");

function pagesIn(table: string): ManualPage[] {
  const rows = table.matchAll(/^\| \[(.+)\]\(docs\/(.+)\.md\) +\| (.+?) +\|/gm);
  return Array.from(rows, ([, title = "", name = "", covers = ""]) => ({
    name,
    title,
    covers,
    text: read(`docs/${name}.md`),
  }));
}

/** The root docs folder, in the groups and the order that the README gives it. */
export const MANUAL = read("README.md")
  .split(/^### /m)
  .map((section) => ({ heading: section.split(/\r?\n/, 1)[0], pages: pagesIn(section) }))
  .filter(({ pages }) => pages.length > 0);
