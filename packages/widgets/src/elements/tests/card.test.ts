import { expect } from "chai";
import { enter, find, partText, press, show, showTag } from "../../testing/fixture.ts";
import { violations } from "../../testing/violations.ts";

describe("a line", () => {
  for (const tag of [
    "climb-calculator",
    "listen-dc-table",
    "group-check",
    "sneak-past",
    "tumble-path",
    "extended-check",
  ]) {
    it(`of ${tag} answers, rolls, and opens into the card and back`, async () => {
      const widget = await show(`<div data-skill-layout="line"><${tag}></${tag}></div>`);
      const before = partText(widget, "answer");
      expect([before === "", find(widget, "input, select, details")]).to.deep.equal([false, null]);
      await press(widget, "Roll");
      expect(partText(widget, "answer")).to.not.equal(before);
      expect(await violations(widget)).to.deep.equal([]);
      await press(widget, "Details");
      expect(find(widget, '[part="options"]')).to.not.equal(null);
      await press(widget, "Details");
      expect(find(widget, '[part="options"]')).to.equal(null);
    });
  }

  it("keeps what was typed in its card", async () => {
    const widget = await showTag("climb-calculator", 'layout="line"');
    await press(widget, "Details");
    await enter(widget, "bonus", "9");
    await press(widget, "Details");
    expect(partText(widget, "answer")).to.include("+9");
  });

  it("shows an error that the card would put at its field", async () => {
    expect(partText(await showTag("climb-calculator", 'layout="line" bonus="x"'), "error")).to.include(
      "bonus cannot be",
    );
  });

  it("gives way to the tag's own layout, and a wrong one is named", async () => {
    const widget = await show(
      '<div data-skill-layout="line"><climb-calculator layout="card"></climb-calculator></div>',
    );
    expect(find(widget, "#bonus")).to.not.equal(null);
    widget.layout = "tiny";
    await widget.updateComplete;
    expect(partText(widget, "error")).to.equal('layout cannot be "tiny". Use card or line.');
  });
});
