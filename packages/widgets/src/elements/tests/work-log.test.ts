import { expect } from "chai";
import { enter, figures, find, partText, press, showTag } from "../../testing/fixture.ts";

describe("craft-calculator", () => {
  const sword = () => showTag("craft-calculator", 'ruleset="srd35" dc="15" price-gp="60" bonus="6"');

  it("carries progress and waste from week to week, to the end", async () => {
    const widget = await sword();
    await enter(widget, "die", "14");
    await press(widget, "Next week");
    // Taking 10 makes 240 sp a week, and the last 60 take a quarter of one.
    expect(partText(widget, "answer")).to.match(/^1.3 weeks to go/);
    await enter(widget, "die", "1");
    await press(widget, "Next week");
    expect(figures(widget)).to.eql({ Week: "3", Progress: "300 sp", Wasted: "10 gp" });
    await enter(widget, "die", "14");
    expect(partText(widget, "answer")).to.match(/^Finishes the work/);
    await press(widget, "Start again");
    expect(partText(widget, "answer")).to.match(/^2.5 weeks and 20 gp/);
  });

  it("starts a new tally for another job, with the progress in view", async () => {
    const widget = await sword();
    await enter(widget, "die", "14");
    await press(widget, "Next week");
    await enter(widget, "priceGp", "54");
    expect(find(widget, "#earlierProgressSp").value).to.equal("300");
    expect(partText(widget, "answer")).to.match(/^1 week and 18 gp/);
  });
});
