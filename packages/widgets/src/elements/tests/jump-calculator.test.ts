import { expect } from "chai";
import { enter, figures, find, partText, show, showTag } from "../../testing/fixture.ts";

describe("jump-calculator", () => {
  it("answers the same markup by each edition's own rule", async () => {
    const markup = (ruleset) =>
      `<jump-calculator ruleset="${ruleset}" bonus="7" height-inches="72" die="13"></jump-calculator>`;
    expect(partText(await show(markup("srd30")), "answer")).to.match(/^Jumps 15 ft\./);
    expect(partText(await show(markup("srd35")), "answer")).to.match(/^Jumps 20 ft\./);
  });

  it("gives the chance of clearing a gap that the reader types", async () => {
    const widget = await show('<jump-calculator bonus="7" height-inches="72"></jump-calculator>');
    await enter(widget, "distanceFeet", "15");
    expect(partText(widget, "answer")).to.match(/^40% chance to clear 15 ft/);
  });

  it("gives the worst, take-10 and best distances", async () => {
    // A running jump is 5 ft, and 1 ft more for each point above 10.
    const widget = await showTag("jump-calculator", 'bonus="7" height-inches="72"');
    expect(figures(widget)).to.deep.equal({ Worst: "5 ft", "Take 10": "12 ft", Best: "22 ft" });
    expect(partText(widget, "card")).to.not.include("caps");
  });

  it("does not offer the distance of a take that is refused", async () => {
    expect(figures(await showTag("jump-calculator", 'bonus="7" threatened'))).to.have.keys("Worst", "On a 10", "Best");
  });

  it("gives a typed distance in metres back as it was typed", async () => {
    const widget = await showTag("jump-calculator", 'units="metric"');
    await enter(widget, "distanceFeet", "3.66");
    expect(partText(widget, "answer")).to.include("to clear 3.66 m");
  });

  it("says when height is what limits the jump", async () => {
    // Six times 3 ft is reached on a total of 23.
    const widget = await showTag("jump-calculator", 'bonus="7" height-inches="36"');
    expect(partText(widget, "card")).to.match(/Height caps this jump at 18 ft, from a die of 1[67]\./);
  });

  it("has height and Run only where the ruleset uses them", async () => {
    const older = await showTag("jump-calculator");
    for (const name of ["kind", "distanceFeet", "bonus", "speed", "heightInches", "feats.run"])
      expect(find(older, `[name="${name}"]`), name).to.not.equal(null);
    expect(find(await showTag("jump-calculator", 'ruleset="srd35"'), '[name="heightInches"]')).to.equal(null);
  });

  it("lengthens a running jump by a quarter for Run", async () => {
    const widget = await showTag("jump-calculator", 'bonus="7" die="10"');
    await enter(widget, "feats.run", true);
    expect(partText(widget, "answer")).to.match(/^Jumps 15 ft/);
  });

  it("draws the gap to the jumper's scale", async () => {
    const widget = await showTag("jump-calculator", 'bonus="7" height-inches="72" distance-feet="12"');
    const gap = Number(/V\d+h([\d.]+)/.exec(find(widget, ".earth").getAttribute("d"))[1]);
    const height = 20 * find(widget, "path[transform]").transform.baseVal.getItem(1).matrix.d;
    expect(gap / height).to.be.closeTo(2, 0.001);
  });
});
