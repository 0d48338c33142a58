import { check } from "@skillwright/core";
import { leap } from "@skillwright/core/srd30/jump";
import { expect } from "chai";
import { enter, find, listen, partText, press, show, showTag } from "../../testing/fixture.ts";

const JUMP = 'bonus="7" die="13"';

async function answerOf(widget) {
  await widget.updateComplete;
  return partText(widget, "answer");
}

describe("attributes and properties", () => {
  it("stay live, and the latest word wins", async () => {
    const widget = await showTag("jump-calculator", JUMP);
    widget.setAttribute("bonus", "9");
    expect(await answerOf(widget)).to.match(/^Jumps 17 ft/);
    await enter(widget, "bonus", "1");
    expect(widget.bonus).to.equal(1);
    widget.setAttribute("bonus", "2");
    widget.bonus = 3;
    expect(await answerOf(widget)).to.match(/^Jumps 11 ft/);
    expect(find(widget, "#bonus").value).to.equal("+3");
    widget.removeAttribute("die");
    expect(await answerOf(widget)).to.include("On a roll of 10");
  });

  it("move a list and a tick box that the reader has already touched", async () => {
    const widget = await showTag("jump-calculator", JUMP);
    await enter(widget, "kind", "standing");
    await enter(widget, "feats.run", true);
    Object.assign(widget, { kind: "running", feats: [] });
    await widget.updateComplete;
    expect(find(widget, "#kind").value).to.equal("running");
    expect(find(widget, '[name="feats.run"]').checked).to.equal(false);
  });

  it("hold the core's own values", async () => {
    const widget = await showTag("jump-calculator", 'ranks="jump 5" feats="run" distance-feet="15" kind="Running"');
    expect([widget.ranks, widget.feats, widget.distanceFeet, widget.kind]).to.deep.equal([
      { jump: 5 },
      ["run"],
      15,
      "running",
    ]);
    widget.abilities = { str: 18 };
    expect(await answerOf(widget)).to.include("+9");
  });

  it("count when set before the element is upgraded", async () => {
    const template = Object.assign(document.createElement("template"), { innerHTML: '<jump-calculator bonus="1">' });
    const widget = Object.assign(template.content.firstChild, {
      bonus: 7,
      die: 13,
      kind: "standing",
      ruleset: "srd35",
    });
    expect(widget.matches(":defined")).to.equal(false);
    (await showTag("climb-calculator")).replaceWith(widget);
    expect(await answerOf(widget)).to.match(/^Jumps 10 ft/);
    widget.kind = "running";
    expect(await answerOf(widget)).to.match(/^Jumps 20 ft/);
  });

  it("turn a flag on when bare, and off with false", async () => {
    const dcWith = async (attribute) =>
      /DC (\d+)/.exec(await answerOf(await showTag("climb-calculator", attribute)))[1];
    expect((await dcWith("slippery")) - (await dcWith('slippery="false"'))).to.equal(5);
  });
});

describe("events", () => {
  it("report the reader's change once, with the core's odds, and not the page's own", async () => {
    const widget = await showTag("jump-calculator", 'bonus="7"');
    const changes = listen(widget, "skill-change");
    widget.kind = "standing";
    await widget.updateComplete;
    await enter(widget, "distanceFeet", "6");
    const inputs = { kind: "standing", distanceFeet: 6 };
    const odds = check(leap, inputs, { bonus: 7 }).odds();
    expect(changes).to.deep.equal([{ task: "jump.leap", inputs, actor: { bonus: 7 }, odds, result: undefined }]);
  });

  it("report a roll and a take, with the core's result", async () => {
    const widget = await showTag("jump-calculator", 'bonus="7"');
    const rolls = listen(widget, "skill-roll");
    await press(widget, "Roll");
    const { die } = widget;
    await press(widget, "Take 10");
    const attempt = check(leap, {}, { bonus: 7 });
    expect(rolls.map(({ result }) => result)).to.deep.equal([attempt.resolve({ die }), attempt.take(10)]);
  });
});

describe("a widget in a changing page", () => {
  it("works when made by a script", async () => {
    const widget = Object.assign(document.createElement("jump-calculator"), { bonus: 7, die: 13 });
    (await showTag("climb-calculator")).after(widget);
    expect(await answerOf(widget)).to.match(/^Jumps 15 ft/);
  });

  it("keeps what was typed when moved, and takes the settings of its new place", async () => {
    const widget = await show('<jump-calculator die="13"></jump-calculator><div data-skill-ruleset="srd35"></div>');
    await enter(widget, "bonus", "7");
    widget.nextElementSibling.append(widget);
    expect(await answerOf(widget)).to.match(/^Jumps 20 ft/);
  });

  it("works when cloned, apart from its original", async () => {
    const widget = await showTag("jump-calculator", JUMP);
    const clone = widget.parentNode.appendChild(widget.cloneNode(true));
    await clone.updateComplete;
    await enter(clone, "bonus", "8");
    expect([await answerOf(widget), await answerOf(clone)].map((text) => text.slice(0, 11))).to.deep.equal([
      "Jumps 15 ft",
      "Jumps 16 ft",
    ]);
  });

  it("submits nothing and adds no field inside a form", async () => {
    const widget = await show("<form><open-lock-calculator></open-lock-calculator></form>");
    const form = widget.parentNode;
    let submits = 0;
    form.onsubmit = (event) => {
      event.preventDefault();
      submits++;
    };
    for (const button of widget.shadowRoot.querySelectorAll("button")) button.click();
    expect(await answerOf(widget)).to.include("Took 20");
    expect([submits, [...new FormData(form)]]).to.deep.equal([0, []]);
  });
});
