import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { RULESETS } from "../lib/rulesets.ts";
import { BUILT, openSite } from "./site.js";

const site = openSite();
const SKILL_IDS = readdirSync(new URL("skills/", BUILT)).filter((name) => !name.includes("."));

/** Switches to a ruleset, and tells what a reader then sees. It runs in the page. */
async function seenUnder(rulesetId) {
  const chooser = Object.assign(document.querySelector("#ruleset"), { value: rulesetId });
  chooser.dispatchEvent(new Event("change"));
  await new Promise((drawn) => setTimeout(drawn));
  const visible = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const widgets = visible(".demo > :first-child, .rules skill-check");
  await Promise.all(widgets.map(({ updateComplete }) => updateComplete));
  const parts = (name) => widgets.flatMap(({ shadowRoot }) => [...shadowRoot.querySelectorAll(`[part=${name}]`)]);
  return {
    editions: [...new Set([...visible(".edition"), ...parts("ruleset")].map(({ textContent }) => textContent.trim()))],
    unanswered: widgets
      .filter(({ shadowRoot }) => !shadowRoot.querySelector("[part=card]"))
      .map(({ outerHTML }) => outerHTML),
    errors: parts("error").map(({ textContent }) => textContent),
    vague: document.querySelector(".rules").textContent.match(/.*(varies|at times|undefined|NaN).*/g) ?? [],
  };
}

test("under every ruleset, each skill's page shows one edition in its text and in all its widgets", async () => {
  for (const id of SKILL_IDS) {
    await site.visit(`skills/${id}/`);
    for (const ruleset of RULESETS) {
      const seen = await site.page.evaluate(seenUnder, ruleset.id);
      const hasSkill = id === "ability" || ruleset.rules.skillIds.includes(ruleset.rules.aliases[id] ?? id);
      const editions = [hasSkill ? ruleset.name : expect.any(String)];
      expect(seen, `${id} in ${ruleset.id}`).toEqual({ editions, unanswered: [], errors: [], vague: [] });
    }
  }
}, 300_000);
