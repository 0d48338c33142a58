// The tests use the built script, as a page does.
import "../../dist/skillwright.js";

const stage = document.body.appendChild(document.createElement("main"));

afterEach(() => stage.replaceChildren());

/** Shows markup, and gives its first widget once all of them have drawn. */
export async function show(markup) {
  stage.innerHTML = markup;
  await Promise.resolve();
  const widgets = [...stage.querySelectorAll("*")].filter((element) => element.updateComplete);
  await Promise.all(widgets.map((widget) => widget.updateComplete));
  return widgets[0];
}

export const find = (widget, selector) => widget.shadowRoot.querySelector(selector);
export const findAll = (widget, selector) => [...widget.shadowRoot.querySelectorAll(selector)];

const tidy = (element) => element.textContent.replace(/\s+/g, " ").trim();

/** The text of every element with that part name. */
export const partText = (widget, part) => findAll(widget, `[part~="${part}"]`).map(tidy).join(" ");

/** Types in a box, picks from a list or sets a tick box, as a reader does. */
export async function enter(widget, name, value) {
  const control = find(widget, `[name="${name}"]`);
  control[control.type === "checkbox" ? "checked" : "value"] = value;
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
  await widget.updateComplete;
}

export async function press(widget, words) {
  findAll(widget, "button")
    .find((button) => (button.getAttribute("aria-label") ?? tidy(button)).startsWith(words))
    .click();
  await widget.updateComplete;
}

export async function openPanel(widget, part) {
  const details = find(widget, `details[part~="${part}"]`);
  const toggled = new Promise((done) => details.addEventListener("toggle", done, { once: true }));
  details.open = true;
  await toggled;
  await widget.updateComplete;
}

/** Everything that a reader or a screen reader can get from the widget. */
export const allText = (widget) =>
  [tidy(widget.shadowRoot), ...findAll(widget, "input").map(({ value }) => value)].join(" | ");

/** The text of each cell of a table, row by row. */
export const cells = (widget, selector = '[part~="row"]') =>
  findAll(widget, selector).map((row) => [...row.children].map(tidy));

/** Each share of the chart, as "40% Climbs". */
export const bars = (widget) => findAll(widget, '[part~="chart"] li').map(tidy);

/** The figures that stand side by side under the answer, by name. */
export const figures = (widget) => Object.fromEntries(cells(widget, "dl > div"));

/** Shows one tag with these attributes. */
export const showTag = (tag, attributes = "") => show(`<${tag} ${attributes}></${tag}>`);

/** Collects the details of one kind of event, as the page hears them. */
export function listen(widget, type) {
  const details = [];
  widget.parentNode.addEventListener(type, ({ target, detail }) => target === widget && details.push(detail));
  return details;
}

/** The text of the file that an action downloads. */
export async function downloaded(action) {
  const { click } = HTMLAnchorElement.prototype;
  let href = "";
  HTMLAnchorElement.prototype.click = function () {
    href = this.href;
  };
  await action();
  HTMLAnchorElement.prototype.click = click;
  return (await fetch(href)).text();
}

/** Runs an action while the browser's storage refuses every write. */
export async function whileFull(action) {
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = () => {
    throw new DOMException("Full", "QuotaExceededError");
  };
  try {
    await action();
  } finally {
    Storage.prototype.setItem = setItem;
  }
}
