import { expect } from "chai";
import { enter, find, findAll, partText, showTag } from "../../testing/fixture.ts";

const offered = (widget, name) => findAll(widget, `[name="${name}"] option`).map(({ value }) => value);
const picked = (widget) => find(widget, '[name="task"]').value;

async function switchTo(widget, ruleset) {
  widget.ruleset = ruleset;
  await widget.updateComplete;
}

for (const tag of ["skill-check", "group-check", "extended-check"]) {
  describe(`${tag} with no skill`, () => {
    it("opens on Climb, and answers for every skill that it offers, whatever the page says of the climb", async () => {
      const widget = await showTag(tag, 'ruleset="srd35" surface="handholds" bonus="7"');
      expect(find(widget, '[name="skill"]').value).to.equal("climb");
      expect(offered(widget, "skill")).to.include.members(["open-lock", "survival", "ability"]);
      for (const skill of offered(widget, "skill")) {
        await enter(widget, "skill", skill);
        expect(partText(widget, "error"), skill).to.equal("");
        expect(partText(widget, "answer"), skill).not.to.equal("");
      }
    });

    it("falls to the nearest when the ruleset changes, and comes back", async () => {
      const widget = await showTag(tag, 'ruleset="srd35"');
      await enter(widget, "skill", "survival");
      await enter(widget, "task", "survival.follow-tracks");
      await switchTo(widget, "srd30");
      expect(picked(widget)).to.equal("wilderness-lore.follow-tracks");
      await switchTo(widget, "known-lands");
      expect(picked(widget)).to.equal("survival.follow-tracks");
    });

    it("has no list of skills once the page names one", async () => {
      expect(find(await showTag(tag, 'skill="climb"'), '[name="skill"]')).to.equal(null);
    });
  });
}

describe("the reader's pick", () => {
  it("keeps the page's DC, and follows a skill that is split or missing", async () => {
    const widget = await showTag("group-check", 'ruleset="known-lands" dc="20" members="A +9"');
    await enter(widget, "skill", "ability");
    expect(partText(widget, "error")).to.equal("");
    await enter(widget, "skill", "perception");
    await switchTo(widget, "srd35");
    expect(picked(widget)).to.equal("listen.check");
    expect(partText(widget, "answer")).to.match(/^50% chance/);
    await enter(widget, "skill", "autohypnosis");
    await switchTo(widget, "srd30");
    expect(partText(widget, "notice")).to.include("has no Autohypnosis");
    expect(partText(widget, "error")).to.equal("");
  });

  it("leaves behind what only suited the last task", async () => {
    const group = await showTag("group-check");
    await enter(group, "skill", "listen");
    await enter(group, "sharedDie", true);
    await enter(group, "skill", "swim");
    expect(partText(group, "error")).to.equal("");
    const long = await showTag("extended-check", 'ruleset="srd35"');
    await enter(long, "skill", "craft");
    await enter(long, "timeAllowed", "9 weeks");
    await enter(long, "skill", "climb");
    expect(partText(long, "answer")).to.include("within 10 rounds");
  });

  it("is only among what makes a scene", async () => {
    const widget = await showTag("extended-check");
    expect(offered(widget, "task")).to.eql(["climb.climb"]);
    expect(offered(widget, "skill")).not.to.include.members(["craft"]);
  });
});
