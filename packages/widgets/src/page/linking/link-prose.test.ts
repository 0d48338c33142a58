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
  "Reading the spoor takes a DC 18 Knowledge (nature) or Survival check.": [
    "DC 18 Knowledge (nature) or Survival check|Knowledge (nature), Survival|18",
  ],
  "Slipping the net takes a DC 16 Escape Artist or Strength check.": [
    "DC 16 Escape Artist or Strength check|Escape Artist|16",
  ],
  "Mending it takes a Craft (carpentry) or Profession (sailor) check (DC 14).": [
    "Craft (carpentry) or Profession (sailor) check (DC 14)|Craft (carpentry), Profession (sailor)|14",
  ],
  "The crest is an old one (Knowledge [history] DC 18).": ["Knowledge [history] DC 18|Knowledge (history)|18"],
  "A purse lies under the hearth (loose brick, DC 22 Search).": ["DC 22 Search|Search|22"],
  "In the rain the Climb check DC is 20.": ["Climb check DC is 20|Climb|20"],
  "The cistern floods: Swim DC 12/round.": ["Swim DC 12|Swim|12"],
  "A DC 24 (or better) Search check turns up the wire.": ["DC 24 (or better) Search check|Search|24"],
  "Crossing the weir needs a Swim check to stay upright (DC 15).": ["Swim check to stay upright (DC 15)|Swim|15"],
  "a DC 20 Bluff, Diplomacy, or Intimidate check": [
    "DC 20 Bluff, Diplomacy, or Intimidate check|Bluff, Diplomacy, Intimidate|20",
  ],
  "a DC 12 Strength or Climb check": ["DC 12 Strength or Climb check|Climb|12"],
  "a Knowledge (arcana or religion) check, DC 9": [
    "Knowledge (arcana or religion) check, DC 9|Knowledge (arcana), Knowledge (religion)|9",
  ],
  "<p data-skill-links>Try Search DC 20 here</p>": ["Search DC 20|Search|20"],
  "Run and hide or Spot DC 15": ["Spot DC 15|Spot|15"],
  "a DC 14 Perception or Search check": ["DC 14 Perception or Search check|Search|14"],
  '<span data-skill-ruleset="known-lands">Perception DC 14</span>': ["Perception DC 14|Perception|14"],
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
  '<span data-skill-ruleset="srd35">A cutpurse is at work (Perception DC 14).</span>',
  "a DC 10 Speak Language check",
  "a Swim check or be swept away (DC 15)",
  "a Climb check to get up, then a Reflex save (DC 15)",
  "a Balance check to cross or fall on the spikes (DC 15)",
  "a Spot check to see it. It is locked (DC 15)",
  "a Heal check to stop the bleeding (DC 15 + damage)",
  "the Climb check DC is 5 higher; the Swim DC is 2 less",
  "Climb DC 5/10 feet; Search/Disable Device DC 20/25",
  "a Climb or Jump check (DC 15 and 20)",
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

  it("links a house rule's own skill, and none that it removes", async () => {
    const rules = {
      format: 1,
      name: "Ours",
      extends: "srd35",
      remove: ["Forgery"],
      newSkills: { Sailing: { ability: "wis" } },
    };
    const root = await link(`<script type="application/json" id="ours">${JSON.stringify(rules)}</script>
      <p data-skill-house-rules="ours">A DC 15 Sailing check, then a DC 20 Forgery check.</p>`);
    while (!root.querySelector("skill-dc")) await new Promise((done) => setTimeout(done));
    expect(found(root)).to.eql(["DC 15 Sailing check|Sailing|15"]);
  });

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
