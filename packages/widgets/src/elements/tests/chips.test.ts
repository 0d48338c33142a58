import { expect } from "chai";
import { allText, enter, find, findAll, listen, openPanel, partText, press, show } from "../../testing/fixture.ts";
import { violations } from "../../testing/violations.ts";

const WREN = {
  id: "w",
  actor: { name: "Wren", totals: { climb: 8, hide: 14 }, magicItems: ["cloak-of-elvenkind"], affectedBy: ["shaken"] },
  switchedOff: ["heroism"],
  ownBonuses: [{ label: "Rope", skills: ["climb"], value: 3, isOn: false }],
};
const TOR = { id: "t", actor: { name: "Tor", totals: { climb: 2 } } };

const store = (...members) => localStorage.setItem("skill-party", JSON.stringify({ version: 1, name: "", members }));
const stored = () => JSON.parse(localStorage.getItem("skill-party")).members[0];
const in35 = (markup) => show(`<div data-skill-ruleset="srd35">${markup}</div>`);
const climb = (attributes, more = "") =>
  in35(`<skill-check skill="climb" task="check" dc="15" ${attributes}></skill-check>${more}`);
const chips = (widget) =>
  findAll(widget, "[aria-pressed]").map(
    (chip) => `${chip.ariaPressed === "true" ? "+" : "-"}${chip.textContent.trim()}`,
  );
/** The chance of DC 15, which is 30% at +0. */
const hasBonus = (widget, bonus) => expect(partText(widget, "answer")).to.contain(`${30 + 5 * bonus}%`);
const focused = (widget) => widget.shadowRoot.activeElement;

async function startAdding(widget, words) {
  if (find(widget, ".opener")) find(widget, ".opener").click();
  else await openPanel(widget, "options").then(() => press(widget, "Add a condition"));
  await widget.updateComplete;
  await enter(widget, "chipSearch", words);
}
const confirm = async (widget) => {
  find(widget, ".picker form button").click();
  await widget.updateComplete;
};

beforeEach(() => localStorage.clear());
after(() => localStorage.clear());

async function pickFirst(widget) {
  find(widget, ".found").click();
  await widget.updateComplete;
}

describe("affected-by and magic-items", () => {
  it("leave the example's bonus", async () => {
    const widget = await climb('affected-by="shaken" magic-items="cloak of elvenkind"');
    hasBonus(widget, 5 - 2);
    expect(chips(widget)).to.eql(["+Shaken"]);
    expect(allText(widget)).to.contain("Already counted: Cloak of elvenkind.");
  });

  for (const who of ['member="Wren"', ""]) {
    it(`add to ${who || "the reader's own character"}`, async () => {
      store(WREN);
      localStorage.setItem("skill-party-member", "w");
      const widget = await climb(`${who} affected-by="sickened" magic-items="boots of elvenkind"`);
      hasBonus(widget, 8 - 2 - 2);
      expect(allText(widget)).to.contain("Cloak of elvenkind, Boots of elvenkind");
      await press(widget, "Sickened");
      hasBonus(widget, 8 - 2);
      expect(stored()).to.eql(WREN);
    });
  }

  it("reach everyone in a scene, whether typed or of the party", async () => {
    const markup = '<group-check skill="climb" dc="15" affected-by="sickened" members="Ann +4"></group-check>';
    hasBonus(await in35(markup), 4 - 2);
    store({ id: "a", actor: { name: "Ann", totals: { climb: 6 } } });
    hasBonus(await in35(markup.replace('members="Ann +4"', "")), 6 - 2);
  });

  it("show a name that the rules lack, and refuse a figure or a value that cannot be", async () => {
    expect(chips(await climb('affected-by="grumpy"'))).to.eql(["+Grumpy (unknown)"]);
    expect(allText(await climb('magic-items="elixir of hiding"'))).to.contain("Not counted: Elixir of hiding.");
    const widget = await climb('affected-by="gloves of dexterity +3"');
    expect(partText(widget, "error")).to.contain("2, 4, or 6");
    widget.affectedBy = 7;
    await widget.updateComplete;
    expect(partText(widget, "error")).to.contain("affected-by");
  });
});

describe("chips", () => {
  it("take no room until there is one, and then switch the calculator's own affectedBy", async () => {
    const widget = await climb('bonus="4"');
    const changes = listen(widget, "skill-change");
    expect(find(widget, ".chips")).to.equal(null);
    await startAdding(widget, "shak");
    expect(focused(widget).name).to.equal("chipSearch");
    expect(find(widget, ".found").textContent).to.contain("−2");
    expect(await violations(widget)).to.eql([]);
    focused(widget).dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    await widget.updateComplete;
    hasBonus(widget, 2);
    expect(focused(widget).className).to.equal("opener");
    expect(widget.affectedBy).to.eql(["shaken"]);
    expect(changes.at(-1).actor).to.eql({ bonus: 4, affectedBy: ["shaken"] });
    await press(widget, "Shaken");
    expect(chips(widget)).to.eql(["-Shaken"]);
    hasBonus(widget, 4);
    widget.setAttribute("affected-by", "heroism");
    await widget.updateComplete;
    expect(chips(widget)).to.eql(["+Heroism"]);
  });

  it("switch a member in every widget at once, keeping their place and the focus", async () => {
    store(WREN, TOR);
    const widget = await climb(
      'member="Wren"',
      `<skill-sheet member="Wren"></skill-sheet><skill-party></skill-party><climb-dc-table></climb-dc-table>
      <group-check skill="climb" dc="15" layout="line"></group-check><skill-dc skill="climb" dc="15"></skill-dc>
      <skill-check skill="climb" task="check" dc="15" member="Wren" layout="line"></skill-check>`,
    );
    const all = [...widget.parentNode.children];
    const [, sheet, party, table, group, sentence, line] = all;
    const chip = findAll(widget, "[aria-pressed]")[0];
    chip.focus();
    await press(widget, "Heroism");
    await press(party, "Rope");
    await press(sheet, "Shaken");
    find(sentence, '[part="opener"]').click();
    await Promise.all(all.map((each) => each.updateComplete));

    for (const each of [widget, sheet, party]) expect(chips(each)).to.eql(["+Heroism", "+Rope (+3 Climb)", "-Shaken"]);
    expect(findAll(widget, "[aria-pressed]")[0]).to.equal(chip);
    for (const each of [widget, line, sentence]) hasBonus(each, 8 + 2 + 3);
    expect(partText(sheet, "row")).to.contain("Climb +13");
    expect(partText(group, "answer")).to.contain("38%"); // 95% × 40%
    expect(partText(table, "row")).to.contain("95%");
    for (const each of [table, group, sentence, line])
      expect(find(each, ".switched-on").textContent).to.contain("Heroism, Rope (+3 Climb)");
    for (const each of [widget, sheet, party]) expect(await violations(each)).to.eql([]);
  });

  it("all go off with one control, and can be removed, but the items stay", async () => {
    store({ ...WREN, ownBonuses: [{ ...WREN.ownBonuses[0], isOn: true }] });
    const widget = await climb('member="Wren" affected-by="sickened"');
    await press(widget, "All off");
    hasBonus(widget, 8);
    expect(chips(widget)).to.eql(["-Heroism", "-Rope (+3 Climb)", "-Shaken", "-Sickened"]);
    await press(widget, "Change");
    for (const name of ["Shaken", "Rope", "Sickened"]) await press(widget, `Remove ${name}`);
    expect(chips(widget)).to.eql(["-Heroism"]);
    expect(stored().actor.magicItems).to.eql(["cloak-of-elvenkind"]);
  });

  it("ask for a parameter, and a new figure replaces the old", async () => {
    const widget = await climb('bonus="8" affected-by="2 negative levels"');
    await startAdding(widget, "negative");
    await pickFirst(widget);
    await enter(widget, "parameter", "0");
    await confirm(widget);
    hasBonus(widget, 6);
    await enter(widget, "parameter", "3");
    await confirm(widget);
    expect(chips(widget)).to.eql(["+Negative level ×3"]);
    await startAdding(widget, "inspire comp");
    await pickFirst(widget);
    await confirm(widget);
    expect(widget.affectedBy).to.eql(["negative-level:3", "inspire-competence:climb"]);
    hasBonus(widget, 8 - 3 + 2);
  });

  it("take a bonus of the DM's own, which stacks by its type", async () => {
    store(WREN);
    const widget = await in35("<skill-sheet></skill-sheet>");
    await startAdding(widget, "<b>Fey gift");
    await press(widget, "A bonus of your own");
    const fields = { skills: "Hide, Climbing trees and so on", value: "8", type: "competence" };
    for (const [name, text] of Object.entries(fields)) await enter(widget, name, text);
    await confirm(widget);
    expect(stored()).to.eql(WREN);
    expect(await violations(widget)).to.eql([]);
    await enter(widget, "skills", "Hide, climb");
    await confirm(widget);
    const bonus = { label: "<b>Fey gift", skills: ["hide", "climb"], value: 8, type: "competence", isOn: true };
    expect(stored().ownBonuses.at(-1)).to.eql(bonus);
    // Shaken takes 2 from each, and Hide already holds the cloak's +5.
    expect(partText(widget, "row")).to.contain("Climb +14").and.contain("Hide +15");
  });

  it("show but do not change under locked, and give nothing away under conceal", async () => {
    store(WREN);
    const locked = await climb('member="Wren" locked="affected-by"');
    await openPanel(locked, "options");
    expect(findAll(locked, ".chips button").map(({ disabled }) => disabled)).to.eql([true, true, true]);
    expect(allText(locked)).not.to.contain("Add a condition");
    const concealed = await climb('member="Wren" conceal die="10"');
    const changes = listen(concealed, "skill-change");
    await press(concealed, "Shaken");
    expect(changes.map(({ actor }) => actor.affectedBy)).to.eql([undefined]);
    expect(partText(concealed, "answer")).to.contain("18");
    expect(allText(concealed)).not.to.match(/15|%/);
  });

  it("come from a paste's conditional figures, and its items and class features reach the widgets", async () => {
    const party = await in35("<skill-party></skill-party>");
    await press(party, "Add a character");
    await enter(
      party,
      "paste",
      `Lia: Female human bard 5/ranger 3; Str 12, Dex 14, Con 10, Int 12, Wis 10, Cha 16.
      SQ bardic knowledge +11, wild empathy +10.
      Skills: Hide +12, Survival +1 (+5 when tracking by scent).
      Possessions: cloak of elvenkind, dagger.`,
    );
    await press(party, "Save");
    const sheet = await in35("<skill-sheet></skill-sheet>");
    expect(chips(sheet)).to.eql(["-When tracking by scent (+4 Survival)"]);
    expect(allText(sheet)).to.contain("Already counted: Cloak of elvenkind.");
    await press(sheet, "When tracking");
    for (const row of ["Survival +5", "Bardic Knowledge +11", "Wild Empathy +10"])
      expect(partText(sheet, "row")).to.contain(row);
    const lore = await in35('<knowledge-calculator task="bardic" member="Lia" die="10"></knowledge-calculator>');
    expect(partText(lore, "answer")).to.contain("10 + 11 = 21");
  });
});

describe("the form beside chips", () => {
  it("shows an input that the core switched on", async () => {
    const widget = await in35('<spot-calculator affected-by="fascinated"></spot-calculator>');
    await openPanel(widget, "options");
    expect(find(widget, '[name="fascinated"]').checked).to.equal(true);
    await press(widget, "Fascinated");
    expect(find(widget, '[name="fascinated"]').checked).to.equal(false);
  });

  it("does not take one ticked feat for the whole list", async () => {
    const wizard = (more) =>
      in35(`<ride-calculator task="check" dc="15" classes="wizard 1" armor="full-plate" ${more}></ride-calculator>`);
    const widget = await wizard("");
    await openPanel(widget, "options");
    await enter(widget, "feats.animal-affinity", true);
    hasBonus(widget, 2);
    expect(widget.feats).to.eql(["animal-affinity"]);
    hasBonus(await wizard('feats="animal affinity"'), 2 - 6);
  });
});
