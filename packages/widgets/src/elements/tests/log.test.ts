import { expect } from "chai";
import { enter, find, findAll, partText, press, showTag } from "../../testing/fixture.ts";
import { storedList, storeList, useTable } from "../../testing/game.ts";

async function rollIn(tag, attributes, words = "Roll") {
  const widget = await showTag(tag, attributes);
  if (tag === "skill-dc") find(widget, '[part="opener"]').click();
  await widget.updateComplete;
  await press(widget, words);
  return storedList("skill-log");
}

describe("the log", () => {
  useTable();

  it("has who, what and the breakdown of a calculator's roll", async () => {
    const [entry] = await rollIn("open-lock-calculator", 'name="Wren" lock="good" bonus="12"', "Take 20");
    expect(entry).to.include({ who: "Wren", skill: "open-lock" });
    expect(entry.text).to.contain("Took 20 + 12 = 32 against DC 30");
    expect(entry.breakdown.join()).to.match(/^Bonus \+12 = .*DC 30 = /);
  });

  it("has a die that was thrown at the table, once all of the check's dice are typed", async () => {
    const widget = await showTag("move-silently-calculator", 'name="Wren" bonus="5"');
    await enter(widget, "die", "12");
    await enter(widget, "opponentDie", "9");
    await enter(widget, "die", "x");
    const entries = storedList("skill-log");
    expect(entries).to.have.length(1);
    expect(entries[0].text).to.contain("Rolled 12 + 5 = 17; the opponent got 9");
  });

  it("names the ability of an ability check", async () => {
    expect((await rollIn("skill-check", 'skill="Strength" dc="15"'))[0].what).to.equal("Strength");
  });

  for (const [tag, attributes, words, who] of [
    ["climb-dc-table", 'name="Wren" bonus="3"', "Roll", ["Wren"]],
    ["skill-dc", 'skill="Climb, Hide" dc="12"', "Roll for everyone", ["Brak", "Isa"]],
    ["group-check", 'skill="climb" dc="12"', "Roll for all", ["Brak, Isa"]],
    ["skill-sheet", 'member="Isa"', "Roll Hide", ["Isa"]],
  ]) {
    it(`has each roll of <${tag}> once`, async () => {
      const entries = await rollIn(tag, attributes, words);
      expect(entries.map((entry) => entry.who)).to.eql(who);
      expect(entries[0].breakdown.join()).to.match(/Bonus \+\d/);
    });
  }

  for (const [tag, attributes, words] of [
    ["search-calculator", 'task="check" dc="77" bonus="5"'],
    ["hide-calculator", 'opponent-bonus="77" bonus="5"'],
    ["climb-dc-table", 'bonus="5"'],
    ["skill-dc", 'skill="spot" dc="77"', "Roll for Isa"],
  ]) {
    it(`stores only the total and the bonus of a concealed <${tag}>`, async () => {
      const [{ text, breakdown }] = await rollIn(tag, `${attributes} conceal`, words);
      expect(text).to.match(/^Rolled \d+ \+ \d = \d+\.$/);
      expect(breakdown).to.have.length(1);
      expect(breakdown[0])
        .to.match(/^Bonus/)
        .and.not.contain("77");
    });
  }

  const entry = (skill, time = 0) => ({ time, who: "Isa", what: "", skill, text: "", breakdown: [] });

  it("keeps the last 300", async () => {
    storeList("skill-log", ...Array.from({ length: 300 }, (_, time) => entry("hide", time)));
    const entries = await rollIn("climb-calculator", "");
    expect([entries.length, entries[0].time, entries.at(-1).skill]).to.eql([300, 1, "climb"]);
  });

  it("puts a sheet's latest skills first, then its best, and moves none under the thumb", async () => {
    storeList("skill-log", entry("listen"), entry("swim"), { ...entry("jump"), who: "Brak" });
    const sheet = await showTag("skill-sheet", 'member="Isa"');
    const order = () =>
      findAll(sheet, '[part="row"] summary > b')
        .slice(0, 4)
        .map((name) => name.textContent);
    expect(order()).to.eql(["Swim", "Listen", "Tumble", "Climb"]);
    await press(sheet, "Roll Climb");
    expect(order()).to.eql(["Swim", "Listen", "Tumble", "Climb"]);
    expect(partText(sheet, "answer")).to.contain("Climb");
  });
});
