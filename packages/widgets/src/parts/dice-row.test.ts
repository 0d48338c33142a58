import { expect } from "chai";
import { allText, enter, find, findAll, openPanel, partText, press, showTag } from "../testing/fixture.ts";

describe("takes", () => {
  it("show their time, and give the result", async () => {
    const widget = await showTag("open-lock-calculator", 'bonus="9"');
    expect(partText(widget, "dice")).to.match(/Take 20 ?2 minutes/);
    await press(widget, "Take 20");
    expect(partText(widget, "answer")).to.include("Took 20 + 9 = 29 against DC 25");
    await enter(widget, "die", "3");
    expect(partText(widget, "answer")).to.include("Rolled 3 + 9 = 12");
  });

  it("say why not", async () => {
    const widget = await showTag("open-lock-calculator", "threatened");
    expect(findAll(widget, '[part="dice"] button:disabled')).to.have.length(2);
    expect(partText(widget, "dice")).to.match(/threat/i);
  });

  it("lapse when the situation comes to forbid them", async () => {
    const widget = await showTag("open-lock-calculator");
    await press(widget, "Take 10");
    widget.threatened = true;
    await widget.updateComplete;
    expect(partText(widget, "answer")).to.not.include("Took");
  });
});

describe("an opposed check", () => {
  const sneak = (attributes) => showTag("move-silently-calculator", `ruleset="srd35" bonus="5" ${attributes}`);

  it("gives the total to beat until the opponent's die is known", async () => {
    const widget = await sneak('opponent-bonus="2" die="10"');
    expect(partText(widget, "answer")).to.match(/^The opponent must beat 15\./);
    await enter(widget, "opponentDie", "14");
    expect(partText(widget, "answer")).to.include("the opponent has 16");
  });

  it("calls a tie between typed dice a tie", async () => {
    expect(partText(await sneak('opponent-bonus="5" die="10" opponent-die="10"'), "answer")).to.match(/\btie/i);
  });

  it("rolls both dice, and rerolls a tie", async () => {
    const widget = await sneak('opponent-bonus="5"');
    // One roll in twenty ties, so a thousand without one would mean that ties are lost.
    for (let rolls = 0; rolls < 1000 && !(widget.die && widget.die === widget.opponentDie); rolls++)
      await press(widget, "Roll");
    expect(partText(widget, "answer")).to.include("a reroll broke the tie");
  });
});

describe("copy result", () => {
  async function copied(widget) {
    const written = new Promise((done) => {
      navigator.clipboard.writeText = async (text) => done(text);
    });
    await press(widget, "Copy result");
    return written;
  }
  afterEach(() => delete navigator.clipboard.writeText);

  it("gives one line of plain text, in the reader's units", async () => {
    const widget = await showTag("jump-calculator", 'name="<b>Scout</b>" bonus="7" die="13" units="metric"');
    expect(await copied(widget)).to.match(/^<b>Scout<\/b>, .*rolls 13 \+ 7 = 20\. Jumps 4\.5 m\. \[3\.0 SRD\]$/);
  });

  it("gives only the total under conceal", async () => {
    expect(await copied(await showTag("open-lock-calculator", 'conceal bonus="7" die="13"'))).to.equal("Open Lock: 20");
  });

  it("shows the text where the clipboard is closed", async () => {
    const widget = await showTag("jump-calculator", 'bonus="7" die="13"');
    navigator.clipboard.writeText = () => {
      throw new Error("Denied");
    };
    await press(widget, "Copy result");
    expect(find(widget, '.foot [role="status"]').textContent).to.include("Jumps 15 ft");
  });
});

describe("conceal", () => {
  for (const [tag, attributes] of [
    ["jump-calculator", 'distance-feet="37"'],
    ["open-lock-calculator", 'lock="amazing"'],
    ["craft-calculator", 'dc="37"'],
    ["move-silently-calculator", 'opponent-bonus="37"'],
    ["listen-dc-table", 'distance-feet="370"'],
  ]) {
    it(`leaves ${tag} with only the total`, async () => {
      const widget = await showTag(tag, `conceal bonus="7" die="13" ${attributes}`);
      await Promise.all([openPanel(widget, "options"), openPanel(widget, "breakdown")]);
      expect(partText(widget, "answer")).to.equal("Total: 20 Rolled 13 + 7 = 20.");
      expect(allText(widget)).to.not.match(/37|amazing|DC \d|%/i);
      expect(findAll(widget, '[part="chart"], [part="figure"], [part="table"]')).to.deep.equal([]);
    });
  }

  it("is off when it says false", async () => {
    expect(partText(await showTag("climb-calculator", 'conceal="false"'), "answer")).to.include("DC");
  });
});
