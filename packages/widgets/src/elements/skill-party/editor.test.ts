import { expect } from "chai";
import { cells, enter, find, partText, press } from "../../testing/fixture.ts";
import { add, FIGHTER, names, ROGUE, showParty, store, stored } from "../../testing/party.ts";
import { violations } from "../../testing/violations.ts";

const firstActor = () => stored().members[0].actor;
const fieldText = (widget, name) => find(widget, `#${name}`).closest('[part="field"]').textContent;

const foldOf = (widget, name) => find(widget, `#${name}`).closest("details");

async function toggle(widget, details) {
  await new Promise((done) => Object.assign(details, { ontoggle: done, open: !details.open }));
  await widget.updateComplete;
}

beforeEach(() => localStorage.clear());
after(() => localStorage.clear());

describe("the party's editor", () => {
  const SLIPS = { name: "Wren", totals: "Hdie +8", race: "haflling", classes: "rouge 3" };
  const MENDED = { name: "Wren", totals: { hide: 8 }, race: "halfling", classes: { rogue: 3 } };

  it("flags an unknown name in its field, and mends it in one tap", async () => {
    const widget = await showParty();
    await add(widget, SLIPS);
    expect(await violations(widget)).to.eql([]);
    for (const [field, name] of Object.entries({ totals: "Hide", race: "Halfling", classes: "Rogue" })) {
      expect(fieldText(widget, field)).to.contain(`Use ${name}`);
      await press(widget, `Use ${name}`);
    }
    expect(find(widget, "#totals").value).to.equal("hide +8");
    await press(widget, "Save");
    expect(firstActor()).to.eql(MENDED);
  });

  it("keeps an unknown name, and flags it on the member's row", async () => {
    const widget = await showParty();
    await add(widget, SLIPS);
    await press(widget, "Save");
    expect(firstActor().totals).to.eql({ hdie: 8 });
    expect(partText(widget, "row")).to.contain('"Hdie" is not in these rules');
    for (const name of ["Hide", "Halfling", "Rogue"]) await press(widget, `Use ${name}`);
    expect(firstActor()).to.eql(MENDED);
    expect(partText(widget, "notice")).to.equal("");
  });

  it("asks about what could be read two ways, and refuses a total of 400 digits", async () => {
    const widget = await showParty();
    await add(widget, { name: "Wren", totals: "Hide - 8", abilities: "Dex +4" });
    expect(fieldText(widget, "totals")).to.contain('"Hide +8" for a bonus, or "Hide -8"');
    expect(fieldText(widget, "abilities")).to.contain('"Dex 18" if that is the modifier');
    await enter(widget, "abilities", "");
    await enter(widget, "totals", `Hide +${"9".repeat(400)}`);
    expect(fieldText(widget, "totals")).to.match(/Use .*number from/);
    await press(widget, "Save");
    expect(stored()).to.equal(null);
  });

  it("takes magic items, and reads back what it shows of them", async () => {
    const widget = await showParty();
    await add(widget, { name: "Wren", magicItems: "gloves of Dexterty +2" });
    await press(widget, "Use Gloves");
    await press(widget, "Save");
    await press(widget, "Edit Wren");
    await enter(widget, "magicItems", `${find(widget, "#magicItems").value}, cloak of elvenkind`);
    await press(widget, "Save");
    expect(firstActor().magicItems).to.eql(["gloves-of-dexterity:2", "cloak-of-elvenkind"]);
  });

  it("shows each pasted total beside its text, and keeps what was typed before", async () => {
    const widget = await showParty();
    await add(widget, {
      name: "Wren",
      totals: "jump +1",
      paste: "Guard: human Ftr2.\nSkills: Move Silent +3, Spot -1.",
    });
    expect(cells(widget, ".preview tbody tr")).to.eql([
      ["Name", "Guard", "Guard: human Ftr2. What you typed wins"],
      ["Race", "Human", "human Ftr2."],
      ["Class", "Fighter 2", "human Ftr2."],
      ["Move Silently", "+3", "Move Silent +3"],
      ["Spot", "−1", "Spot -1"],
    ]);
    await enter(widget, "paste", "Skills: Spot +2.");
    await press(widget, "Save");
    expect(firstActor()).to.eql({ name: "Wren", totals: { jump: 1, spot: 2 } });
  });

  it("adds one pasted line to the character being edited", async () => {
    store(ROGUE);
    const widget = await showParty();
    await press(widget, "Edit Rogue");
    await enter(widget, "paste", "Skills: Hide +9");
    await press(widget, "Save");
    expect(firstActor()).to.eql({ name: "Rogue", totals: { ...ROGUE.actor.totals, hide: 9 } });
  });

  it("keeps a skill that another tab added to the same totals", async () => {
    store(FIGHTER);
    const widget = await showParty();
    await press(widget, "Edit Fighter");
    await enter(widget, "totals", "hide +1");
    store({ ...FIGHTER, actor: { name: "Fighter", totals: { climb: 2, spot: 5 } } });
    await press(widget, "Save");
    expect(firstActor().totals).to.eql({ hide: 1, spot: 5 });
  });

  it("builds ranks in a grid, within the limits, and counts the points", async () => {
    const widget = await showParty();
    await add(widget, { name: "Tor", race: "dwarf", classes: "fighter 1", abilities: "int 12" });
    await toggle(widget, foldOf(widget, "ranks"));
    // (2 + 1) × 4 points. At 1st level a class skill may have 4 ranks, and a cross-class skill 2.
    expect(find(widget, ".points").textContent).to.equal("12 of 12 points left");
    for (let tap = 0; tap < 5; tap++) await press(widget, "More: Climb");
    for (let tap = 0; tap < 3; tap++) await press(widget, "More: Hide");
    await press(widget, "More: Scry");
    await press(widget, "Less: Swim");
    expect(find(widget, ".points").textContent).to.equal("5 of 12 points left");
    expect(find(widget, "#ranks").value).to.equal("climb 4, hide 1.5");
    expect(find(widget, '[aria-label="Total in Climb"]').textContent).to.equal("+4");
    expect(await violations(widget)).to.eql([]);
    await enter(widget, "ranks", "climb 4, jump 4, ride 4, swim 1");
    expect(find(widget, ".points").textContent).to.equal("1 point more than the 12 allowed");
    await press(widget, "Less: Swim");
    await press(widget, "Save");
    expect(firstActor().ranks).to.eql({ climb: 4, jump: 4, ride: 4 });
  });

  it("keeps open a fold that has an error, however the reader tries to close it", async () => {
    const widget = await showParty();
    await add(widget, { name: "Wren" });
    const fold = foldOf(widget, "speed");
    expect(fold.open).to.equal(false);
    await enter(widget, "speed", "brisk");
    fold.querySelector("summary").click();
    expect(fold.open).to.equal(true);
    await toggle(widget, fold);
    await press(widget, "Save");
    expect([fold.open, widget.shadowRoot.activeElement.id]).to.eql([true, "speed"]);
  });

  it("asks which column is the total, and takes the reader's last answer", async () => {
    const widget = await showParty();
    await add(widget, { name: "Wren", paste: "Hide\t4\t3\t9\nSpot\t2\t1\t5" });
    expect(await violations(widget)).to.eql([]);
    await press(widget, "Save");
    expect([stored(), widget.shadowRoot.activeElement.ariaLabel]).to.eql([null, "Which column is the total?"]);
    await press(widget, "Column 1");
    await press(widget, "Column 3");
    expect(await violations(widget)).to.eql([]);
    await press(widget, "Fill in");
    expect(foldOf(widget, "race").open).to.equal(true);
    await press(widget, "Save");
    expect(firstActor()).to.eql({ name: "Wren", totals: { hide: 9, spot: 5 } });
  });

  it("gives a level, shows it before it saves, and takes it back", async () => {
    const actor = { name: "Wren", race: "elf", classes: { rogue: 1 }, abilities: { int: 10 }, ranks: { tumble: 4 } };
    store({ id: "w", actor });
    const widget = await showParty();
    await press(widget, "Level up Wren");
    await enter(widget, "levelClass", "fighter");
    for (let tap = 0; tap < 3; tap++) await press(widget, "More: Tumble");
    expect(find(widget, ".points").textContent).to.equal("0 of 2 points left");
    expect(await violations(widget)).to.eql([]);
    await press(widget, "Review");
    expect(cells(widget, ".gains tr")).to.deep.include(["Balance +2 synergy", "+0 → +2"]);
    expect(await violations(widget)).to.eql([]);
    expect(firstActor()).to.eql(actor);
    await press(widget, "Save");
    expect(firstActor()).to.eql({ ...actor, classes: { rogue: 1, fighter: 1 }, ranks: { tumble: 5 } });
    await press(widget, "Undo Wren's new level");
    expect(firstActor()).to.eql(actor);
  });

  it("asks before it takes a second character of one name", async () => {
    store(FIGHTER);
    const widget = await showParty();
    await add(widget, { name: "Fighter", totals: "hide +1" });
    await press(widget, "Save");
    expect(stored().members).to.eql([FIGHTER]);
    await press(widget, "Update Fighter");
    expect(firstActor().totals).to.eql({ climb: 2, hide: 1 });
    await add(widget, { name: "fighter" });
    await press(widget, "Save");
    await press(widget, "Keep both");
    expect(names()).to.eql(["Fighter", "fighter 2"]);
  });
});
