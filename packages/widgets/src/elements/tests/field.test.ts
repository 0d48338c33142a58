import { expect } from "chai";
import { enter, find, findAll, openPanel, partText, press, showTag } from "../../testing/fixture.ts";

describe("what people type", () => {
  for (const [name, typed, value] of [
    ["bonus", "+7", 7],
    ["bonus", " 7 ", 7],
    ["bonus", "−2", -2],
    ["heightInches", `5'10"`, 70],
    ["heightInches", "5’10”", 70],
    ["distanceFeet", "1,5 m", 5],
  ]) {
    it(`reads ${typed} as ${name} ${value}`, async () => {
      const widget = await showTag("jump-calculator");
      await enter(widget, name, typed);
      expect([widget[name], find(widget, `#${name}`).value, partText(widget, "error")]).to.deep.equal([
        value,
        typed,
        "",
      ]);
    });
  }

  it("gets a message at the field when it is anything else", async () => {
    const widget = await showTag("jump-calculator");
    await enter(widget, "bonus", "7x");
    expect(find(widget, "#bonus").closest('[part="field"]').textContent).to.match(/Use .*number/);
    expect([find(widget, "#bonus").value, partText(widget, "answer")]).to.deep.equal(["7x", ""]);
  });

  it("gets a message beside the die for a face that no die has", async () => {
    const widget = await showTag("jump-calculator");
    await enter(widget, "die", "25");
    expect(partText(widget, "dice")).to.match(/Use .*20/);
  });

  it("can be negative on a phone", async () => {
    const widget = await showTag("jump-calculator", 'bonus="0"');
    expect(find(widget, "#bonus").inputMode).to.equal("text");
    await press(widget, "Less: Jump bonus");
    expect(widget.bonus).to.equal(-1);
  });
});

describe("the form", () => {
  it("shows only the chosen task's inputs", async () => {
    const widget = await showTag("jump-calculator", 'task="down"');
    expect([find(widget, "#kind"), find(widget, "#fallFeet")].map(Boolean)).to.deep.equal([false, true]);
    await enter(widget, "task", "jump.leap");
    expect([find(widget, "#kind"), find(widget, "#fallFeet")].map(Boolean)).to.deep.equal([true, false]);
  });

  it("keeps readers from changing what is locked", async () => {
    const widget = await showTag(
      "jump-calculator",
      'distance-feet="15" die="3" locked="task, kind distance-feet feats die"',
    );
    await openPanel(widget, "options");
    const disabled = findAll(widget, "[name]:disabled").map(({ name }) => name);
    expect(disabled).to.have.members(["kind", "distanceFeet", "feats.run", "die"]);
    expect(find(widget, "#task")).to.equal(null);
    expect(find(widget, "#distanceFeet").parentNode.querySelector("button")).to.equal(null);
    expect(findAll(widget, '[part="dice"] button:enabled')).to.deep.equal([]);
  });
});

describe("the character builder", () => {
  async function builder(attributes) {
    const widget = await showTag("climb-calculator", `ruleset="srd35" ${attributes}`);
    await Promise.all([openPanel(widget, "options"), openPanel(widget, "breakdown")]);
    return widget;
  }
  const bonusOf = (widget) => find(widget, "#bonus").placeholder;

  it("builds the bonus from ranks, ability, armor and feats", async () => {
    const widget = await builder("");
    await press(widget, "Build the bonus");
    for (const [name, value, bonus] of [
      ["ranks.climb", "5", "+5"],
      ["abilities.str", "16", "+8"],
      ["armor", "chain-shirt", "+6"],
      ["feats.athletic", true, "+8"],
      ["armor", "", "+10"],
    ]) {
      await enter(widget, name, value);
      expect(bonusOf(widget), name).to.equal(bonus);
    }
    expect(partText(widget, "breakdown")).to.include("Athletic").and.include("Strength");
    await enter(widget, "bonus", "1");
    expect(partText(widget, "answer")).to.include("+1 against");
  });

  it("edits one part of the page's character, and keeps the rest", async () => {
    const widget = await builder('ranks="climb 5" abilities="str 14"');
    expect(find(widget, '[name="ranks.climb"]').value).to.equal("5");
    await press(widget, "More: Ranks in Climb");
    expect(bonusOf(widget)).to.equal("+8");
  });

  it("takes an emptied score as the usual one, and not as zero", async () => {
    const widget = await builder('ranks="climb 5" abilities="str 14"');
    await enter(widget, "abilities.str", "");
    expect(bonusOf(widget)).to.equal("+5");
    await enter(widget, "ranks.climb", "");
    expect(bonusOf(widget)).to.equal("+0");
  });

  it("keeps its fields while one of them is wrong", async () => {
    const widget = await builder('ranks="climb 5"');
    const box = find(widget, '[name="abilities.str"]');
    await enter(widget, "abilities.str", "x");
    expect([box.isConnected, box.name, box.value, box.getAttribute("aria-invalid")]).to.deep.equal([
      true,
      "abilities.str",
      "x",
      "true",
    ]);
  });

  it("shows the rule that forbids an action", async () => {
    const widget = await showTag("open-lock-calculator", 'abilities="dex 14"');
    expect(partText(widget, "answer")).to.match(/train.*Not allowed: 3\.0 SRD/i);
    expect(find(widget, ".roll").disabled).to.equal(true);
  });
});
