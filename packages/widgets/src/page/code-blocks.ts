// Markdown and wikis drop our tags, but keep a code block and its label.
import { PageError } from "../base/errors.ts";
import { pageParsed } from "../loading/page-file.ts";
import { readTag } from "./read-tag.ts";

function elementWith(tag: string, ...content: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag);
  element.append(...content);
  return element;
}

function widgetFor(source: string): HTMLElement {
  const { tag, attributes, text } = readTag(source);
  const widget = elementWith(tag);
  widget.textContent = text;
  for (const [name, value] of attributes) widget.setAttribute(name, value);
  return widget;
}

/** The block's text stays in view, without the label that would have it read again. */
function refusal(source: string, { message }: PageError): HTMLElement {
  const words = elementWith("p", elementWith("strong", "Skillwright cannot read this block."), ` ${message}`);
  words.setAttribute("role", "alert");
  return Object.assign(elementWith("div", words, elementWith("pre", source)), { dir: "ltr" });
}

/** Puts the widget that a block's text names in the block's place. */
export async function replaceCodeBlock(code: Element): Promise<void> {
  // The parser may have stopped in the middle of the text.
  await pageParsed();
  const block = code.closest("pre");
  if (!block?.isConnected) return;
  try {
    block.replaceWith(widgetFor(code.textContent));
  } catch (error) {
    if (!(error instanceof PageError)) throw error;
    block.replaceWith(refusal(code.textContent, error));
  }
}
