import { expect } from "chai";
import { downloaded, enter, find, findAll, openPanel, partText, press, show } from "../../testing/fixture.ts";
import {
  add,
  FIGHTER,
  importFile,
  names,
  partyOf,
  ROGUE,
  showParty,
  store,
  stored,
  withPageParty,
} from "../../testing/party.ts";
import { violations } from "../../testing/violations.ts";

beforeEach(() => localStorage.clear());
after(() => localStorage.clear());

describe("skill-party", () => {
  it("saves typed totals, and keeps markup in a name as text", async () => {
    const widget = await showParty();
    await add(widget, { name: "<i>Scout</i>", totals: "hide +8, Listen −1" });
    await press(widget, "Save");
    expect(stored().members[0].actor).to.eql({ name: "<i>Scout</i>", totals: { hide: 8, listen: -1 } });
    expect(partText(widget, "row")).to.contain("<i>Scout</i>");
    await openPanel(widget, "options");
    expect(await violations(widget)).to.eql([]);
  });

  it("refuses a bad field or a missing name, and loses nothing typed", async () => {
    const widget = await showParty();
    await add(widget, { totals: "hide" });
    await press(widget, "Save");
    expect(partText(widget, "error")).to.contain("a name and a number");
    await enter(widget, "totals", "hide 3");
    await press(widget, "Save");
    expect(partText(widget, "error")).to.equal("Give the character a name.");
    expect(find(widget, "#totals").value).to.equal("hide 3");
    expect(stored()).to.equal(null);
  });

  it("previews a paste, which the reader can correct", async () => {
    const widget = await showParty();
    const paste =
      "Guard: Male human Ftr2; Spd 20 ft.; Str 15, Dex 12, Con 13, Int 10, Wis 10, Cha 8.\nSkills: Climb +3, Spot +2.";
    await add(widget, { paste });
    expect(find(widget, "#totals").value).to.equal("climb +3, spot +2");
    expect(await violations(widget)).to.eql([]);
    await enter(widget, "name", "Sergeant");
    await press(widget, "Save");
    expect(stored().members[0].actor).to.deep.include({ name: "Sergeant", classes: { fighter: 2 }, speed: 20 });
  });

  it("points out illegal ranks", async () => {
    const widget = await showParty();
    await add(widget, { name: "Cheat", classes: "fighter 1", ranks: "climb 9" });
    expect(partText(widget, "card")).to.contain("Climb has 9 ranks");
  });

  it("keeps what another tab changed during an edit", async () => {
    store(ROGUE);
    const widget = await showParty();
    await press(widget, "Edit Rogue");
    await enter(widget, "name", "Thief");
    store({ ...ROGUE, actor: { ...ROGUE.actor, race: "elf" } }, FIGHTER);
    await press(widget, "Save");
    expect(names()).to.eql(["Thief", "Fighter"]);
    expect(stored().members[0].actor.race).to.equal("elf");
  });

  it("puts a removed character back in the same place", async () => {
    store(ROGUE, FIGHTER);
    const widget = await showParty();
    await press(widget, "Remove Rogue");
    expect(names()).to.eql(["Fighter"]);
    await press(widget, "Undo");
    expect(stored().members).to.eql([ROGUE, FIGHTER]);
  });

  it("stops at 200 characters", async () => {
    store(...Array.from({ length: 200 }, (_, index) => ({ ...ROGUE, id: `${index}` })));
    const widget = await showParty();
    await add(widget, { name: "One more" });
    await press(widget, "Save");
    expect(partText(widget, "error")).to.equal("A party holds at most 200 characters.");
    await press(widget, "Cancel");
  });

  it("takes the page's party at once only where the reader has none", async () => {
    await withPageParty(partyOf(ROGUE));
    expect(names()).to.eql(["Rogue"]);
    const widget = await withPageParty(partyOf({ ...ROGUE, actor: { name: "Other" } }, FIGHTER));
    expect(names()).to.eql(["Rogue"]);
    await press(widget, "Use this page's party");
    expect(await violations(widget)).to.eql([]);
    await press(widget, "Update my party");
    expect(names()).to.eql(["Other", "Fighter"]);
  });

  it("imports the file that it exports", async () => {
    store(ROGUE, FIGHTER);
    const widget = await showParty();
    await openPanel(widget, "options");
    const exported = await downloaded(() => press(widget, "Export"));
    localStorage.clear();
    await importFile(widget, exported);
    expect(stored()).to.deep.include({ ...partyOf(ROGUE, FIGHTER), version: 3, ruleset: "srd30" });
  });

  it("fetches the page's party from a URL", async () => {
    const url = URL.createObjectURL(new Blob([JSON.stringify(partyOf(FIGHTER))]));
    await show(`<skill-party party="${url}"></skill-party>`);
    while (!stored()) await new Promise((done) => setTimeout(done));
    expect(names()).to.eql(["Fighter"]);
  });

  it("names the fault in a page's party", async () => {
    const widget = await withPageParty(partyOf({ actor: { name: "Odd", abilities: { str: "high" } } }));
    expect(partText(widget, "error")).to.contain("Character 1: abilities.str cannot be");
    expect(stored()).to.equal(null);
  });

  it("keeps a character whose armor only another ruleset has", async () => {
    store({ id: "a", actor: { name: "Knight", shield: "heavy-steel", armor: "dragon-hide" } });
    expect(partText(await showParty(), "row")).to.contain("Knight");
    expect(partText(await show("<skill-sheet></skill-sheet>"), "error")).to.contain("dragon-hide");
  });
});

describe("the party in other widgets", () => {
  beforeEach(() => store(ROGUE, FIGHTER));

  it("puts a member in place of the page's actor", async () => {
    const expected = partText(await show('<climb-calculator bonus="8"></climb-calculator>'), "answer");
    const widget = await show('<climb-calculator bonus="0"></climb-calculator>');
    await enter(widget, "member", "r");
    expect(partText(widget, "answer")).to.equal(expected);
    expect(await violations(widget)).to.eql([]);
  });

  it("says that a member is missing, and shows no example in their place", async () => {
    const widget = await show('<climb-calculator member="Scout"></climb-calculator>');
    expect(partText(widget, "error")).to.equal('The party has no one called "Scout".');
    expect(partText(widget, "answer")).to.equal("");
    store(ROGUE, { id: "s", actor: { name: "Scout", totals: { climb: 11 } } });
    await press(widget, "Try again");
    expect(partText(widget, "answer")).to.include("+11");
  });

  it("says so with no party at all, and beside an actor that the page gives", async () => {
    localStorage.clear();
    for (const tag of ["climb-calculator", "extended-check", "climb-dc-table", "skill-sheet"])
      expect(partText(await show(`<${tag} member="Scout"></${tag}>`), "error"), tag).to.include('called "Scout"');
    const widget = await show('<climb-calculator member="Scout" bonus="3"></climb-calculator>');
    expect(partText(widget, "answer")).to.include("+3");
    expect(partText(widget, "notice")).to.include('called "Scout"');
  });

  it("uses the reader's own character everywhere, unless the page says who acts", async () => {
    const first = await show(
      '<climb-calculator></climb-calculator><extended-check></extended-check><climb-calculator bonus="1"></climb-calculator>',
    );
    await enter(first, "member", "f");
    const widgets = [...first.parentNode.children];
    await Promise.all(widgets.map((widget) => widget.updateComplete));
    expect(widgets.map((widget) => find(widget, "#member").value)).to.eql(["f", "f", ""]);
    expect(partText(await show("<skill-sheet></skill-sheet>"), "answer")).to.include("Fighter");
  });

  it("has a party and a sheet under house rules that remove Listen", async () => {
    const rules = JSON.stringify({ format: 1, name: "Deaf", extends: "srd35", remove: ["listen"] });
    for (const [tag, words] of Object.entries({ "skill-party": "Rogue", "skill-sheet": "Climb +8" })) {
      const widget = await show(
        `<${tag} member="Rogue" house-rules="r"></${tag}><script type="application/json" id="r">${rules}</script>`,
      );
      expect([partText(widget, "error"), partText(widget, "ruleset").includes("Deaf")]).to.eql(["", true]);
      expect(partText(widget, "row")).to.include(words);
    }
  });

  it("keeps gear with the character who has it", async () => {
    const widget = await show('<climb-calculator member="rogue"></climb-calculator>');
    await openPanel(widget, "options");
    await enter(widget, "climbersKit", true);
    expect(stored().members[0].inputs).to.eql({ climb: { climbersKit: true } });
    await enter(widget, "member", "f");
    expect(find(widget, '[name="climbersKit"]').checked).to.equal(false);
    await enter(widget, "member", "r");
    expect(find(widget, '[name="climbersKit"]').checked).to.equal(true);
  });

  it("gives a table a column for each member, with their gear", async () => {
    store(ROGUE, { ...FIGHTER, inputs: { climb: { climbersKit: true } } });
    const widget = await show("<climb-dc-table></climb-dc-table>");
    const rows = () =>
      findAll(widget, '[part="row"]').map((row) => [...row.cells].slice(1).map((cell) => cell.textContent));
    expect(rows()).to.deep.include(["15", "70%", "50%"]);
    expect(await violations(widget)).to.eql([]);
    await enter(widget, "partyColumns", false);
    expect(rows()).to.deep.include(["15"]);
  });

  for (const ruleset of ["srd30", "srd35", "known-lands", "known-lands-30"]) {
    it(`shows, explains and rolls a sheet under ${ruleset}`, async () => {
      const widget = await show(`<skill-sheet member="Rogue" ruleset="${ruleset}"></skill-sheet>`);
      expect(partText(widget, "row")).to.contain("Climb +8").and.contain("Knowledge (local) +4");
      const rolls = [];
      widget.addEventListener("skill-roll", ({ detail }) => rolls.push(detail.result));
      await press(widget, "Roll Climb");
      const [result] = rolls;
      expect(partText(widget, "answer")).to.contain(`Climb: ${result.die} + 8 = ${result.die + 8}`);
      const climb = findAll(widget, "details").find((each) => each.textContent.includes("Climb"));
      await new Promise((done) => Object.assign(climb, { ontoggle: done, open: true }));
      await widget.updateComplete;
      expect(climb.textContent).to.contain("Character sheet");
      expect(await violations(widget)).to.eql([]);
    });
  }
});
