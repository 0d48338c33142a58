// Holds the built scripts against the core itself.
import { readFileSync } from "node:fs";
import { check } from "@skillwright/core";
import { loadHouseRules } from "@skillwright/core/house-rules";
import { describe, expect, test } from "vitest";
import { RULESETS } from "../scripts/tags.js";
import { AUTOLOAD, CLASSIC, startVisits } from "./visit.js";

const { visit } = await startVisits();

const HOUSE_RULES = readFileSync(new URL("../../../fixtures/house-rules.jsonc", import.meta.url), "utf8");

/** Each ruleset, with the properties that choose it. */
const CHOICES = [
  ...RULESETS.map((ruleset) => [ruleset.id, ruleset, { ruleset: ruleset.id }]),
  ["a house-rules file that uses every key", loadHouseRules(HOUSE_RULES), { houseRules: "ours" }],
];

const ACTOR = {
  race: "halfling",
  classes: { rogue: 4, wizard: 3, bard: 1, ranger: 1 },
  abilities: { str: 13, dex: 16, int: 14 },
  feats: ["run", "track", "alertness"],
  armor: "chain-shirt",
};

/** The defaults, and then every input away from its default. */
function situationsOf({ inputs }) {
  const moved = Object.entries(inputs).flatMap(([name, input]) => {
    if (input.kind === "choice") return [[name, input.rows.at(-1).id]];
    if (input.kind === "flag") return [[name, !input.default]];
    return name === "helpers" ? [] : [[name, Math.min(input.max, (input.default ?? input.min) + 3)]];
  });
  return [{}, Object.fromEntries(moved.filter((_, index) => index % 2)), Object.fromEntries(moved)];
}

/** Runs in the page: the detail of the event that typing a die sends. */
async function detailsInPage(choice, cases) {
  const details = [];
  for (const { skill, task, inputs, actor } of cases) {
    const widget = Object.assign(document.createElement("skill-check"), {
      ...choice,
      skill,
      task,
      ...inputs,
      ...actor,
    });
    Object.assign(widget, { opponentDie: 7 });
    document.body.replaceChildren(widget);
    await customElements.whenDefined("skill-check");
    await widget.updateComplete;
    const changed = new Promise((done) => widget.addEventListener("skill-change", done));
    Object.assign(widget.shadowRoot.querySelector('[name="die"]'), { value: "13" }).dispatchEvent(new Event("input"));
    details.push((await changed).detail);
  }
  return JSON.stringify(details.map(({ odds, result }) => ({ odds, result })));
}

describe.each([
  ["the classic script", CLASSIC],
  ["the autoloader", AUTOLOAD],
])("%s", (_, script) => {
  test.each(CHOICES)("gives the core's odds and result for every task of %s", async (_, ruleset, choice) => {
    const cases = ruleset.skills.flatMap((skill) =>
      skill.tasks.flatMap((task) =>
        situationsOf(task).map((inputs) => ({
          skill: skill.id,
          task: task.id,
          inputs,
          actor: { ...ACTOR, ranks: { [skill.id]: 6 } },
        })),
      ),
    );
    // Hidden, since laying out every form would double the time.
    const page = await visit(
      `<!doctype html>${script}<script type="application/json" id="ours">${HOUSE_RULES}</script><body hidden>`,
    );
    const details = JSON.parse(await page.evaluate(detailsInPage, choice, cases));
    cases.forEach(({ task, inputs, actor }, index) => {
      const attempt = check(ruleset.task(task), inputs, actor);
      const expected = { odds: attempt.odds(), result: attempt.resolve({ die: 13, opponentDie: 7 }) };
      expect(details[index], task).toEqual(expected);
    });
    expect(page.said).toEqual([]);
  });
});
