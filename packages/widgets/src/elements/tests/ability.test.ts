import { expect } from "chai";
import { allText, enter, find, listen, partText, press, show, showTag } from "../../testing/fixture.ts";

const answerOf = (widget) => partText(widget, "answer");

beforeEach(() => localStorage.clear());
after(() => localStorage.clear());

describe("an ability check", () => {
  it("asks for the score of the ability that is named, or picked", async () => {
    const widget = await showTag("skill-check", 'skill="Dexterity" dc="15"');
    expect(allText(widget)).to.contain("Dexterity score").and.contain("Assumes Dexterity 10");
    expect(find(widget, '[name="bonus"]')).to.equal(null);
    await enter(widget, "abilities.dex", "16");
    expect(answerOf(widget)).to.contain("45%");
    await enter(widget, "ability", "wis");
    expect(partText(widget, "title")).to.equal("Wisdom");
    expect(answerOf(widget)).to.contain("30%");
  });

  it("breaks a good door at DC 18, and rage adds 2", async () => {
    const door = 'skill="ability" task="break" object="good-door" abilities="str 18"';
    expect(answerOf(await showTag("skill-check", door))).to.contain("35%");
    expect(answerOf(await showTag("skill-check", `${door} affected-by="rage"`))).to.contain("45%");
    // 1 − 0.65 × 0.65
    expect(answerOf(await showTag("extended-check", `${door} rounds="2"`))).to.contain("58%");
  });

  it("asks for a task's own ability, alone and in a group", async () => {
    const march = 'skill="ability" task="forced-march"';
    const alone = await showTag("skill-check", march);
    await enter(alone, "abilities.con", "14");
    expect([partText(alone, "title"), answerOf(alone)].join())
      .to.contain("Constitution")
      .and.contain("55%");
    expect(allText(await showTag("group-check", `${march} members="Mira 14, Tor 10"`))).not.to.contain("Assumes");
  });

  it("refuses a skill's bonus, which would add nothing", async () => {
    expect(partText(await showTag("skill-check", 'skill="Strength" bonus="4"'), "error")).to.contain("takes a score");
  });

  it("is among the names offered for a misspelt one", async () => {
    expect(partText(await showTag("skill-check", 'skill="Strengh"'), "error")).to.contain("strength, dexterity");
  });

  it("takes a list of scores in a group", async () => {
    const widget = await showTag("group-check", 'skill="strength" dc="11" members="Ann 20, Big Bo 10"');
    expect(answerOf(widget)).to.contain("38% chance that everyone"); // 75% × 50%
    await enter(widget, "members", "Ann +5");
    expect(partText(widget, "error")).to.contain("Strength scores");
  });

  it("uses the party's scores in a sentence and on the sheet", async () => {
    const members = [
      { actor: { name: "Tor", abilities: { str: 18 } } },
      { actor: { name: "Wren", totals: { hide: 9 } } },
    ];
    localStorage.setItem("skill-party", JSON.stringify({ version: 1, members }));
    const sentence = await showTag("skill-dc", 'skill="Strength" dc="18"');
    find(sentence, '[part="opener"]').click();
    await sentence.updateComplete;
    expect(partText(sentence, "title")).to.equal("Strength, DC 18");
    expect(partText(sentence, "row")).to.match(/Tor 35%.*Wren 15%.*Assumes Strength 10/);

    const choice = await showTag("skill-dc", 'skill="Hide, Dexterity, Strength" dc="18"');
    expect(partText(choice, "title")).to.match(/^Hide, Dexterity,? or Strength/);
    expect(partText(choice, "row")).to.match(/Tor 35% Strength.*Wren 60% Hide/);

    const sheet = await show('<skill-sheet member="Tor"></skill-sheet>');
    const rolls = listen(sheet, "skill-roll");
    await press(sheet, "Roll Strength check");
    expect(rolls[0].result.total - rolls[0].result.die).to.equal(4);
  });
});
