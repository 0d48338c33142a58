import { expect } from "chai";
import { bars, enter, find, findAll, partText, press, showTag } from "../../testing/fixture.ts";

describe("a widget", () => {
  it("keeps the focus when the button that had it is drawn no more", async () => {
    const widget = await showTag("scry-calculator", 'ruleset="srd35"');
    find(widget, "button").focus();
    await press(widget, "Use 3.0 SRD here");
    expect(document.activeElement).to.equal(widget);
  });

  it("has an opened line's list of tasks after its button, where Tab goes next", async () => {
    const widget = await showTag("climb-calculator", 'layout="line"');
    await press(widget, "Details");
    const [first, second] = findAll(widget, "button, select, input");
    expect([first.ariaLabel, second.name]).to.eql(["Details", "task"]);
  });

  it("shows the reroll's boxes only while there is a tie", async () => {
    const widget = await showTag("hide-calculator", 'bonus="3" opponent-bonus="3" die="10" opponent-die="10"');
    await enter(widget, "reroll", "4");
    await enter(widget, "bonus", "4");
    expect(find(widget, '[name="reroll"]')).to.equal(null);
  });

  it("says of a die that it is from 1 to 20, whichever button is pressed", async () => {
    const widget = await showTag("hide-calculator", 'bonus="3" opponent-die="25"');
    expect(partText(widget, "error")).to.equal("opponent-die cannot be 25. Use a whole number from 1 to 20.");
    expect(find(widget, ".roll").disabled).to.equal(true);
  });

  it("has shares that add up to 100%", async () => {
    const widget = await showTag("hide-calculator", 'bonus="4" opponent-bonus="3"');
    expect(bars(widget).reduce((sum, share) => sum + Number.parseFloat(share), 0)).to.equal(100);
  });

  it("goes on changing its answer after a translator has replaced its text", async () => {
    const widget = await showTag("climb-calculator", 'task="check" dc="15" bonus="4"');
    for (const bonus of [5, 6]) {
      const texts = document.createTreeWalker(widget.shadowRoot, NodeFilter.SHOW_TEXT);
      for (const text of Array.from({ length: 999 }, () => texts.nextNode()).filter(Boolean))
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data.toUpperCase() }));
      await enter(widget, "bonus", `${bonus}`);
      expect(partText(widget, "answer")).to.match(
        new RegExp(`^${30 + 5 * bonus}% chance of success \\+${bonus} against`),
      );
    }
  });
});
