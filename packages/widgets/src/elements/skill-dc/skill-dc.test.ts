import { expect } from "chai";
import { allText, enter, find, partText, press, show } from "../../testing/fixture.ts";
import { storedList, useTable } from "../../testing/game.ts";
import { violations } from "../../testing/violations.ts";

const dc = (attributes, words = "the wall") => show(`<p>Try <skill-dc ${attributes}>${words}</skill-dc>.</p>`);

const wordsShow = (widget) => widget.firstChild.assignedSlot.parentNode.checkVisibility();

describe("skill-dc", () => {
  it("opens from its words, and answers for a typed bonus and die", async () => {
    const widget = await dc('skill="climb" dc="15"');
    expect(wordsShow(widget)).to.equal(true);
    widget.shadowRoot.querySelector("slot").click();
    expect(find(widget, ":popover-open")).not.to.equal(null);
    await enter(widget, "bonus", "+7");
    expect(partText(widget, "answer")).to.match(/^65% chance/);
    await enter(widget, "die", "8");
    expect(partText(widget, "answer")).to.include("8 + 7 = 15 against DC 15");
  });

  it("offers the use whose limit could matter, and lets the reader go back", async () => {
    const widget = await dc('skill="search" dc="25" classes="fighter 3" bonus="9"');
    expect(partText(widget, "notice")).to.match(/^Only a rogue can find a trap/);
    await press(widget, "Search for a trap");
    expect(partText(widget, "answer")).to.match(/^Only a rogue/);
    await enter(widget, "task", "search.find");
    expect(partText(widget, "answer")).to.match(/^25% chance.*DC 25/);
  });

  describe("with a formula", () => {
    useTable();

    it("shows a cell's chance, and judges a logged roll, once an opponent gives the term", async () => {
      const widget = await dc(`skill="hide" dc="10 + guard's Spot bonus" data-skill-found="tables"`);
      await press(widget, "Roll: ");
      await press(widget, "Take 10 for Isa");
      expect(allText(widget)).not.to.include("%");
      expect(storedList("skill-log")[0].text).to.equal("Took 10 + 9 = 19.");
      await enter(widget, "opponent-id", "l");
      expect(partText(widget, "opener")).to.equal("75% Isa");
      expect(storedList("skill-log")[0].text).to.equal("Took 10 + 9 = 19 against DC 15. Succeeds.");
    });
  });

  it("holds a task that has its own DC to the page's", async () => {
    const widget = await dc('skill="open-lock" task="open" dc="22" bonus="9"');
    expect(partText(widget, "answer")).to.match(/^40% chance.*DC 22/);
    expect(partText(await dc('skill="hide" task="hide" dc="22" bonus="9"'), "answer")).to.match(/^40% chance.*DC 22/);
    expect(partText(await dc('skill="profession" task="earn" dc="22"'), "error")).to.include("has no set DC");
  });

  it("keeps its words in the sentence on an error", async () => {
    for (const attributes of ['skill="clmb" dc="15"', 'skill="climb" dc="hard"', 'skill="spot" ruleset="x"']) {
      const widget = await dc(attributes);
      expect(partText(widget, "error")).to.include("cannot be");
      expect(wordsShow(widget)).to.equal(true);
    }
  });

  it("shows no DC or chance under conceal", async () => {
    expect(partText(await dc('skill="spot" dc="17" conceal'), "card")).not.to.match(/17|%/);
  });

  it("passes axe, closed and open, with a link inside", async () => {
    const widget = await dc('skill="climb" dc="15"', 'the <a href="#wall">wall</a>');
    expect(await violations(widget.parentNode)).to.eql([]);
    await press(widget, "Roll: the wall");
    expect(await violations(widget.parentNode)).to.eql([]);
  });
});
