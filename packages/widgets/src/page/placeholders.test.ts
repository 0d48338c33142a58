import { expect } from "chai";
import { partText, show } from "../testing/fixture.ts";

const HOLDER = '<div data-skill-widget="jump-calculator" data-bonus="7" data-die="13">Ask the DM.</div>';

async function answerIn(holder) {
  await Promise.resolve();
  expect(holder.children).to.have.length(1);
  await holder.firstChild.updateComplete;
  return partText(holder.firstChild, "answer");
}

describe("a placeholder", () => {
  it("becomes its widget, which hides the fallback content", async () => {
    const widget = await show(HOLDER);
    expect(await answerIn(widget.parentNode)).to.match(/^Jumps 15 ft/);
    expect([widget.textContent, widget.firstChild.assignedSlot]).to.deep.equal(["Ask the DM.", null]);
  });

  it("keeps its data attributes live", async () => {
    const holder = (await show(HOLDER)).parentNode;
    Object.assign(holder.dataset, { bonus: "9", skillRuleset: "srd35" });
    expect(await answerIn(holder)).to.match(/^Jumps 22 ft/);
    holder.dataset.skillWidget = "climb-calculator";
    expect(await answerIn(holder)).to.include("13 + 9 = 22 against DC");
  });

  it("holds one widget when cloned", async () => {
    const holder = (await show(HOLDER)).parentNode;
    const clone = holder.parentNode.appendChild(holder.cloneNode(true));
    expect(await answerIn(clone)).to.match(/^Jumps 15 ft/);
  });

  it("passes on a skill, and never an event handler", async () => {
    const widget = await show('<div data-skill-widget="skill-check" data-skill="swim" data-onclick="x"></div>');
    expect([partText(widget, "title"), widget.onclick]).to.deep.equal(["Swim", null]);
  });

  it("says so when it names no widget", async () => {
    await show('<div data-skill-widget="script">Ask the DM.</div>');
    const holder = document.querySelector("[data-skill-widget]");
    expect(holder.textContent).to.include('no widget called "script"').and.include("Ask the DM.");
    expect(holder.querySelector("script")).to.equal(null);
  });
});
