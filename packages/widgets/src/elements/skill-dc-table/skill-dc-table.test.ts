import { expect } from "chai";
import { cells, enter, partText, showTag } from "../../testing/fixture.ts";

const rowOf = (widget, words) => cells(widget).find(([label]) => words.test(label));

describe("a table of DCs", () => {
  it("keeps a smooth wall impossible, whatever the bonus", async () => {
    const widget = await showTag("climb-dc-table", 'ruleset="srd35"');
    await enter(widget, "bonus", "30");
    expect(rowOf(widget, /smooth/i).slice(1)).to.deep.equal(["—", "—"]);
  });

  it("says where a row is no check of the skill, with that row's own total", async () => {
    const widget = await showTag("decipher-script-dc-table", 'ruleset="srd35" bonus="5" die="4"');
    expect(partText(widget, "answer")).to.include("4 + 5 = 9");
    const [label, dc] = rowOf(widget, /Wisdom check/);
    expect([label.endsWith("Wisdom check: 4 + 0 = 4. Missed"), dc]).to.deep.equal([true, "5"]);
  });

  it("names the task that its rows belong to", async () => {
    expect(partText(await showTag("bluff-dc-table", 'ruleset="srd35"'), "table")).to.match(/secret message/i);
  });
});
