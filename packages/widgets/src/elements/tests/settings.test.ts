import { expect } from "chai";
import { allText, enter, figures, find, openPanel, partText, show, showTag } from "../../testing/fixture.ts";

const within = (settings, attributes = "") =>
  show(`<div ${settings}><p><jump-calculator ${attributes}></jump-calculator></p></div>`);

describe("the ruleset", () => {
  it("is the element's, else the nearest ancestor's, else 3.0", async () => {
    expect(partText(await within(""), "ruleset")).to.equal("3.0 SRD");
    expect(partText(await within('data-skill-ruleset="srd35"'), "ruleset")).to.equal("3.5 SRD");
    expect(partText(await within('data-skill-ruleset="srd35"', 'ruleset="Known-Lands"'), "ruleset")).to.equal(
      "Known Lands",
    );
  });

  it("is still inherited where an editor left the attribute empty", async () => {
    expect(partText(await within('data-skill-ruleset="srd35"', 'ruleset=""'), "ruleset")).to.equal("3.5 SRD");
  });

  it("follows a change on an ancestor, through a shadow root", async () => {
    const widget = await within('data-skill-ruleset="srd35"');
    const holder = widget.closest("div");
    widget.parentNode.attachShadow({ mode: "open" }).append(widget);
    await widget.updateComplete;
    holder.dataset.skillRuleset = "known-lands";
    await widget.updateComplete;
    expect(partText(widget, "ruleset")).to.equal("Known Lands");
  });
});

describe("metric", () => {
  it("shows metres, while attributes keep the unit in their name", async () => {
    const widget = await within('data-skill-units="metric"', 'bonus="7" distance-feet="15" height-inches="72"');
    expect(partText(widget, "answer")).to.match(/^40% chance to clear 4\.5 m/);
    expect(find(widget, "#distanceFeet").value).to.equal("4.5");
    expect(figures(widget).Worst).to.equal("1.5 m");
    await Promise.all([openPanel(widget, "options"), openPanel(widget, "breakdown")]);
    expect(allText(widget)).to.not.match(/\d (ft|lb)\b/);
  });

  for (const typed of ["1,5", "1.5", "1,5 m", "150 cm", "5 ft"]) {
    it(`reads ${typed} as 5 ft, and leaves it as typed`, async () => {
      const widget = await showTag("jump-calculator", 'units="metric"');
      await enter(widget, "distanceFeet", typed);
      expect([widget.distanceFeet, find(widget, "#distanceFeet").value]).to.deep.equal([5, typed]);
    });
  }

  it("keeps a typed distance when the units change", async () => {
    const widget = await showTag("jump-calculator", 'units="metric"');
    await enter(widget, "distanceFeet", "3");
    widget.units = "imperial";
    await widget.updateComplete;
    expect(find(widget, "#distanceFeet").value).to.equal("10");
  });

  it("reaches a table's cells", async () => {
    expect(partText(await showTag("listen-dc-table", 'units="metric" bonus="4"'), "row"))
      .to.match(/\d m\b/)
      .and.not.include("ft");
  });
});
