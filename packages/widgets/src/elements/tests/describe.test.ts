import { expect } from "chai";
import { describeTag } from "../../describe/tag.ts";
import { enter, find, findAll, openPanel, partText, press, show, showTag } from "../../testing/fixture.ts";
import { useTable } from "../../testing/game.ts";

const described = (widget, wishes) => describeTag(widget.view, { locks: [], keepsRoll: true, ...wishes });
const attributesOf = (widget, wishes) => described(widget, wishes).attributes;
const caveatsOf = (widget) => described(widget).caveats.join(" ");
const labelsOf = (widget) => described(widget).lockable.flatMap((each) => (each.isInOptions ? [] : each.label));

/** A new widget from the description, which must give the same answer. */
async function copyOf(widget, wishes) {
  const answer = partText(widget, "answer");
  const copy = document.createElement(widget.localName);
  for (const [name, text] of Object.entries(attributesOf(widget, wishes))) copy.setAttribute(name, text);
  const shown = await show(copy.outerHTML);
  expect(answer).not.to.equal("");
  expect(partText(shown, "answer"), copy.outerHTML).to.equal(answer);
  return shown;
}

async function used(tag, attributes, entries) {
  const widget = await showTag(tag, attributes);
  if (find(widget, '[part="options"]')) await openPanel(widget, "options");
  for (const [name, value] of Object.entries(entries)) await enter(widget, name, value);
  return widget;
}

describe("a widget's description of itself", () => {
  beforeEach(() => localStorage.clear());

  for (const [tag, attributes, entries, expected] of [
    ["climb-calculator", 'bonus="7"', { bonus: "-2" }, { bonus: "-2" }],
    ["climb-calculator", "", { bonus: "" }, { bonus: "" }],
    ["jump-calculator", "", { distanceFeet: "" }, { "distance-feet": "" }],
    ["jump-dc-table", "", { distanceFeet: "" }, { "distance-feet": "" }],
    ["climb-calculator", "threatened", { threatened: false }, { threatened: "false" }],
    ["climb-calculator", "", { bonus: "", "ranks.climb": "4", "abilities.str": "14" }, { ranks: "climb 4" }],
    ["jump-calculator", 'units="metric"', { distanceFeet: "4,5", heightInches: "1.5 m" }, { "distance-feet": "15" }],
    ["listen-dc-table", 'units="metric"', { distanceFeet: "9", bonus: "3" }, { "distance-feet": "30" }],
    ["ride-dc-table", "", { warTrained: true }, { "war-trained": "true" }],
    ["extended-check", 'units="metric"', { distanceFeet: "18" }, { "distance-feet": "60" }],
    ["extended-check", 'ruleset="srd35"', { skill: "craft" }, { skill: "craft", "time-allowed": "4 weeks" }],
    ["extended-check", 'ruleset="srd35" rounds="5"', { skill: "craft" }, { "time-allowed": "4 weeks" }],
    ["group-check", "", { members: "Ada +9, Bo +1", atLeast: "1" }, { members: "Ada +9, Bo +1", "at-least": "1" }],
    ["group-check", 'members="Ada +9"', { skill: "ability" }, { members: "Mira 16, Tor 12, Wren 8" }],
    ["sneak-past", "", { skill: "both", sneakers: "Ada +9/+2" }, { skill: "both" }],
    [
      "sneak-past",
      'units="metric"',
      { observers: "Guard +3 at 12, Cook -1 at 20 ft" },
      { observers: "Guard +3 at 40 ft, Cook -1 at 20 ft" },
    ],
    ["tumble-path", "", { foes: "Troll, through Orc" }, { foes: "Troll, through Orc" }],
    ["skill-check", "", { skill: "open-lock", lock: "good" }, { skill: "open-lock", task: "open", lock: "good" }],
    ["skill-check", "", { skill: "ability", ability: "dex", "abilities.dex": "16" }, { abilities: "dex 16" }],
    ["skill-dc", "", { dc: "18" }, { skill: "climb", dc: "18" }],
    ["skill-dc", 'skill="Bluff, Jump" dc="15"', { choice: "Jump" }, { skill: "Jump, Bluff" }],
    [
      "skill-dc",
      'skill="open-lock" task="open" dc="22" bonus="9"',
      { situationalModifier: "3" },
      { dc: "22", "situational-modifier": "3" },
    ],
    ["skill-sheet", 'name="Ada" ranks="hide 6" magic-items="cloak of elvenkind"', {}, { ranks: "hide 6" }],
  ]) {
    it(`sets up <${tag} ${attributes}> as it is after ${JSON.stringify(entries)}`, async () => {
      const widget = await used(tag, attributes, entries);
      expect(attributesOf(widget)).to.include(expected);
      await copyOf(widget);
    });
  }

  it("drops the last task's inputs, and a table's emptied ranks", async () => {
    const jump = await used("jump-calculator", 'ruleset="srd35" distance-feet="15"', { task: "jump.check" });
    expect(attributesOf(jump)).to.include({ task: "check" }).and.not.have.property("distance-feet");
    await copyOf(jump);
    const table = await used("climb-dc-table", "", { "ranks.climb": "4" });
    await enter(table, "ranks.climb", "");
    await copyOf(table);
  });

  it("leaves an untouched example's character to the reader, unless a part of it is locked", async () => {
    const widget = await showTag("climb-calculator");
    expect(attributesOf(widget)).not.to.have.property("bonus");
    expect(attributesOf(widget, { locks: ["bonus"] })).to.include({ bonus: "5", locked: "bonus" });
  });

  it("keeps the list of skills until one is picked or locked", async () => {
    const open = await copyOf(await used("skill-check", "", { bonus: "2" }));
    expect(find(open, '[name="skill"]')).not.to.equal(null);
    expect(find(await copyOf(open, { locks: ["skill"] }), '[name="skill"]')).to.equal(null);
    expect(caveatsOf(await used("skill-check", "", { skill: "swim" }))).to.include("no list");
  });

  it("holds the chips that are on, with a bonus of the reader's own", async () => {
    const widget = await used("climb-calculator", 'ruleset="srd35" affected-by="shaken, 2 negative levels"', {});
    await press(widget, "Shaken");
    await press(widget, "Change");
    await press(widget, "A bonus of your own");
    for (const [name, text] of Object.entries({ label: "Rope (old, wet", value: "-3" }))
      await enter(widget, name, text);
    find(widget, ".picker form button").click();
    await widget.updateComplete;
    expect(attributesOf(widget)).to.include({
      bonus: "5",
      "affected-by": "negative level (2)",
      bonuses: "climb -3 untyped Rope old wet",
    });
    expect(caveatsOf(widget)).to.include("switched on");
    await copyOf(widget);
  });

  it("holds a die where it is wished, and says that it cannot hold a take", async () => {
    const widget = await used("climb-calculator", "", { die: "14" });
    expect(attributesOf(widget, { keepsRoll: false })).not.to.have.property("die");
    const copy = await copyOf(widget);
    await press(copy, "Take 10");
    expect(described(copy).hasRoll).to.equal(false);
    expect(caveatsOf(copy)).to.include("cannot hold this roll");
    const opposed = await used("hide-calculator", "", { die: "14", opponentDie: "3" });
    expect(caveatsOf(opposed)).to.include("opponent's die stays the same");
    expect(described(opposed, { keepsRoll: false }).caveats).to.eql([]);
  });

  it("says that a craft's tally is left out", async () => {
    const widget = await used("craft-calculator", 'ruleset="srd35" dc="15" price-gp="60" bonus="6"', { die: "14" });
    await press(widget, "Next week");
    // 20 × DC 15.
    expect(attributesOf(widget)).to.include({ "earlier-progress-sp": "300" });
    expect(caveatsOf(widget)).to.include("tally");
  });

  it("locks by the fields' labels, and keeps the page's own locks", async () => {
    const widget = await showTag("open-lock-calculator", 'locked="bonus"');
    const onCard = findAll(widget, ".form label").map(({ textContent }) => textContent.trim());
    expect(labelsOf(widget)).to.eql(["Task", ...onCard.filter((label) => label !== "Open Lock bonus")]);
    const copy = await copyOf(widget, { locks: ["lock", "distanceFeet"] });
    expect(copy.getAttribute("locked")).to.equal("bonus lock");
    expect(find(copy, '[name="lock"]').disabled).to.equal(true);
  });

  it("names the settings that it inherits, and a layout only where it has one", async () => {
    const within = (tag) =>
      show(
        `<div data-skill-ruleset="srd35" data-skill-units="metric" data-skill-layout="line"><${tag}></${tag}></div>`,
      );
    const settings = { ruleset: "srd35", units: "metric" };
    expect(attributesOf(await within("swim-dc-table"))).to.eql({ ...settings, layout: "line" });
    expect(attributesOf(await within("skill-dc"))).to.eql({ skill: "climb", ...settings });
    expect(attributesOf(await showTag("speak-language-table"))).to.eql({ ruleset: "srd30" });
  });

  it("names a borrowed ruleset, and only the house rules that it uses", async () => {
    const borrower = await showTag("autohypnosis-calculator");
    expect(described(borrower)).to.equal(undefined);
    await press(borrower, "Use 3.5");
    expect(attributesOf(borrower)).to.include({ ruleset: "srd35" });
    const file = '<script type="application/json" id="mine">{"format":1,"name":"Mine","extends":"srd35"}</script>';
    const under = (own) =>
      show(`${file}<div data-skill-house-rules="mine"><swim-dc-table ${own}></swim-dc-table></div>`);
    expect(attributesOf(await under(""))).to.eql({ "house-rules": "mine" });
    expect(attributesOf(await under('ruleset="srd30"'))).to.eql({ ruleset: "srd30" });
  });

  it("gives none while a field is wrong", async () => {
    expect(described(await used("climb-calculator", "", { bonus: "lots" }))).to.equal(undefined);
  });
});

describe("a description, with a stored party and opponents", () => {
  useTable();

  for (const [tag, attributes, entries] of [
    ["climb-calculator", "", { member: "i" }],
    ["climb-calculator", 'bonus="3"', { member: "i" }],
    ["skill-sheet", "", { member: "i" }],
    ["skill-sheet", "", {}],
    ["climb-dc-table", "", {}],
    ["skill-dc", "", {}],
    ["group-check", "", {}],
    ["sneak-past", 'sneakers="Ada +3"', { "watches-l": true }],
    ["skill-party", "", {}],
    ["skill-screen", "", {}],
  ]) {
    it(`takes nothing of theirs into <${tag} ${attributes}> after ${JSON.stringify(entries)}, and says so`, async () => {
      const widget = await used(tag, attributes, entries);
      expect(JSON.stringify(attributesOf(widget))).not.to.match(/Isa|Brak|Lookout|totals|"member"|joins|watches/);
      expect(caveatsOf(widget)).to.include("stays in this browser");
    });
  }

  it("holds a picked opponent's bonus, and says so", async () => {
    const widget = await used("hide-calculator", 'bonus="5"', { "opponent-id": "l" });
    expect(attributesOf(widget)).to.include({ "opponent-bonus": "5" });
    expect(caveatsOf(widget)).to.include("Lookout stays in this browser");
    expect(partText(widget, "answer")).to.equal("50% chance of success +5 against Lookout's +5.");
    const copy = await showTag("hide-calculator", 'bonus="5" opponent-bonus="5"');
    expect(partText(copy, "answer")).to.equal("50% chance of success +5 against the observer's +5.");
  });

  it("holds the screen's chosen columns", async () => {
    const screen = await showTag("skill-screen");
    await openPanel(screen, "columns");
    findAll(screen, '[part="columns"] button')
      .find(({ textContent }) => textContent.trim() === "Climb")
      .click();
    await screen.updateComplete;
    expect(attributesOf(screen)).to.include({ columns: "spot, listen, search, sense-motive, climb" });
  });
});
