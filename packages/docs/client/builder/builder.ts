import { html, render } from "lit/html.js";
import { RULESETS } from "../../lib/rulesets.ts";
import { copy, select, tick } from "../controls.ts";
import { THEMES } from "../themes.ts";
import { embedLink, snippet } from "./snippets.ts";

const FORMS = [
  ["tag", "A tag"],
  ["div", "A div, for editors that strip tags"],
  ["shortcode", "A shortcode, for WordPress"],
  ["code-block", "A code block, for Markdown"],
  ["iframe", "An iframe, for hosts without scripts"],
];
/** The forms that need something of their site first: what that is, and the manual's page on it. */
const FIRST_STEPS = {
  shortcode: ["Install the WordPress plugin", "wordpress"],
  "code-block": ["Add the script to your site", "wikis-and-markdown"],
};
const UNITS = [
  ["imperial", "Feet and pounds"],
  ["metric", "Metric"],
];
const THEME_NAMES = [
  ["", "Match the page"],
  ...Object.keys(THEMES).map((id) => [id, id[0].toUpperCase() + id.slice(1)]),
];
const UNLOCKABLE = ["ruleset", "units", "skill", "locked"];
/** Room in an iframe for the widget's margins and a roll's result. */
const SPARE_HEIGHT = 100;

function firstStep(form, site) {
  if (!FIRST_STEPS[form]) return "";
  const [words, page] = FIRST_STEPS[form];
  return html`<p><a href=${new URL(`manual/${page}/`, site)}>${words}</a> first. This form takes its look from your page, not from a theme.</p>`;
}

export function startBuilder(panel, { widget, attributes: attributesOf }, site) {
  const chosen = { form: "tag", theme: "", locked: new Set(), status: "" };
  const place = panel.appendChild(document.createElement("div"));
  const choose = (changes) => {
    Object.assign(chosen, { status: "" }, changes);
    draw();
  };
  const setAttribute = (name) => (value) => {
    widget.setAttribute(name, value);
    choose();
  };
  const setTheme = (theme) => {
    widget.style.cssText = THEMES[theme] ?? "";
    choose({ theme });
  };
  const lock = (name) => (isOn) => {
    chosen.locked[isOn ? "add" : "delete"](name);
    choose();
  };

  function draw() {
    const rulesetId = widget.getAttribute("ruleset") ?? widget.closest("[data-skill-ruleset]").dataset.skillRuleset;
    const { tasks } = RULESETS.find(({ id }) => id === rulesetId);
    const { style: _, units = "imperial", ...attributes } = attributesOf((id) => tasks.find((task) => task.id === id));
    delete attributes.ruleset;
    const lockable =
      "locked" in widget
        ? [...new Set(["task", ...Object.keys(attributes)])].filter((name) => !UNLOCKABLE.includes(name))
        : [];
    const locked = lockable.filter((name) => chosen.locked.has(name));
    if (locked.length > 0) attributes.locked = locked.join(" ");
    if (rulesetId !== RULESETS[0].id) attributes.ruleset = rulesetId;
    if (units !== "imperial") attributes.units = units;
    const setup = {
      tag: widget.localName,
      attributes,
      theme: chosen.theme,
      text: widget.textContent.trim(),
      height: widget.offsetHeight + SPARE_HEIGHT,
    };
    const code = snippet(chosen.form, setup, site);
    render(
      html`
        <p>Set the widget up by using it. The snippet follows.</p>
        <div class="controls">
          ${select(
            "Rules",
            "ruleset",
            RULESETS.map(({ id, name }) => [id, name]),
            rulesetId,
            setAttribute("ruleset"),
          )}
          ${select("Units", "units", UNITS, units, setAttribute("units"))}
          ${select("Theme", "theme", THEME_NAMES, chosen.theme, setTheme)}
          ${select("Paste as", "form", FORMS, chosen.form, (form) => choose({ form }))}
        </div>
        <fieldset class="controls" ?hidden=${lockable.length === 0}><legend>Lock, so that readers cannot change</legend>
          ${lockable.map((name) => tick(name, chosen.locked.has(name), lock(name)))}
        </fieldset>
        <pre tabindex="0"><code>${code}</code></pre>
        ${firstStep(chosen.form, site)}
        <div class="controls">
          <button @click=${async () => choose({ status: await copy(code) })}>Copy the snippet</button>
          <a href=${embedLink(setup, site)}>A link to share</a>
          <a href=${new URL("skillwright.zip", site)} download>Download the script and licence</a>
        </div>
        <p role="status">${chosen.status}</p>`,
      place,
    );
  }

  for (const type of ["skill-change", "skill-roll"]) widget.addEventListener(type, () => choose());
  document.getElementById("ruleset").addEventListener("change", () => choose());
  draw();
}
