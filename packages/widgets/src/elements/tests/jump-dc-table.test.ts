import { expect } from "chai";
import { cells, enter, find, showTag } from "../../testing/fixture.ts";

describe("jump-dc-table", () => {
  it("gives each kind of jump's DC for one distance", async () => {
    const widget = await showTag("jump-dc-table", 'ruleset="srd35" distance-feet="10"');
    expect(
      cells(widget)
        .slice(0, 4)
        .map(([, dc]) => dc),
    ).to.deep.equal(["10", "20", "40", "80"]);
  });

  it("leaves the distance empty while the reader types a new one", async () => {
    const widget = await showTag("jump-dc-table", 'ruleset="srd35" distance-feet="10"');
    await enter(widget, "distanceFeet", "");
    expect(find(widget, "#distanceFeet").value).to.equal("");
    expect(cells(widget)[0][1]).to.equal("5");
  });
});
