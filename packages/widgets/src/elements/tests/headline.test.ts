import { expect } from "chai";
import { enter, find, partText, show } from "../../testing/fixture.ts";

describe("under Known Lands", () => {
  it("the headline shows an assumed save-score base, until the score is given", async () => {
    const widget = await show('<tumble-calculator ruleset="known-lands" reflex-bonus="3"></tumble-calculator>');
    expect(partText(widget, "answer")).to.contain("DC 15 for the foe's Reflex Save Score");
    expect(find(widget, ".assumed").textContent).to.equal("Assumes a save-score base of 12.");
    await enter(widget, "reflexScore", "14");
    expect(partText(widget, "answer")).to.contain("DC 14 for");
    expect(find(widget, ".assumed")).to.equal(null);
  });

  it("each of two DCs has its name", async () => {
    const widget = await show(
      '<sleight-of-hand-calculator ruleset="known-lands" bonus="5"></sleight-of-hand-calculator>',
    );
    expect(partText(widget, "answer")).to.contain("DC 20 for lifting the item, and DC 10 for the victim's Perception");
  });

  it("a merged skill opens on a real task, and an old name on its own", async () => {
    const opening = async (tag) => find(await show(`<${tag} ruleset="known-lands"></${tag}>`), '[name="task"]').value;
    expect(await opening("perception-calculator")).to.equal("listen.hear");
    expect(await opening("spot-calculator")).to.equal("spot.see-hider");
  });
});
