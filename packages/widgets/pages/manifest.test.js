// Uses every tag as a reader would, and holds what it shows and fires against the manifest.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inPackage, TAGS } from "../scripts/tags.js";
import { drawn } from "./browser.js";
import { CLASSIC, startVisits } from "./visit.js";

const { site, open } = await startVisits();

const { modules } = JSON.parse(readFileSync(inPackage("custom-elements.json"), "utf8"));
const declared = new Map(modules.map(({ declarations: [declaration] }) => [declaration.tagName, declaration]));
const listedFor = (tag, list) => declared.get(tag)[list].map(({ name }) => name);
const sorted = (names) => [...new Set(names)].sort();

const partyOf = (name) => JSON.stringify({ version: 1, members: [{ actor: { name, totals: { climb: 4 } } }] });

/** Runs in the page: types the screen's check, opens each widget's panels, presses its first stepper and Roll, and notes what appears. */
async function useAll(widgets) {
  const uses = [];
  for (const widget of widgets) {
    const all = (selector) => [...widget.shadowRoot.querySelectorAll(selector)];
    const use = { tag: widget.localName, cssParts: [], events: [] };
    const noteParts = () => use.cssParts.push(...all("[part]").flatMap(({ part }) => [...part]));
    const dispatch = widget.dispatchEvent;
    // A listener has to name its event, so this adds one for each event just before it is fired.
    widget.dispatchEvent = (event) => {
      widget.addEventListener(event.type, () => use.events.push(event.type), { once: true });
      dispatch.call(widget, event);
    };
    for (const request of all("[name=request]")) {
      noteParts();
      request.value = "what would it take to sneak past a guard";
      request.dispatchEvent(new Event("input"));
    }
    for (const panel of all("details[part]")) {
      panel.open = true;
      panel.dispatchEvent(new Event("toggle"));
    }
    for (const selector of ["[part=field] .box button", ".roll", ".add button"]) {
      await widget.updateComplete;
      noteParts();
      all(selector)[0]?.click();
    }
    await widget.updateComplete;
    noteParts();
    uses.push(use);
  }
  return uses;
}

async function usesOf(tags, before = "", fragment = "") {
  site.routes.set("/", `<!doctype html>${before}${CLASSIC}<main>${tags.join("")}</main>`);
  const page = await open(`${site.origin}/${fragment}`);
  await drawn(page, "main > *");
  return page.$$eval("main > *", useAll);
}

function demoOf({ tag, skill, surface }, attributes = `ruleset="${skill?.forms[0].rules.id ?? "srd35"}"`) {
  const markup = surface?.example ?? `<${tag}${skill ? "" : ' skill="climb"'}></${tag}>`;
  return new RegExp(`<${tag}.*</${tag}>`).exec(markup)[0].replace(`<${tag}`, `$& ${attributes}`);
}

/** A hand-made calculator draws its figure for some tasks, and the chart for the rest. */
const eachTaskOf = (tag) =>
  tag.skill.forms
    .filter(({ rules }) => rules.id === "srd35")
    .flatMap(({ tasks }) => tasks.map(({ id }) => demoOf(tag, `ruleset="srd35" task="${id}"`)));

test("each element has the parts and the events that the manifest lists for it, and no others", async () => {
  const kindOf = ({ tag, element, handMade }) => (handMade ? tag : element);
  const onePerKind = TAGS.filter((each) => each.tag === kindOf(each));
  const alone = await usesOf([
    ...TAGS.map((tag) => demoOf(tag)),
    ...onePerKind.map((tag) => demoOf(tag, 'units="wrong"')),
    ...onePerKind.map((tag) => demoOf(tag, 'ruleset="srd35" member="Nobody" bonus="1"')),
    ...onePerKind.filter(({ skill, isTable }) => skill && !isTable).flatMap(eachTaskOf),
  ]);

  // With one party stored, a link to another is offered in a notice. A log that cannot be read gets one too.
  const store = `<script>localStorage.setItem("skill-party", '${partyOf("Wren")}'); localStorage.setItem("skill-log", "{")</script>`;
  const link = `#skill-party=1.${Buffer.from(partyOf("Tam")).toString("base64url")}`;
  const general = TAGS.filter(({ surface }) => surface).map((tag) => demoOf(tag));
  const withParty = await usesOf(general, store, link);

  for (const { tag: kind } of onePerKind) {
    const tags = TAGS.filter((tag) => kindOf(tag) === kind).map(({ tag }) => tag);
    const uses = [...alone, ...withParty].filter(({ tag }) => tags.includes(tag));
    for (const list of ["cssParts", "events"]) {
      const seen = sorted(uses.flatMap((use) => use[list]));
      for (const tag of tags) expect.soft(sorted(listedFor(tag, list)), `${list} of ${tag}`).toEqual(seen);
    }
  }
});

test("each example uses only attributes that the manifest lists, as the embed page ignores any other", () => {
  for (const { tag, surface } of TAGS.filter(({ surface }) => surface)) {
    const used = Array.from(surface.example.matchAll(/([\w-]+)="/g), ([, name]) => name);
    expect(listedFor(tag, "attributes"), tag).toEqual(expect.arrayContaining(used));
  }
});

test("every property has a description", () => {
  const bare = [...declared.values()].flatMap(({ members }) => members.filter(({ description }) => !description));
  expect(sorted(bare.map(({ name }) => name))).toEqual([]);
});
