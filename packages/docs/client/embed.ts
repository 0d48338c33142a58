import { THEMES } from "./themes.ts";

/** From the manifest, put here by the build. */
const ATTRIBUTES = JSON.parse(ATTRIBUTES_BY_TAG);

function ownAddress(name, text) {
  // A link's element reads any address, where URL.canParse needs a newer browser than the widgets do.
  const url = Object.assign(document.createElement("a"), { href: text });
  if (url.origin !== location.origin || url.protocol !== location.protocol) {
    throw new Error(`${name} must be a file on this site, and "${text}" is not.`);
  }
  return url.href;
}

function widgetFrom(query) {
  const { widget: tag = "", theme, content = "", ...attributes } = Object.fromEntries(query);
  if (!Object.hasOwn(ATTRIBUTES, tag)) {
    throw new Error(`There is no widget called "${tag}". Give one in the address, as in ?widget=jump-calculator.`);
  }
  if (theme && !Object.hasOwn(THEMES, theme)) {
    throw new Error(`There is no theme called "${theme}". Use one of: ${Object.keys(THEMES).join(", ")}.`);
  }
  const widget = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (!ATTRIBUTES[tag].includes(name)) throw new Error(`${tag} has no attribute called "${name}".`);
    const isFetched = name === "house-rules" || (name === "party" && tag === "skill-party");
    widget.setAttribute(name, isFetched ? ownAddress(name, value) : value);
  }
  if (theme) widget.style.cssText = THEMES[theme];
  widget.textContent = content;
  return widget;
}

const main = document.querySelector("main");
try {
  main.append(widgetFrom(new URLSearchParams(location.search)));
} catch ({ message }) {
  main.append(Object.assign(document.createElement("p"), { className: "error", textContent: message }));
}
