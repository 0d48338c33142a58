// The reader's choice is never an error, whatever the page then does.
import { expect } from "chai";
import { enter, find, openPanel, partText, press, showTag } from "../../testing/fixture.ts";
import { RULESETS } from "../../testing/rulesets.ts";

async function switchTo(widget, ruleset) {
  widget.ruleset = ruleset;
  await widget.updateComplete;
}

describe("a change of ruleset", () => {
  for (const ruleset of RULESETS) {
    it(`leaves a working calculator, from every task of ${ruleset.id}`, async () => {
      for (const { id, tasks } of ruleset.skills.filter((skill) => skill.tasks.length > 0)) {
        const widget = await showTag("skill-check", `skill="${id}"`);
        const others = RULESETS.filter((other) => other !== ruleset);
        for (const task of tasks) {
          await switchTo(widget, ruleset.id);
          await enter(widget, "task", task.id);
          for (const other of others) {
            await switchTo(widget, other.id);
            if (partText(widget, "error").includes(" skill. Find it in ")) await press(widget, "Use ");
            const at = `${task.id} under ${other.id}`;
            expect(partText(widget, "error"), at).to.equal("");
            expect(partText(widget, "answer"), at).to.not.equal("");
            expect(find(widget, "#task").selectedIndex, at).to.be.at.least(0);
          }
        }
      }
    });
  }

  it("takes the nearest task, says so, and gives the reader's own back", async () => {
    const widget = await showTag("use-magic-device-calculator", 'ruleset="srd35"');
    await enter(widget, "task", "use-magic-device.use-scroll");
    await switchTo(widget, "srd30");
    expect(find(widget, "#task").selectedOptions[0].text).to.equal("Use a wand or scroll");
    expect(partText(widget, "notice")).to.include('3.0 SRD has no "Use Scroll" task');
    await switchTo(widget, "srd35");
    expect([find(widget, "#task").value, partText(widget, "notice")]).to.deep.equal([
      "use-magic-device.use-scroll",
      "",
    ]);
  });

  it("takes another choice for one that is gone, and says so", async () => {
    const widget = await showTag("jump-calculator");
    await enter(widget, "kind", "back");
    await switchTo(widget, "srd35");
    expect([partText(widget, "error"), find(widget, "#kind").value]).to.deep.equal(["", "running"]);
    expect(partText(widget, "notice")).to.include('3.5 SRD has no "Back"');
  });

  it("takes the nearest shield", async () => {
    const widget = await showTag("climb-calculator", 'ruleset="srd35" ranks="climb 4"');
    await openPanel(widget, "options");
    await enter(widget, "shield", "heavy-steel");
    await switchTo(widget, "srd30");
    expect(partText(widget, "error")).to.equal("");
    expect(find(widget, "#shield").value).to.match(/steel/);
  });

  it("is still an error for a task that the author gave", async () => {
    const widget = await showTag("use-magic-device-calculator", 'task="use-scroll"');
    expect(partText(widget, "error")).to.include('task cannot be "use-scroll"');
  });
});

describe("a change of task", () => {
  it("keeps the inputs that mean the same", async () => {
    const widget = await showTag("tumble-calculator", 'ruleset="known-lands"');
    await enter(widget, "reflexScore", "17");
    await enter(widget, "earlierFoes", "2");
    await enter(widget, "task", "tumble.through");
    expect([find(widget, "#reflexScore").value, find(widget, "#earlierFoes").value]).to.deep.equal(["17", "2"]);
  });

  it("drops the dice", async () => {
    const widget = await showTag("climb-calculator");
    await press(widget, "Roll");
    await enter(widget, "task", "climb.check");
    expect(partText(widget, "answer")).to.match(/^55% chance/);
  });
});

describe("a rule that the ruleset lacks", () => {
  it("is one tap away where the 3.0 text is missing, and one tap back", async () => {
    const widget = await showTag("intimidate-calculator");
    expect(partText(widget, "notice")).to.include("3.0 text is missing");
    await press(widget, "Use the 3.5 rule");
    expect([partText(widget, "ruleset"), find(widget, "#task").value]).to.not.include("intimidate.check");
    expect(partText(widget, "ruleset")).to.equal("3.5 SRD");
    await press(widget, "Go back");
    expect(partText(widget, "ruleset")).to.equal("3.0 SRD");
  });

  it("is offered from the ruleset that has the skill, until the page changes its own", async () => {
    const widget = await showTag("scry-calculator", 'ruleset="srd35"');
    await press(widget, "Use 3.0 SRD here");
    expect(partText(widget, "title")).to.equal("Scry");
    await switchTo(widget, "known-lands-30");
    expect(partText(widget, "ruleset")).to.equal("Known Lands over 3.0");
  });
});
