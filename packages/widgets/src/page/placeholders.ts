import { FEATURE_OF_TAG } from "../generated/tags.ts";
import { mayBeWidgetAttribute } from "./attribute-names.ts";

export const MARKER = "data-skill-widget";

export const PLACEHOLDERS = `[${MARKER}]`;

/** Copies a placeholder's `data-bonus` to its widget's `bonus`. The `data-skill-*` settings are inherited anyway. */
function mirror(holder: Element, widget: Element, attribute: string): void {
  if (mayBeWidgetAttribute(attribute) && holder.hasAttribute(attribute))
    console.warn(`Skillwright: a placeholder ignores ${attribute}. Write data-${attribute}.`);
  // An event handler has no hyphen, which tells it from an input such as `on-self`.
  const name = /^data-(?!skill-|mce-|on[a-z]*$)([a-z][a-z\d-]*)$/.exec(attribute)?.[1];
  if (!name || name === "style" || name === "id") return;
  const value = holder.getAttribute(attribute);
  if (value === null) widget.removeAttribute(name);
  else widget.setAttribute(name, value);
}

/** Marks the message that stands in for a misspelt tag, and holds that tag. */
const UNKNOWN = "data-skill-unknown";

/** What each placeholder holds: its widget, or that message. */
const widgets = new WeakMap<Element, Element>();

function unknownTagMessage(tag: string): Element {
  const message = document.createElement("p");
  message.setAttribute(UNKNOWN, tag);
  message.setAttribute("dir", "ltr");
  message.textContent = `Skillwright has no widget called "${tag}". Use a name such as jump-calculator.`;
  return message;
}

/** The new widget takes over the fallback content, from the one before it or else from the placeholder. */
function putWidget(holder: Element, tag: string): Element {
  const old = widgets.get(holder);
  const isKnown = FEATURE_OF_TAG.has(tag);
  const widget = isKnown ? document.createElement(tag) : unknownTagMessage(tag);
  const fallbackHolder = old?.parentNode === holder ? old : holder;
  if (isKnown) widget.append(...fallbackHolder.childNodes);
  old?.remove();
  holder.prepend(widget);
  if (isKnown) for (const attribute of holder.getAttributeNames()) mirror(holder, widget, attribute);
  return widget;
}

function followAttributes(holder: Element): void {
  new MutationObserver((records) => {
    for (const { attributeName } of records) {
      const widget = widgets.get(holder);
      if (!widget || !attributeName) continue;
      if (attributeName !== MARKER) mirror(holder, widget, attributeName);
      else if (holder.hasAttribute(MARKER)) fillPlaceholder(holder);
    }
  }).observe(holder, { attributes: true });
}

/** Puts the real widget inside `<div data-skill-widget="…">`, for editors that strip unknown tags. */
export function fillPlaceholder(holder: Element): void {
  const tag = (holder.getAttribute(MARKER) ?? "").trim().toLowerCase();
  const child = holder.firstElementChild;
  // A clone, or a page that loads the script twice, already holds its widget.
  const isFilled = child !== null && (child.localName === tag || child.getAttribute(UNKNOWN) === tag);
  const widget = isFilled ? child : putWidget(holder, tag);
  // The parser may still be adding fallback content after the widget.
  if (FEATURE_OF_TAG.has(tag)) while (widget.nextSibling) widget.append(widget.nextSibling);
  if (!widgets.has(holder)) followAttributes(holder);
  widgets.set(holder, widget);
}
