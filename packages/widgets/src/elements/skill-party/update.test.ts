import { expect } from "chai";
import { downloaded, enter, find, findAll, openPanel, partText, press, show } from "../../testing/fixture.ts";
import { add, FIGHTER, importFile, names, partyOf, ROGUE, showParty, store, stored } from "../../testing/party.ts";
import { violations } from "../../testing/violations.ts";

const send = (widget, ...members) => importFile(widget, JSON.stringify(partyOf(...members)));
const withActor = (member, fields) => ({ ...member, actor: { ...member.actor, ...fields } });
const changes = (widget) =>
  findAll(widget, ".changes li").map((line) => (line.querySelector(":checked") ? "✓ " : "") + line.textContent);
const storeUnder = (ruleset) =>
  localStorage.setItem("skill-party", JSON.stringify({ ...partyOf(ROGUE), version: 2, ruleset }));

beforeEach(() => localStorage.clear());
after(() => localStorage.clear());

describe("an update of the party", () => {
  const BLESSING = { label: "Blessing", skills: ["all"], value: 1, isOn: false };

  it("lists each change with both values, takes those that are ticked, and can be undone and taken again", async () => {
    const mine = { ...withActor(FIGHTER, { totals: { climb: 3, swim: 0 } }), ownBonuses: [BLESSING] };
    store(mine, ROGUE);
    const widget = await showParty();
    const fighter = {
      ...withActor(FIGHTER, { totals: { climb: 5 }, feats: ["run"] }),
      ownBonuses: [{ ...BLESSING, value: 2 }],
    };
    for (const _ of ["first", "again"]) {
      await send(widget, fighter, withActor(ROGUE, { race: "elf" }));
      expect(changes(widget)).to.eql([
        "✓ Fighter, Climb: +3 → +5",
        "✓ Fighter, Feats: none → run",
        "✓ Fighter, Blessing (All): +1 → +2",
        "Fighter, Swim: +0 → none. It is not known which is later.",
        "✓ Rogue, Race: none → elf",
      ]);
      findAll(widget, ".changes input").at(-1).click();
      await widget.updateComplete;
      await press(widget, "Update my party");
      expect(stored().members).to.eql([withActor(fighter, { totals: { climb: 5, swim: 0 } }), ROGUE]);
      await press(widget, "Undo the update");
      expect(stored().members).to.eql([mine, ROGUE]);
    }
  });

  it("leaves all of one character's changes at a tap", async () => {
    store(FIGHTER, ROGUE);
    const widget = await showParty();
    await send(widget, withActor(FIGHTER, { race: "elf", speed: 20 }), withActor(ROGUE, { race: "elf" }));
    await press(widget, "Leave all: Fighter");
    await press(widget, "Update my party");
    expect(stored().members).to.eql([FIGHTER, withActor(ROGUE, { race: "elf" })]);
  });

  it("offers nothing from an older file, but can bring back a character from it", async () => {
    store(ROGUE, FIGHTER);
    const widget = await showParty();
    await openPanel(widget, "options");
    const older = await downloaded(() => press(widget, "Export"));
    await press(widget, "Remove Rogue");
    await importFile(widget, older);
    expect([changes(widget), partText(widget, "notice").includes("Nothing in it is new")]).to.eql([[], true]);
    await press(widget, "Show 1 older value");
    find(widget, ".changes input").click();
    await widget.updateComplete;
    await press(widget, "Update my party");
    expect(names()).to.have.members(["Rogue", "Fighter"]);
  });

  it("undoes a replacement, and keeps what another tab has added since", async () => {
    store(ROGUE);
    const widget = await showParty();
    await send(widget, FIGHTER);
    await press(widget, "Replace my party");
    store(FIGHTER, { id: "w", actor: { name: "Wren" } });
    await press(widget, "Undo the replacement");
    expect(names()).to.eql(["Rogue", "Wren"]);
  });

  it("asks about a newcomer who has a member's name", async () => {
    store(FIGHTER);
    localStorage.setItem("skill-party-member", "f");
    const widget = await showParty();
    const theirs = { id: "theirs", actor: { name: "Fighter", totals: { hide: 1 } } };
    await send(widget, theirs);
    expect(await violations(widget)).to.eql([]);
    await press(widget, "Update, and keep both");
    expect(names()).to.have.members(["Fighter", "Fighter 2"]);
    await press(widget, "Undo");
    await send(widget, theirs);
    await press(widget, "Update, as the same");
    expect(stored().members).to.eql([withActor(theirs, { totals: { climb: 2, hide: 1 } })]);
    expect(localStorage.getItem("skill-party-member")).to.equal("theirs");
  });

  it("undoes an edit", async () => {
    store(FIGHTER);
    const widget = await showParty();
    await press(widget, "Edit Fighter");
    await enter(widget, "paste", "Skills: Climb +9");
    await press(widget, "Save");
    await press(widget, "Undo saving Fighter");
    expect(stored().members).to.eql([FIGHTER]);
  });

  it("redoes what was undone, with what another tab had added to it", async () => {
    store(FIGHTER);
    const widget = await showParty();
    await send(widget, FIGHTER, ROGUE);
    await press(widget, "Update my party");
    const edited = withActor(ROGUE, { race: "elf" });
    store(FIGHTER, edited);
    await press(widget, "Undo the update");
    expect(names()).to.eql(["Fighter"]);
    await press(widget, "Redo the update");
    expect(stored().members).to.eql([FIGHTER, edited]);
    await press(widget, "Remove Fighter");
    await press(widget, "Undo removing Fighter");
    await press(widget, "Redo removing Fighter");
    expect(names()).to.eql(["Rogue"]);
    store(FIGHTER, edited);
    await press(widget, "Undo removing Fighter");
    expect(find(widget, ".answers").textContent).to.contain("Nothing of that was left to undo.");
  });

  for (const [fields, message] of [
    [{ switchedOff: "rage" }, "switchedOff must be a list of texts"],
    [{ ownBonuses: [{ ...BLESSING, value: 1.5 }] }, "ownBonuses.0.value must be a whole number"],
    [{ ownBonuses: [{ ...BLESSING, isOn: undefined }] }, "ownBonuses.0.isOn is missing"],
  ]) {
    it(`is refused where ${message}`, async () => {
      const widget = await showParty();
      await send(widget, { ...FIGHTER, ...fields });
      expect(partText(widget, "error")).to.contain(message);
    });
  }
});

describe("the party's ruleset", () => {
  const NOTICE = "The party is built for 3.5 SRD.";

  it("is the one that it was built under, until the reader picks another", async () => {
    const widget = await show('<div data-skill-ruleset="srd35"><skill-party></skill-party></div>');
    await add(widget, { name: "Wren" });
    await press(widget, "Save");
    expect(stored().ruleset).to.equal("srd35");
    await enter(widget, "partyRuleset", "known-lands");
    expect([stored().ruleset, partText(widget, "ruleset")]).to.eql(["known-lands", "Known Lands"]);
  });

  it("must be one that exists", async () => {
    storeUnder("srd40");
    expect(partText(await showParty(), "notice")).to.contain("ruleset must be srd30, srd35");
  });

  it("wins over the page in the party and the sheet, but not over their own tag", async () => {
    storeUnder("srd35");
    for (const tag of ["skill-party", "skill-sheet"]) {
      const follower = await show(`<div data-skill-ruleset="known-lands"><${tag}></${tag}></div>`);
      expect([partText(follower, "ruleset"), partText(follower, "notice")]).to.eql(["3.5 SRD", ""]);
      const own = await show(`<${tag} ruleset="srd30"></${tag}>`);
      expect([partText(own, "ruleset"), partText(own, "notice")]).to.eql(["3.0 SRD", NOTICE]);
    }
    expect(partText(await show('<skill-sheet name="Guard"></skill-sheet>'), "ruleset")).to.equal("3.0 SRD");
  });

  it("keeps the page's house rules where they extend it", async () => {
    storeUnder("srd35");
    for (const [base, shown] of Object.entries({ srd35: "Greyfen", srd30: "3.5 SRD" })) {
      const rules = `<script type="application/json" id="r">{"format":1,"name":"Greyfen","extends":"${base}"}</script>`;
      const widget = await show(`${rules}<div data-skill-house-rules="r"><skill-party></skill-party></div>`);
      expect(partText(widget, "ruleset")).to.contain(shown);
      expect(partText(widget, "notice")).to.equal("");
    }
  });

  it("is named by other widgets, only where they use the party under other rules", async () => {
    storeUnder("srd35");
    for (const [markup, isSaid] of Object.entries({
      '<climb-calculator member="Rogue">': true,
      "<climb-dc-table>": true,
      "<group-check>": true,
      '<climb-calculator member="Rogue" ruleset="srd35">': false,
      '<climb-calculator bonus="3">': false,
      '<group-check members="Mira +7, Tor -2">': false,
    })) {
      expect(partText(await show(markup), "notice").includes(NOTICE), markup).to.equal(isSaid);
    }
  });
});

describe("the party's widget", () => {
  it("opens a member's sheet from their row", async () => {
    store(ROGUE, FIGHTER);
    const widget = await showParty();
    await press(widget, "Fighter");
    const sheet = find(widget, "skill-sheet");
    await sheet.updateComplete;
    expect(partText(sheet, "row")).to.contain("Climb +2");
    expect(await violations(widget)).to.eql([]);
  });

  it("offers no QR code past what a phone can scan", async () => {
    store(...Array.from({ length: 100 }, (_, at) => ({ actor: { name: `${Math.sin(at)} ${Math.cos(at)}` } })));
    const widget = await showParty();
    await openPanel(widget, "options");
    expect(find(widget, "#link").value).to.contain("#skill-party=3.");
    expect(find(widget, ".qr")).to.equal(null);
    expect(partText(widget, "options")).to.contain("too large for a QR code");
  });
});
