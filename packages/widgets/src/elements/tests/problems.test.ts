import { expect } from "chai";
import { allText, enter, find, openPanel, partText, showTag } from "../../testing/fixture.ts";

describe("a bad attribute", () => {
  for (const [tag, attributes, ...words] of [
    ["jump-calculator", 'bonus="abc"', "bonus", "abc", "number"],
    ["jump-calculator", 'kind="flying"', "flying", "running", "standing"],
    ["jump-calculator", 'distance="15"', 'Did you mean "distance-feet"'],
    ["jump-calculator", 'distance-feet="-4"', "distance-feet", "-4"],
    ["jump-calculator", 'rulset="srd35"', 'Did you mean "ruleset"'],
    ["jump-calculator", 'ruleset="srd40"', "srd40", "srd30", "known-lands"],
    ["jump-calculator", 'units="cubits"', "cubits", "metric"],
    ["jump-calculator", 'task="fly"', "fly", "leap"],
    ["jump-calculator", 'die="21"', "21", "20"],
    ["jump-calculator", 'die="x"', "die", "x"],
    ["jump-calculator", 'ranks="jump lots"', "ranks", "lots"],
    ["jump-calculator", 'armor="cardboard"', "cardboard"],
    ["jump-calculator", 'locked="distance"', "distance-feet"],
    ["listen-dc-table", 'bonus="abc"', "abc"],
    ["listen-dc-table", 'distance="30"', 'Did you mean "distance-feet"'],
    ["listen-dc-table", 'doors="1.5"', "1.5", "whole"],
    ["listen-dc-table", 'sound="banshee"', "banshee"],
    ["skill-check", 'task="climb"', "Name a skill"],
    ["skill-check", 'skill="flying"', "flying", "climb"],
    ["skill-check", 'skill="speak-language"', "has no check"],
  ]) {
    it(`<${tag} ${attributes}> says what is wrong, and gives no answer`, async () => {
      const widget = await showTag(tag, attributes);
      for (const word of words) expect(partText(widget, "error")).to.include(word);
      expect(partText(widget, "answer")).to.equal("");
      expect(allText(widget)).to.not.match(/NaN|undefined|Not allowed/);
    });
  }

  it("leaves the other fields as they were, and clears when corrected", async () => {
    const widget = await showTag("jump-calculator", 'bonus="abc" distance-feet="15" kind="standing"');
    expect(["bonus", "distanceFeet", "kind"].map((name) => find(widget, `#${name}`).value)).to.deep.equal([
      "abc",
      "15",
      "standing",
    ]);
    await enter(widget, "bonus", "7");
    expect([partText(widget, "error"), partText(widget, "answer")].map(Boolean)).to.deep.equal([false, true]);
  });

  it("is not one of HTML's own, or an editor's", async () => {
    const widget = await showTag(
      "jump-calculator",
      'id="a" class="b" title="c" lang="en" align="left" data-x="1" tabindex="0" _ngcontent-a',
    );
    expect(partText(widget, "error")).to.equal("");
  });
});

describe("an attribute of another task or ruleset", () => {
  for (const [tag, attributes, name] of [
    ["jump-calculator", 'fall-feet="20"', "fall-feet"],
    ["listen-calculator", 'weather="rain"', "weather"],
    ["listen-dc-table", 'weather="rain"', "weather"],
  ]) {
    it(`is ignored by ${tag}, and the breakdown says so`, async () => {
      const plain = partText(await showTag(tag, 'bonus="5"'), "answer");
      const widget = await showTag(tag, `bonus="5" ${attributes}`);
      await openPanel(widget, "breakdown");
      expect(partText(widget, "answer")).to.equal(plain);
      expect(partText(widget, "breakdown")).to.include(`"${name}" is ignored`);
    });
  }
});
