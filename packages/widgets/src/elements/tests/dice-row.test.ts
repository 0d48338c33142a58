import { expect } from "chai";
import { allText, enter, find, findAll, openPanel, partText, press, showTag } from "../../testing/fixture.ts";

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
    await openPanel(widget, "breakdown");
    expect(partText(widget, "breakdown")).to.match(/No taking 10: .*threatened/);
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
    expect(partText(widget, "answer")).to.match(/^The opponent needs 16 or more\./);
    await enter(widget, "opponentDie", "14");
    expect(partText(widget, "answer")).to.include("the opponent got 16");
  });

  it("calls a tie between typed dice a tie", async () => {
    expect(partText(await sneak('opponent-bonus="5" die="10" opponent-die="10"'), "answer")).to.match(/\btie/i);
  });

  for (const [opponentBonus, words] of [
    // On equal totals the higher modifier wins, and equal modifiers roll again.
    [8, "The opponent needs 20 or more. Rolled 17 + 3 = 20."],
    [2, "The opponent needs 21 or more. Rolled 17 + 3 = 20."],
    [3, "The opponent needs 21 or more. Rolled 17 + 3 = 20. On 20, both roll again."],
  ]) {
    it(`says who has the tie, at +3 against +${opponentBonus}`, async () => {
      const widget = await showTag("move-silently-calculator", `bonus="3" opponent-bonus="${opponentBonus}" die="17"`);
      expect(partText(widget, "answer")).to.equal(words);
    });
  }

  it("says that a theft has missed its DC before the victim rolls", async () => {
    const widget = await showTag("pick-pocket-calculator", 'bonus="8"');
    await enter(widget, "die", "11");
    expect(partText(widget, "answer")).to.match(/^Fails against DC 20.* needs 20 or more/);
    await enter(widget, "die", "12");
    expect(partText(widget, "answer")).to.match(/^Succeeds against DC 20/);
  });

  it("gives a reroll its own boxes, which decide only the tie", async () => {
    const widget = await showTag("sleight-of-hand-calculator", 'ruleset="srd35" bonus="5" opponent-bonus="5"');
    expect(find(widget, '[name="reroll"]')).to.equal(null);
    for (const [name, face] of Object.entries({ die: "15", opponentDie: "15", reroll: "9", opponentReroll: "4" }))
      await enter(widget, name, face);
    expect(partText(widget, "answer")).to.match(/^Gets the item, and goes unnoticed\. Rolled 15 \+ 5 = 20/);
    await enter(widget, "opponentReroll", "10");
    expect(partText(widget, "answer")).to.match(/^Gets the item, but is noticed/);
    await enter(widget, "opponentReroll", "9");
    expect(partText(widget, "answer")).to.match(/^A tie/);
    await enter(widget, "die", "16");
    expect(find(widget, '[name="reroll"]')).to.equal(null);
  });

  it("keeps an opponent's die that was typed, and drops one that was rolled", async () => {
    const widget = await sneak('opponent-bonus="2"');
    await press(widget, "Roll");
    await press(widget, "Take 10");
    expect(widget.opponentDie).to.equal(undefined);
    await enter(widget, "opponentDie", "14");
    for (const words of ["Roll", "Roll", "Take 10"]) {
      await press(widget, words);
      expect(partText(widget, "answer"), words).to.include("the opponent got 16");
    }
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

  it("is offered only after a roll", async () => {
    const widget = await showTag("climb-calculator");
    expect(find(widget, '[aria-label="Copy result"]')).to.equal(null);
    await press(widget, "Roll");
    expect(find(widget, '[aria-label="Copy result"]')).to.not.equal(null);
  });

  it("leaves a measure in a name alone", async () => {
    const widget = await showTag("jump-calculator", 'name="10 ft Pole" bonus="7" die="13" units="metric"');
    expect(await copied(widget)).to.match(/^10 ft Pole, .* Jumps 4\.5 m/);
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
    await widget.updateComplete;
    expect(find(widget, ".copied").textContent).to.include("Jumps 15 ft");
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
