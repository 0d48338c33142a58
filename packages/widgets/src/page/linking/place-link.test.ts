import { expect } from "chai";
import { link, linked, textOf, until } from "../../testing/linking.ts";

const found = (root) =>
  [...root.querySelectorAll("[data-skill-found]")].map(
    (each) =>
      `${each.textContent}|${each.getAttribute("skill")}|${each.getAttribute("dc") ?? each.getAttribute("bonus")}`,
  );

const LINKED = {
  "\n  Make a DC 15 Climb check.": ["DC 15 Climb check|Climb|15"],
  "a DC&nbsp;12 move\n   silently check": ["DC\u00a012 move\n   silently check|Move Silently|12"],
  "🎲 Spot DC 10, 🎲 Listen DC 12": ["Spot DC 10|Spot|10", "Listen DC 12|Listen|12"],
  'a DC 15 <a href="#c">Climb</a> <em>check</em>': ["DC 15 Climb check|Climb|15"],
  "<b>Try a DC 15</b> Climb check": ["Try a DC 15 Climb check|Climb|15"],
  '<a href="#c">Spot DC 10</a>': ["Spot DC 10|Spot|10"],
  "Spot DC 15<sup>1</sup>": ["Spot DC 15|Spot|15"],
  'Skills: <a href="#h">Hide</a> +7<sup>1</sup>, Spot&nbsp;&minus;1': ["Hide +7|Hide|7", "Spot\u00a0−1|Spot|-1"],
  "<p data-skill-links>Try Search DC 20 here</p>": ["Search DC 20|Search|20"],
  '<span data-skill-ruleset="known-lands">Perception DC 14</span>': ["Perception DC 14|Perception|14"],
};

const LEFT_ALONE = [
  "Spellcraft check (DC 15 <code>+ level</code>)",
  "<code>DC 15 Climb check</code><pre>Search DC 20</pre>",
  "<textarea>Search DC 20</textarea><button>Search DC 20</button>",
  "<p contenteditable>Search DC 20</p>",
  '<p data-skill-links="false">Search DC 20</p>',
  '<skill-dc skill="search" dc="25">Search DC 20</skill-dc>',
  "A cutpurse is at work (Perception DC 14).",
  "a DC 10 Speak Language check",
  "<p>DC 15</p><p>Climb check</p>",
  '<a href="#c">Read about the Search DC 20 trap</a>',
];

describe("a link in the page", () => {
  for (const [markup, expected] of Object.entries(LINKED)) {
    it(`is made of ${markup}`, async () => {
      const root = await link(markup);
      expect(found(root)).to.eql(expected);
      expect(root.textContent).to.equal(textOf(`<div>${markup}</div>`));
    });
  }

  for (const markup of LEFT_ALONE)
    it(`is not made of ${markup}`, async () => expect(found(await link(markup))).to.eql([]));

  it("has a house rule's own skill, and none that it removes", async () => {
    const rules = {
      format: 1,
      name: "Ours",
      extends: "srd35",
      remove: ["Forgery"],
      newSkills: { Sailing: { ability: "wis" } },
    };
    const root = await link(`<script type="application/json" id="ours">${JSON.stringify(rules)}</script>
      <p data-skill-house-rules="ours">A DC 15 Sailing check, then a DC 20 Forgery check.</p>`);
    await until(() => root.querySelector("skill-dc"));
    expect(found(root)).to.eql(["DC 15 Sailing check|Sailing|15"]);
  });

  it("comes with prose that is added later, and keeps the listeners in it", async () => {
    const root = await link("<p>Spot DC 10</p><section></section>");
    const first = root.querySelector("skill-dc");
    const paragraph = document.createElement("p");
    paragraph.innerHTML = 'a DC 15 <a href="#c">Climb</a> check';
    let clicks = 0;
    paragraph.querySelector("a").onclick = () => !++clicks;
    root.lastChild.append(paragraph);
    await linked();
    root.querySelector("skill-dc a").click();
    expect(clicks).to.equal(1);
    expect(paragraph.querySelector("skill-dc").shadowRoot.querySelector(":popover-open")).to.equal(null);
    expect(root.querySelector("skill-dc")).to.equal(first);
  });

  it("follows text that changes while a long page is being linked", async () => {
    const root = await link("");
    root.innerHTML = "<p>Spot DC 10</p>".repeat(500);
    await until(() => root.querySelector("skill-dc"));
    root.lastChild.textContent = "Then Listen DC 12";
    await linked();
    expect(found(root)).to.eql([...Array(499).fill("Spot DC 10|Spot|10"), "Listen DC 12|Listen|12"]);
  });
});
