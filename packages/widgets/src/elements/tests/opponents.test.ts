import { expect } from "chai";
import { enter, find, openPanel, partText, showTag } from "../../testing/fixture.ts";
import { useTable } from "../../testing/game.ts";

async function against(tag, attributes) {
  const widget = await showTag(tag, attributes);
  await enter(widget, "opponent-id", "l");
  await openPanel(widget, "breakdown");
  return widget;
}

describe("a stored opponent", () => {
  useTable();

  for (const [tag, attributes, line] of [
    ["hide-calculator", 'opponent-bonus="9"', /Lookout: Spot.*?\+5/],
    ["move-silently-calculator", 'ruleset="srd35"', /Lookout: Listen.*?\+3/],
    ["hide-calculator", 'ruleset="known-lands"', /Lookout: Perception.*?\+5/],
    ["skill-dc", 'skill="hide" task="hide"', /Lookout: Spot.*?\+5/],
    ["group-check", 'skill="spot" task="see-hider"', /Lookout: Hide.*?\+4/],
    ["extended-check", 'skill="hide" task="hide"', /Lookout: Spot.*?\+5/],
  ]) {
    it(`gives <${tag} ${attributes}> the right skill`, async () => {
      expect(partText(await against(tag, attributes), "breakdown")).to.match(line);
    });
  }

  it("watches in <sneak-past>, from where the page put someone of that name", async () => {
    const scene = await showTag("sneak-past", 'sneakers="Mira +3" observers="Lookout +30 at 20 ft"');
    await enter(scene, "watches-l", true);
    await enter(scene, "distance-l", "0");
    expect(partText(scene, "answer")).to.match(/^50%/);
    await enter(scene, "distance-l", "");
    await openPanel(scene, "breakdown");
    expect(partText(scene, "breakdown")).to.match(/Lookout: Listen.*?\+3.*20 ft.*?−2/);
  });

  it("gives way to a bonus typed after", async () => {
    const widget = await against("hide-calculator", 'bonus="5"');
    expect(partText(widget, "answer")).to.match(/^50%/);
    await enter(widget, "opponentBonus", "30");
    expect(find(widget, '[name="opponent-id"]').value).to.equal("");
    expect(partText(widget, "answer")).to.match(/^0%/);
  });

  it("is not offered where the opponent is concealed or locked", async () => {
    for (const [tag, attributes] of [
      ["hide-calculator", "conceal"],
      ["hide-calculator", 'locked="opponent-bonus"'],
    ])
      expect(find(await showTag(tag, attributes), '[name="opponent-id"]')).to.equal(null);
  });
});
