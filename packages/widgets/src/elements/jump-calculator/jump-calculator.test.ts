import { expect } from "chai";
import { enter, partText, show } from "../../testing/fixture.ts";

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
});
