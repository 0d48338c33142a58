import { expect } from "chai";
import { cells, enter, findAll, listen, openPanel, partText, press, showTag } from "../../testing/fixture.ts";

const column = (widget, index) => cells(widget).map((row) => row[index]);

describe("listen-dc-table", () => {
  it("is a real table, with a row for each of the edition's sounds", async () => {
    const widget = await showTag("listen-dc-table");
    expect(findAll(widget, 'table tbody th[scope="row"]')).to.have.length(6);
    expect(column(widget, 1)).to.deep.equal(["0", "5", "10", "15", "19", "30"]);
    expect(cells(widget, "thead tr")).to.deep.equal([["Sound", "DC"]]);
    expect(column(await showTag("listen-dc-table", 'ruleset="srd35"'), 1))
      .to.have.length(8)
      .and.include("−10");
  });

  it("follows distance, doors and walls", async () => {
    const widget = await showTag("listen-dc-table");
    for (const [name, typed, dc] of [
      ["distanceFeet", "35", "3"],
      ["doors", "2", "13"],
      ["stoneWalls", "1", "28"],
    ]) {
      await enter(widget, name, typed);
      expect(column(widget, 1)[0]).to.equal(dc);
    }
  });

  it("gives the chance, and the range on a 10, once it has a bonus", async () => {
    const widget = await showTag("listen-dc-table");
    await enter(widget, "bonus", "+4");
    expect(column(widget, 2)).to.deep.equal(["100%", "100%", "75%", "50%", "30%", "0%"]);
    // A total of 14 has 14, 9 and 4 points to spare, at one for each whole 10 ft.
    expect(column(widget, 3)).to.deep.equal(["149 ft", "99 ft", "49 ft", "—", "—", "—"]);
  });

  it("marks in words every row that one roll hears", async () => {
    const widget = await showTag("listen-dc-table", 'bonus="4" die="11"');
    expect(partText(widget, "answer")).to.equal("Hears 4 of the 6 sounds. Rolled 11 + 4 = 15.");
    expect(column(widget, 0).map((label) => label.endsWith("✓ Heard"))).to.deep.equal([
      true,
      true,
      true,
      true,
      false,
      false,
    ]);
  });

  it("tells the page which rows a roll made", async () => {
    const widget = await showTag("listen-dc-table", 'bonus="4"');
    const rolls = listen(widget, "skill-roll");
    await press(widget, "Roll");
    const [{ made, result }] = rolls;
    expect(made).to.have.length([0, 5, 10, 15, 19, 30].filter((dc) => dc <= result.total).length);
  });

  it("explains the row that the reader picks", async () => {
    const widget = await showTag("listen-dc-table", 'doors="1"');
    await openPanel(widget, "breakdown");
    await enter(widget, "row", "5");
    expect(partText(widget, "breakdown"))
      .to.match(/Total ?35/)
      .and.include("3.0 SRD");
  });
});
