import { RULESETS } from "@skillwright/core/internal";
import { expect } from "chai";
import { allText, find, openPanel, partText, press, showTag } from "../../testing/fixture.ts";
import { SKILL_TAGS } from "../../testing/tags.ts";

const METHODS = ["log", "info", "warn", "error"];

describe("every calculator and table, with no attributes", () => {
  const real = { ...console };
  const said = [];
  before(() => {
    for (const method of METHODS) console[method] = (...words) => said.push(words.join(" "));
  });
  after(() => Object.assign(console, real));

  for (const { id: ruleset, name: rulesetName } of RULESETS) {
    it(`answers under ${ruleset}, or says where to go, with an empty console`, async () => {
      expect(SKILL_TAGS.length).to.be.above(80);
      for (const { tag, name, rulesets } of SKILL_TAGS) {
        const widget = await showTag(tag, `ruleset="${ruleset}"`);
        const error = partText(widget, "error");
        if (!rulesets.includes(ruleset)) {
          expect(error, tag).to.include(`${rulesetName} has no ${name} skill`).and.include(`ruleset="${rulesets[0]}"`);
        } else if (error) {
          expect(`${tag}: ${error}`).to.match(/-dc-table: .* has no table of DCs in .* Try its calculator/);
        } else {
          expect(partText(widget, "answer"), tag).to.not.equal("");
          expect(partText(widget, "ruleset"), tag).to.equal(rulesetName);
          if (find(widget, "details")) {
            await press(widget, "Roll");
            await Promise.all([openPanel(widget, "options"), openPanel(widget, "breakdown")]);
          }
          expect(allText(widget), tag).to.not.match(/NaN|undefined|Infinity|\[object/);
          expect(partText(widget, "error"), tag).to.equal("");
        }
      }
      expect(said).to.deep.equal([]);
    });
  }

  it("is at most four classes above LitElement", () => {
    const chainOf = (element) => (element === HTMLElement ? [] : [element, ...chainOf(Object.getPrototypeOf(element))]);
    // The last two are Lit's own.
    for (const { tag } of SKILL_TAGS) expect(chainOf(customElements.get(tag)).length - 2, tag).to.be.within(1, 4);
  });

  it("has a table under at least one ruleset, for each table tag", async () => {
    const empty = [];
    for (const { tag, rulesets } of SKILL_TAGS.filter((each) => each.tag.endsWith("table"))) {
      let row = null;
      for (const ruleset of rulesets) row ??= find(await showTag(tag, `ruleset="${ruleset}"`), '[part~="row"]');
      if (!row) empty.push(tag);
    }
    expect(empty).to.deep.equal([]);
  });
});

describe("a tag follows its skill", () => {
  for (const [tag, ruleset, title] of [
    ["listen-calculator", "known-lands", "Perception"],
    ["listen-dc-table", "known-lands", "Perception DCs"],
    ["hide-calculator", "known-lands-30", "Stealth"],
    ["wilderness-lore-calculator", "srd35", "Survival"],
    ["survival-calculator", "srd30", "Wilderness Lore"],
    ["pick-pocket-calculator", "srd35", "Sleight of Hand"],
    ["sleight-of-hand-calculator", "srd30", "Pick Pocket"],
  ]) {
    it(`from ${tag} to ${title} under ${ruleset}`, async () => {
      expect(partText(await showTag(tag, `ruleset="${ruleset}"`), "title")).to.equal(title);
    });
  }

  it("opens on one of its own tasks, where skills were merged", async () => {
    expect(find(await showTag("spot-calculator", 'ruleset="known-lands"'), "#task").value).to.match(/^spot\./);
  });

  it("takes a skill by name in the general tags, with a specialty", async () => {
    const check = await showTag("skill-check", 'skill="Knowledge (arcana)" ranks="knowledge:arcana 6"');
    expect(partText(check, "answer")).to.include("+6");
    expect(partText(await showTag("skill-dc-table", 'skill="Open Lock"'), "answer")).to.include("DC 20 to 40");
  });
});
