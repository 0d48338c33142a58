import { expect } from "chai";
import { show } from "../testing/fixture.ts";

async function link(markup) {
  await show(`<div data-skill-links>${markup}</div>`);
  return document.querySelector("[data-skill-links]");
}

const found = (root) =>
  [...root.querySelectorAll("skill-dc")].map(
    (each) => `${each.textContent}|${each.getAttribute("skill")}|${each.getAttribute("dc")}`,
  );

const LINKED = {
  "Make a DC 15 Climb check.": ["DC 15 Climb check|Climb|15"],
  "A Listen check (DC 21) hears it.": ["Listen check (DC 21)|Listen|21"],
  "A trap (Search DC 20, Disable Device DC 25).": ["Search DC 20|Search|20", "Disable Device DC 25|Disable Device|25"],
  "Search DC 20 Open Lock DC 25": ["Search DC 20|Search|20", "Open Lock DC 25|Open Lock|25"],
  "a Knowledge (arcana) check, DC 25, tells": ["Knowledge (arcana) check, DC 25|Knowledge (arcana)|25"],
  "a DC&nbsp;12 move\n silently check": ["DC\u00a012 move\n silently check|move silently|12"],
  'a DC 15 <a href="#c">Climb</a> <em>check</em>': ["DC 15 Climb check|Climb|15"],
  "<b>Try a DC 15</b> Climb check": ["Try a DC 15 Climb check|Climb|15"],
  '<a href="#c">Spot DC 10</a>': ["Spot DC 10|Spot|10"],
  "Spot DC 15<sup>1</sup>": ["Spot DC 15|Spot|15"],
  "a key (DC 18 Search)": ["DC 18 Search|Search|18"],
  "Fail the Climb check, DC 15 Tumble check to land.": ["DC 15 Tumble check|Tumble|15"],
};

const LEFT_ALONE = [
  "a DC 15 Reflex save, then a DC 10 Strength check",
  "Fail the Balance check, DC 15 Reflex save.",
  "Spellcraft DC 15 + spell level",
  "Spellcraft check (DC 15 <code>+ level</code>)",
  "a DC 15 + spell level Spellcraft check",
  "Use Rope check (DC 10, +2 for every 10 feet)",
  "Appraise DC 15, 20, or higher; Search DC 15–20; Spot DC 1500",
  "Perform (DC 15): The animal sits up.",
  "Mass Heal DC 22; its hide DC 20",
  "<code>DC 15 Climb check</code><pre>Search DC 20</pre>",
  "<textarea>Search DC 20</textarea><button>Search DC 20</button>",
  "<p contenteditable>Search DC 20</p>",
  '<p data-skill-links="false">Search DC 20</p>',
  "<p>DC 15</p><p>Climb check</p>",
  '<a href="#c">Read about the Search DC 20 trap</a>',
];

describe("data-skill-links", () => {
  for (const [markup, expected] of Object.entries(LINKED)) {
    it(`links ${markup}`, async () => {
      const root = await link(markup);
      expect(found(root)).to.eql(expected);
      expect(root.textContent).to.equal(new DOMParser().parseFromString(markup, "text/html").body.textContent);
    });
  }

  for (const markup of LEFT_ALONE) it(`leaves ${markup}`, async () => expect(found(await link(markup))).to.eql([]));

  it("does nothing more to a copy of linked prose", async () => {
    const once = (await link(Object.keys(LINKED).join("<hr>"))).innerHTML;
    expect((await link(once)).innerHTML).to.equal(once);
  });

  it("links prose that comes later, and keeps its links' listeners", async () => {
    const root = await link("<section></section>");
    const paragraph = document.createElement("p");
    paragraph.innerHTML = 'a DC 15 <a href="#c">Climb</a> check';
    let clicks = 0;
    paragraph.querySelector("a").onclick = () => !++clicks;
    root.firstChild.append(paragraph);
    await new Promise((done) => setTimeout(done));
    root.querySelector("skill-dc a").click();
    expect(clicks).to.equal(1);
    expect(root.querySelector("skill-dc").shadowRoot.querySelector(":popover-open")).to.equal(null);
  });
});
